package e2e

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/rogpeppe/go-internal/testscript"

	"parlour/internal/cli"
)

var update = flag.Bool("update", false, "write the scripts' golden files afresh")

// TestMain puts the program on the PATH, so that tests run it as people do.
func TestMain(m *testing.M) {
	testscript.Main(tidily{m}, map[string]func(){"parlour": func() { os.Exit(cli.Main()) }})
}

// afterAll ends whatever the tests have shared.
var afterAll = func() {}

// tidily runs afterAll in time, since testscript.Main never returns.
type tidily struct{ *testing.M }

func (m tidily) Run() int {
	defer func() { afterAll() }()
	return m.M.Run()
}

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{
		Dir:                 "testdata/script",
		UpdateScripts:       *update,
		RequireExplicitExec: true,
		Setup: func(env *testscript.Env) error {
			env.Setenv("GORACE", quickExit)
			// It is noon in this zone, so "today" does not change during a script.
			env.Setenv("TZ", fmt.Sprintf("Etc/GMT%+d", time.Now().UTC().Hour()-12))
			env.Setenv("PARLOUR_DATA", filepath.Join(env.WorkDir, "data"))
			return nil
		},
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"fails": fails, "capture": capture},
	})
}

// quickExit stops the race detector from waiting a second as each process ends.
const quickExit = "atexit_sleep_ms=0"

// fails, as in "fails 2 'message' uno --flag", runs parlour and wants that exit
// status, nothing on standard output, and one line with the message on standard error.
func fails(ts *testscript.TestScript, _ bool, args []string) {
	err := ts.Exec("parlour", args[2:]...)
	if status := strconv.Itoa(statusOf(err)); status != args[0] {
		ts.Fatalf("the exit status is %s, want %s", status, args[0])
	}
	stdout, stderr := ts.ReadFile("stdout"), ts.ReadFile("stderr")
	if stdout != "" || strings.Count(stderr, "\n") != 1 || !strings.Contains(stderr, args[1]) {
		ts.Fatalf("want only one line, on standard error, with %q", args[1])
	}
}

// capture, as in "capture ID 'pattern'", sets a variable to the first group of the pattern in standard output.
func capture(ts *testscript.TestScript, _ bool, args []string) {
	found := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
	if found == nil {
		ts.Fatalf("nothing matches %s", args[1])
	}
	ts.Setenv(args[0], found[1])
}

func statusOf(err error) int {
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode()
	} else if err != nil {
		return -1
	}
	return 0
}
