//go:build unix

package player_test

import (
	"fmt"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"parlour/internal/player"
)

// A move without its luck has the computer dodge afresh, from its list. Opening a pipe would wait for ever.
func TestImportOpensNoFileThatTheGameNames(t *testing.T) {
	pipe := filepath.Join(t.TempDir(), "pipe")
	must(t, syscall.Mkfifo(pipe, 0o600))
	export := fmt.Sprintf(`{"format": "parlour-game", "version": 1, "game": "hangman", "options": {"mode": "evil", "words": %q},
		"seats": [{"kind": "me"}], "setup": {"word": "otter"}, "moves": [{"seat": 0, "move": "e"}]}`, pipe)
	_, err := arrive(t, t.TempDir(), player.Config{}).History.Import(t.Context(), "-", strings.NewReader(export))
	if err == nil || !strings.Contains(err.Error(), "luck") {
		t.Errorf("got %v, want a refusal for its luck", err)
	}
}
