// Package release holds the program to what the release at commit 3b2d3d54f4 did.
//
// Everything in testdata was recorded from that release, and is never regenerated.
// The program may add a command, a flag, a JSON field or a type of event, and may
// change nothing else.
package release

import (
	"os"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"parlour/internal/cli"
)

// TestMain puts the program on the PATH, so that tests run it as people do.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"parlour": func() { os.Exit(cli.Main()) }})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
