package release

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// A transcript is a txtar archive: steps, one a line, and then the files that they need.
type transcript struct {
	path  string
	steps []step
	files []txtar.File
}

// A step is written as who, verb and text. The JSON in its text may hold the masks of mask_test.go.
type step struct {
	line            int
	who, verb, text string
}

// The verbs.
const (
	starts    = "$"    // a command
	sends     = ">"    // a line
	reads     = "<"    // one frame
	readsAll  = "<<"   // every frame up to the end of a game that moves by itself, as one
	readsRest = "="    // the rest of the output, as one object
	exits     = "exit" // with a status, once the input has ended, and with no more output
)

func transcripts(t *testing.T) []transcript {
	t.Helper()
	paths, err := filepath.Glob("testdata/*/*.txtar")
	must(t, err)
	var all []transcript
	for _, path := range paths {
		archive, err := txtar.ParseFile(path)
		must(t, err)
		script := transcript{path: filepath.ToSlash(path), files: archive.Files}
		for i, line := range strings.Split(string(archive.Comment), "\n") {
			if line != "" && !strings.HasPrefix(line, "#") {
				who, rest, _ := strings.Cut(line, " ")
				verb, text, _ := strings.Cut(rest, " ")
				script.steps = append(script.steps, step{i + 1, who, verb, text})
			}
		}
		all = append(all, script)
	}
	return all
}
