//go:build unix

package e2e

import (
	"bufio"
	"encoding/json"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"syscall"
	"testing"
	"time"

	"parlour/internal/sweep"
)

// withManualsBots returns a way to run the program in a folder that holds the bots of docs/bots.md.
func withManualsBots(t testing.TB) func(args ...string) ([]byte, *os.ProcessState) {
	t.Helper()
	if _, err := exec.LookPath("python3"); err != nil {
		lacking(t, "python3")
	}
	folder := t.TempDir()
	page, err := os.ReadFile("../docs/bots.md")
	must(t, err)
	for _, listing := range regexp.MustCompile("(?s)```python\n(# (\\S+)\n.*?)```").FindAllSubmatch(page, -1) {
		must(t, os.WriteFile(filepath.Join(folder, string(listing[2])), listing[1], 0o600))
	}
	run := func(args ...string) ([]byte, *os.ProcessState) {
		t.Helper()
		var complaints strings.Builder
		_, cmd := command(t, args...)
		cmd.Dir, cmd.Env, cmd.Stderr = folder, append(os.Environ(), "GORACE="+quickExit, "GOCOVERDIR="+t.TempDir()), &complaints
		output, err := cmd.Output()
		if err != nil || complaints.Len() > 0 {
			t.Fatalf("%q ended with %v, and said: %s", args, err, &complaints)
		}
		return output, cmd.ProcessState
	}
	words, _ := run("words", "--pack", "dictionary", "--json", "--no-save")
	must(t, os.WriteFile(filepath.Join(folder, "words.json"), words, 0o600))
	must(t, os.WriteFile(filepath.Join(folder, "secrets.txt"), []byte("Elephant\nkangaroo\numbrella\nzxqj\n"), 0o600))
	return run
}

func TestTheManualsBotsPlay(t *testing.T) {
	t.Parallel()
	run := withManualsBots(t)
	ada := []string{"sim", "uno", "--bot", "ada=python3 ada.py", "--seed", "1", "--jobs", "1", "--paired"}
	if output, _ := run(append(ada, "--players", "ada,random", "--games", strconv.Itoa(sweep.Size(200, 400)))...); !regexp.MustCompile(`random \(1\): \+.*a real difference`).Match(output) {
		t.Errorf("ada does not beat random:\n%s", output)
	}
	if output, _ := run(append(ada, "--players", "ada,easy,normal", "--games", "30", "--rules", "official", "--with", "jump-in,seven-zero,stacking,exchange")...); !strings.Contains(string(output), "30 games") {
		t.Errorf("with switches on:\n%s", output)
	}
	if output, _ := run("sim", "hangman", "--bot", "hal=python3 hal.py", "--test", "secrets.txt", "--jobs", "1", "--json"); !strings.Contains(string(output), `"games":4,"wins":3,`) {
		t.Errorf("hal should find all but the word that it does not know: %s", output)
	}
}

// BenchmarkPythonBot also counts games to a second of processor time, the bot's included, since a busy machine slows the clock's figure.
func BenchmarkPythonBot(b *testing.B) {
	run := withManualsBots(b)
	var games, seconds float64
	var used time.Duration
	for b.Loop() {
		output, state := run("sim", "uno", "--bot", "ada=python3 ada.py", "--games", "5000", "--seed", "1", "--jobs", "1", "--json")
		var result struct{ Games, Seconds float64 }
		must(b, json.Unmarshal(output, &result))
		games, seconds, used = games+result.Games, seconds+result.Seconds, used+state.UserTime()+state.SystemTime()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(games/seconds, "games/s")
	b.ReportMetric(games/used.Seconds(), "games/cpu-s")
}

// The bot and its child hold standard error open, so that ends only when they have.
func TestNoBotOutlivesTheProgram(t *testing.T) {
	t.Parallel()
	for _, args := range []string{"sim uno --jobs 1", "uno --no-save --players ada,normal"} {
		for _, signal := range []syscall.Signal{syscall.SIGINT, syscall.SIGTERM, syscall.SIGKILL} {
			_, cmd := command(t, append(strings.Fields(args), "--bot", `ada=/bin/sh -c 'trap "" INT TERM HUP; sleep 600 & read -r _; echo thinking >&2; wait'`)...)
			errors, written, err := os.Pipe()
			must(t, err)
			cmd.Stderr = written
			must(t, cmd.Start())
			must(t, written.Close())
			must(t, errors.SetReadDeadline(time.Now().Add(patience)))
			readUntil(t, bufio.NewReader(errors), "thinking")
			must(t, cmd.Process.Signal(signal))
			if rest, err := io.ReadAll(errors); err != nil || len(rest) > 0 {
				t.Errorf("after %s had the signal %v, its standard error gave %q and %v", args, signal, rest, err)
			}
			if status := statusOf(cmd.Wait()); signal == syscall.SIGINT && status != 130 {
				t.Errorf("Ctrl-C ended %s with status %d", args, status)
			}
			must(t, errors.Close())
		}
	}
}

func TestTheFullScreenHoldsABotsErrorsAndItsFrame(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nil, "uno", "--no-save", "--pace", "instant", "--players", "ada,normal",
		"--bot", `ada=/bin/sh -c 'read -r _; echo grumble >&2; echo dance; read -r _'`)
	tm.after(`answered "dance"`, "")
	tm.until("nothing of it yet", func() bool { return !strings.Contains(tm.raw.String(), "grumble") })
	tm.after("", "\x03")
	tm.exits(130)
	tm.until("what was held", func() bool {
		return strings.Contains(tm.raw.String(), "grumble") && strings.Contains(tm.raw.String(), `{"game":"uno"`)
	})
}
