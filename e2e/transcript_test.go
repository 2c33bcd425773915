//go:build unix

package e2e

import (
	"strings"
	"sync"
	"testing"
	"time"

	"parlour/internal/match"
)

// A transcript keeps what a program writes, so that a test can wait for some of it.
type transcript struct {
	mu      sync.Mutex
	text    strings.Builder
	changed match.Signal
}

func (s *transcript) Write(p []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	defer s.changed.Raise()
	return s.text.Write(p)
}

func (s *transcript) String() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.text.String()
}

// await waits for some text, and returns all that has been written.
func (s *transcript) await(t testing.TB, text string) string {
	t.Helper()
	for late := time.After(patience); ; {
		changed := s.changed.Next()
		if all := s.String(); strings.Contains(all, text) {
			return all
		}
		select {
		case <-changed:
		case <-late:
			t.Fatalf("never saw %q in:\n%s", text, s)
		}
	}
}
