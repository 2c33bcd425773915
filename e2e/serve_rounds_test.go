//go:build unix

package e2e

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestRoundsOverSSH(t *testing.T) {
	t.Parallel()
	lists := t.TempDir()
	must(t, os.WriteFile(filepath.Join(lists, "spellings.txt"), []byte("ant\nbee\n"), 0o600))
	server, ada := serve(t, t.TempDir(), "--words-dir", lists), people(t, "Ada")[0]
	for _, step := range []struct{ command, input, want string }{
		{"hangman --practise", "", "you have no words to practise"},
		{"hangman --teams Owls,Foxes --lives 1", "guess zzz\n", "Score: Owls 0, Foxes 0."},
		{"resume", "again\n", "Foxes, enter a single letter:"},
		{"hangman --pack spellings --lives 1", "z\n", "Word 1 of 2."},
		{"hangman --pack spellings --lives 1", "z\n", "You found 0 of 2 words."},
		{"hangman --practise", "", "You have 2 words to practise."},
	} {
		if got, _ := server.run(ada, step.command, step.input); !strings.Contains(got, step.want) {
			t.Fatalf("%s: want %q in:\n%s", step.command, step.want, got)
		}
	}
}
