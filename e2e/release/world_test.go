package release

import (
	"bufio"
	"context"
	"errors"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

const (
	// local runs commands on this computer. Anybody else comes over SSH.
	local = "local"
	// patience ends a program that hangs. It is less than any delay or timer that is not meant to run out.
	patience = 25 * time.Second
	// quickExit stops the race detector from waiting a second as each process ends.
	quickExit = "GORACE=atexit_sleep_ms=0"
)

// A world is a folder in which to run the program, with a server once one is needed.
type world struct {
	t       *testing.T
	folder  string
	address string
}

func newWorld(t *testing.T) *world { return &world{t: t, folder: t.TempDir()} }

// A process is a command under way, here or over SSH.
type process struct {
	in  io.WriteCloser
	out *bufio.Reader
	// wait returns the exit status and the standard error.
	wait func() (int, string)
}

// drain ends the input and returns the rest of the output.
func (p *process) drain() []byte {
	_ = p.in.Close()             // The command may have ended already.
	rest, _ := io.ReadAll(p.out) // A broken pipe shows in the status.
	return rest
}

func (w *world) start(who, command string) *process {
	if who == local {
		return w.startHere(strings.Fields(command)...)
	}
	return w.startOverSSH(who, command)
}

// isSetting picks out the variables by which whoever runs the tests may have set Parlour up for themselves.
func isSetting(variable string) bool {
	return strings.HasPrefix(variable, "PARLOUR_") || strings.HasPrefix(variable, "ACCESSIBLE=")
}

func (w *world) startHere(args ...string) *process {
	ctx, cancel := context.WithTimeout(w.t.Context(), patience)
	cmd := exec.CommandContext(ctx, "parlour", args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = w.folder, &stderr
	cmd.Env = append(slices.DeleteFunc(os.Environ(), isSetting), quickExit, "PARLOUR_DATA="+filepath.Join(w.folder, "data"))
	in, inErr := cmd.StdinPipe()
	out, outErr := cmd.StdoutPipe()
	w.t.Cleanup(func() {
		cancel()
		if _ = cmd.Wait(); strings.Contains(stderr.String(), "DATA RACE") { // It has been killed, or waited for already.
			w.t.Errorf("parlour %s:\n%s", args[0], &stderr)
		}
	})
	must(w.t, errors.Join(inErr, outErr, cmd.Start()))
	return &process{in, bufio.NewReader(out), func() (int, string) {
		_ = cmd.Wait() // The status tells.
		return cmd.ProcessState.ExitCode(), stderr.String()
	}}
}
