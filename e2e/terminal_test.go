//go:build unix

package e2e

import (
	"bufio"
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/charmbracelet/x/term"
	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

// patience only bounds a test that has already gone wrong.
const patience = 2 * time.Minute

// A terminal is the program running in a real pseudo-terminal, or in a terminal over SSH.
type terminal struct {
	t        testing.TB
	ctx      context.Context
	cmd      *exec.Cmd
	pty, tty *os.File
	cooked   *term.State
	keys     io.Writer

	mu      sync.Mutex
	screen  *vt.Emulator
	raw     strings.Builder
	changed chan struct{}
}

func command(t testing.TB, args ...string) (context.Context, *exec.Cmd) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	t.Cleanup(cancel)
	cmd := exec.CommandContext(ctx, "parlour", args...)
	cmd.Env = []string{"TERM=xterm-256color", "HOME=" + t.TempDir(), "GORACE=" + quickExit, "GOCOVERDIR=" + t.TempDir()}
	return ctx, cmd
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openTerminal(t testing.TB, env []string, args ...string) *terminal {
	t.Helper()
	ctx, cmd := command(t, args...)
	cmd.Env = append(cmd.Env, env...)
	return runInTerminal(ctx, t, cmd)
}

func runInTerminal(ctx context.Context, t testing.TB, cmd *exec.Cmd) *terminal {
	t.Helper()
	tm := &terminal{t: t, screen: vt.NewEmulator(80, 24), changed: make(chan struct{}, 1)}
	var err error
	tm.pty, tm.tty, err = pty.Open()
	must(t, err)
	must(t, pty.Setsize(tm.pty, &pty.Winsize{Cols: 80, Rows: 24}))
	tm.keys = tm.pty
	tm.cooked, err = term.GetState(tm.pty.Fd())
	must(t, err)

	tm.ctx, tm.cmd = ctx, cmd
	tm.cmd.Stdin, tm.cmd.Stdout, tm.cmd.Stderr = tm.tty, tm.tty, tm.tty
	tm.cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true, Setctty: true}
	must(t, tm.cmd.Start())
	t.Cleanup(func() { _, _ = tm.tty.Close(), tm.pty.Close() })

	// The emulator answers the program's questions, and blocks unless they are read.
	go func() { _, _ = io.Copy(tm.pty, tm.screen) }()
	go func() { _, _ = io.Copy(tm, tm.pty) }()
	return tm
}

func (tm *terminal) Write(output []byte) (int, error) {
	tm.mu.Lock()
	defer tm.mu.Unlock()
	tm.raw.Write(output)
	select {
	case tm.changed <- struct{}{}:
	default:
	}
	return tm.screen.Write(output)
}

func (tm *terminal) until(what string, happened func() bool) {
	tm.t.Helper()
	for {
		tm.mu.Lock()
		done, screen := happened(), tm.screen.String()
		tm.mu.Unlock()
		if done {
			return
		}
		select {
		case <-tm.changed:
		case <-tm.ctx.Done():
			tm.t.Fatalf("never saw %s:\n%s", what, screen)
		}
	}
}

// after waits for some text and then types.
func (tm *terminal) after(text, keys string) {
	tm.t.Helper()
	tm.until(text, func() bool { return strings.Contains(tm.screen.String(), text) })
	_, err := io.WriteString(tm.keys, keys)
	must(tm.t, err)
}

// exits waits for the program to end and leave the terminal as it found it.
func (tm *terminal) exits(want int) {
	tm.t.Helper()
	if status := statusOf(tm.cmd.Wait()); status != want {
		tm.t.Errorf("the exit status is %d, want %d", status, want)
	}
	tm.until("the ordinary screen", func() bool { return !tm.screen.IsAltScreen() && !tm.screen.CursorHidden() })
	if state, err := term.GetState(tm.pty.Fd()); err != nil || !reflect.DeepEqual(state, tm.cooked) {
		tm.t.Errorf("the terminal's modes were not restored (%v)", err)
	}
}

func setupFile(t *testing.T, setup string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "setup.json")
	must(t, os.WriteFile(path, []byte(setup), 0o600))
	return path
}

const enter, down, escape, ctrlC, ctrlD = "\r", "\x1b[B", "\x1b", "\x03", "\x04"

func TestEachGameInARealTerminal(t *testing.T) {
	t.Parallel()
	t.Run("hangman", func(t *testing.T) {
		t.Parallel()
		tm := openTerminal(t, nil, "hangman", "--setup", setupFile(t, `{"word": "Delfín"}`))
		tm.after("Enter a single letter:", "z")
		tm.after("No Z in it.", "delfin")
		tm.after("You win! The answer is Delfín.", escape)
		tm.after("esc quit", escape)
		tm.exits(0)
	})
	t.Run("bingo", func(t *testing.T) {
		t.Parallel()
		tm := openTerminal(t, nil, "--seed", "1")
		tm.after("esc quit", down+enter)
		tm.after("What is your name?", "Ada"+enter)
		tm.after("Welcome, Ada!", strings.Repeat(" ", 40))
		tm.after("and win the", "")
		tm.after("play again", enter)
		tm.after("Ball 0 of 40", ctrlC)
		tm.exits(130)
	})
	t.Run("uno", func(t *testing.T) {
		t.Parallel()
		setup := `{"hands": [["r1", "wild"], ["r2", "b3", "b4"]], "top": "r5", "first": 0}`
		tm := openTerminal(t, nil, "uno", "--seed", "1", "--pace", "instant", "--setup", setupFile(t, setup))
		tm.after("Your turn", enter)
		tm.after("Robin plays red 2.", enter)
		tm.after("Which colour?", "g")
		tm.after("You win, scoring 7 points!", ctrlC)
		tm.exits(130)
	})
}

func TestPlainModeOnATerminal(t *testing.T) {
	t.Parallel()
	for env, wantColour := range map[string]bool{"TERM=xterm": true, "NO_COLOR=1": false, "TERM=dumb": false} {
		t.Run(env, func(t *testing.T) {
			t.Parallel()
			tm := openTerminal(t, []string{env}, "bingo", "--plain", "--seed", "1")
			tm.after("What is your name?", "Ada"+enter)
			tm.after("Welcome, Ada!", "quit"+enter)
			tm.after("Play again?", ctrlD)
			tm.exits(0)
			tm.until("the right escape codes", func() bool { return strings.Contains(tm.raw.String(), escape) == wantColour })
		})
	}
}

func TestUNOsPlainTextIsLightCyanAndCtrlCLeaves(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, []string{"TERM=xterm"}, "uno", "--plain", "--seed", "1")
	tm.after("Your turn", "")
	tm.until("light cyan", func() bool { return strings.Contains(tm.raw.String(), "\x1b[96mYou are dealt ") })
	tm.after("", ctrlC)
	tm.exits(130)
}

func TestASecretIsTypedUnseenInPlainMode(t *testing.T) {
	t.Parallel()
	tm := openTerminal(t, nil, "hangman", "--plain", "--mode", "friend")
	silent := func() {
		tm.after("type the word or phrase:", "")
		for state := tm.cooked; reflect.DeepEqual(state, tm.cooked) && tm.ctx.Err() == nil; runtime.Gosched() {
			state, _ = term.GetState(tm.pty.Fd())
		}
	}
	silent()
	tm.after("", "zebra"+enter)
	tm.after("Enter a single letter:", "")
	tm.until("no secret", func() bool { return !strings.Contains(tm.raw.String(), "zebra") })
	tm.after("", "guess zebra"+enter+"again"+enter)
	tm.after("Player 2, type", "")
	silent()
	tm.after("", ctrlC)
	tm.exits(130)
}

func TestAClosedPipeIsNoFailure(t *testing.T) {
	t.Parallel()
	_, cmd := command(t, "bingo", "--json")
	var stderr strings.Builder
	cmd.Stderr = &stderr
	input, err := cmd.StdinPipe()
	must(t, err)
	output, err := cmd.StdoutPipe()
	must(t, err)
	must(t, cmd.Start())

	// The first frame comes with no input, so it has been flushed.
	_, err = bufio.NewReader(output).ReadString('\n')
	must(t, err)
	must(t, output.Close())
	_, err = io.WriteString(input, "roll\n")
	must(t, err)
	if err := cmd.Wait(); err != nil || stderr.Len() > 0 {
		t.Errorf("got %v and %q", err, stderr.String())
	}
}
