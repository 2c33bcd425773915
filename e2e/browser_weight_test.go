//go:build unix

package e2e

import (
	"testing"
)

// ownersTab has the cookie that the owner's link sets. The menu that this leads to is no part of a game.
func ownersTab(t testing.TB) (site, tab) {
	t.Helper()
	s := serveWeb(t, t.TempDir())
	s.begin("bingo cards --kind faery", "")
	return s, startChromium(t).visit(s.link)
}

// weigh returns the bytes that pass each way, headers and all, from asking for a game until its socket has drawn it.
func weigh(s site, p tab, path string) int64 {
	p.t.Helper()
	line := startRelay(p.t, s.hostAndPort()) // It has a port of its own, so nothing is in the cache.
	p.goTo(line.root + path)
	p.until(`$("#news").textContent && await document.fonts.ready`)
	p.text(`await (await fetch($("[rel=icon]").href)).text()`) // With no window, it may not be asked for.
	return line.bytes.Load()
}

var gamePaths = []string{"hangman", "bingo", "uno", "party"}

func TestAFirstVisitIsLight(t *testing.T) {
	t.Parallel()
	s, p := ownersTab(t)
	for _, path := range gamePaths {
		if bytes := weigh(s, p, path); bytes > 100_000 {
			t.Errorf("%s takes %d bytes", path, bytes)
		}
	}
}

func BenchmarkFirstVisit(b *testing.B) {
	for _, path := range gamePaths {
		b.Run(path, func(b *testing.B) {
			s, p := ownersTab(b)
			for b.Loop() {
				b.ReportMetric(float64(weigh(s, p, path))/1000, "KB")
			}
			b.ReportMetric(0, "ns/op")
		})
	}
}
