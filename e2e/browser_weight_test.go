//go:build unix

package e2e

import (
	"testing"
)

// weigh returns the bytes that pass each way, headers and all, from asking for a game until its socket has drawn it.
func weigh(t testing.TB, path string) int64 {
	t.Helper()
	s := serveWeb(t, t.TempDir())
	s.begin("bingo cards --kind faery", "")
	line := startRelay(t, s.hostAndPort())
	p := startChromium(t).visit("about:blank")
	// The owner's link sets the cookie, and the menu that it leads to is no part of a game.
	p.goTo(s.link)
	p.goTo(line.root + path)
	p.until(`$("#news").textContent && await document.fonts.ready`)
	p.text(`await (await fetch($("[rel=icon]").href)).text()`) // With no window, it may not be asked for.
	return line.bytes.Load()
}

var gamePaths = []string{"hangman", "bingo", "uno", "party"}

func TestAFirstVisitIsLight(t *testing.T) {
	for _, path := range gamePaths {
		if bytes := weigh(t, path); bytes > 100_000 {
			t.Errorf("%s takes %d bytes", path, bytes)
		}
	}
}

func BenchmarkFirstVisit(b *testing.B) {
	for _, path := range gamePaths {
		b.Run(path, func(b *testing.B) {
			for b.Loop() {
				b.ReportMetric(float64(weigh(b, path))/1000, "KB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
