//go:build linux

package e2e

import (
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkSpeed plays each game in a pseudo-terminal, with saving on, beside an empty Bubble Tea program.
func BenchmarkSpeed(b *testing.B) {
	list := filepath.Join(b.TempDir(), "pangram.txt")
	must(b, os.WriteFile(list, []byte(pangram), 0o600))
	parlour, empty := build(b, ".."), build(b, "./testdata/empty")
	for _, c := range []struct {
		name, program string
		args          []string
		keys          []string // each of which changes the screen
	}{
		{"empty", empty, nil, nil},
		{"menu", parlour, nil, slices.Repeat([]string{"\x1b[B"}, 25)},
		{"hangman", parlour, []string{"hangman"}, nil},
		{"hangman keys", parlour, []string{"hangman", "--words", list}, strings.Split("abcdefghijklmnopqrstuvwxy", "")},
		{"bingo", parlour, []string{"bingo", "--name", "Ada", "--pace", "instant"}, slices.Repeat([]string{" "}, 25)},
		{"uno", parlour, []string{"uno", "--players", "me,hard", "--seed", "2"}, slices.Repeat([]string{"\x1b[C"}, 25)},
	} {
		b.Run(c.name, func(b *testing.B) {
			putOnPath(b, c.program)
			env := []string{"PARLOUR_DATA=" + stockedWith(b, parlour), "COLORTERM=truecolor"}
			var firstFrames []time.Duration
			for b.Loop() {
				began := time.Now()
				tm := openTerminal(b, env, c.args...)
				tm.after("esc", "")
				firstFrames = append(firstFrames, time.Since(began))
				tm.after("", "\x03")
				_ = tm.cmd.Wait() // Its status is that of Ctrl-C.
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(firstFrames, 50), "first-frame-ms")
			measurePlay(b, openTerminal(b, env, c.args...), c.keys)
		})
	}
}

// stockedWith returns a data folder that has been used before.
func stockedWith(b *testing.B, parlour string) string {
	folder := b.TempDir()
	must(b, exec.CommandContext(b.Context(), parlour, "history", "--data-dir", folder).Run())
	return folder
}

func measurePlay(b *testing.B, tm *terminal, keys []string) {
	tm.after("esc", "")
	var waits []time.Duration
	for _, key := range keys {
		<-time.After(100*time.Millisecond + rand.N(20*time.Millisecond)) // so that keys do not keep step with frames
		var before string
		tm.until("the screen", func() bool {
			before = tm.screen.Render()
			return true
		})
		pressed := time.Now()
		tm.after("", key)
		tm.until("a change", func() bool { return tm.screen.Render() != before })
		waits = append(waits, time.Since(pressed))
	}
	if keys != nil {
		b.ReportMetric(milliseconds(waits, 50), "key-to-frame-ms")
	}

	const settle, idle = 2 * time.Second, 5 * time.Second
	<-time.After(settle)
	_, before := usage(b, tm.cmd)
	<-time.After(idle)
	peak, after := usage(b, tm.cmd)
	b.ReportMetric(float64((after-before).Microseconds())/1000/idle.Seconds(), "idle-cpu-ms/s")
	b.ReportMetric(float64(peak)/1e6, "peak-MB")
}

// milliseconds is a percentile of some times.
func milliseconds(times []time.Duration, percentile int) float64 {
	return float64(slices.Sorted(slices.Values(times))[len(times)*percentile/100].Microseconds()) / 1000
}

// usage is the most memory that a process has held, in bytes, and the processor time that its threads have used.
func usage(b *testing.B, cmd *exec.Cmd) (peak int, used time.Duration) {
	number := func(path, pattern string) int {
		text, err := os.ReadFile(path)
		must(b, err)
		n, err := strconv.Atoi(regexp.MustCompile(pattern).FindStringSubmatch(string(text))[1])
		must(b, err)
		return n
	}
	process := fmt.Sprint("/proc/", cmd.Process.Pid)
	threads, err := filepath.Glob(process + "/task/*/schedstat")
	must(b, err)
	for _, thread := range threads {
		used += time.Duration(number(thread, `^(\d+)`))
	}
	return number(process+"/status", `VmHWM:\s*(\d+)`) << 10, used
}
