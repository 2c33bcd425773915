package tui_test

import (
	"fmt"
	"image"
	"io"
	"strings"
	"testing"
	"testing/synctest"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
)

func TestOnlyChangedLinesAreSent(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := connect(t, scenario{})
		defer s.hangUp(nil)
		if lines := strings.Count(s.sent(), ansi.EraseEntireLine); lines != 24 {
			t.Errorf("the first frame has %d lines", lines)
		}
		s.typeIn("z")
		s.resized <- image.Pt(80, 24)
		if sent := s.sent(); sent != "" {
			t.Errorf("nothing has changed, but %q was sent", sent)
		}
		s.typeIn("\x1b[B")
		// They are the line under the emblems, and the entries that the pointer left and came to.
		if sent := s.sent(); strings.Count(sent, ansi.EraseEntireLine) > 4 || !strings.Contains(sent, "Faery Bingo") || strings.Contains(sent, "Settings") {
			t.Errorf("moving down the menu sent %q", sent)
		}
	})
}

// cells describes each cell of a terminal that shows anything.
func cells(terminal *vt.Emulator) string {
	var all strings.Builder
	for y := range terminal.Height() {
		for x := range terminal.Width() {
			if c := terminal.CellAt(x, y); c != nil && (strings.TrimSpace(c.Content) != "" || c.Style.Bg != nil) {
				fmt.Fprintln(&all, x, y, c.Content, c.Style.String())
			}
		}
	}
	return all.String()
}

func TestARemoteTerminalEndsUpShowingEachFrame(t *testing.T) {
	for _, start := range []scenario{{game: "uno", setup: sevenCards}, {game: "hangman", setup: `{"word": "日本語 d"}`}} {
		t.Run(start.game, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				d, s, terminal := drive(t, start, 80, 24), connect(t, start), vt.NewEmulator(80, 24)
				defer s.hangUp(nil)
				compare := func(after string) {
					t.Helper()
					// The emulator would wait for its answer to be read.
					_, _ = io.WriteString(terminal, strings.ReplaceAll(s.sent(), ansi.RequestBackgroundColor, ""))
					whole := vt.NewEmulator(terminal.Width(), terminal.Height())
					_, _ = io.WriteString(whole, ansi.ResetModeAutoWrap+strings.ReplaceAll(d.shown.Load().frame, "\n", "\r\n"))
					if got := cells(terminal); got != cells(whole) || got == "" {
						t.Fatalf("after %s the terminal shows:\n%s\nin place of:\n%s", after, terminal.String(), d.screen())
					}
				}
				for _, size := range []image.Point{{80, 24}, {120, 40}, {121, 41}, {160, 70}, {40, 16}, {30, 10}, {80, 24}} {
					d.resize(size.X, size.Y)
					terminal.Resize(size.X, size.Y)
					s.resized <- size
					compare(size.String())
					for _, key := range []string{"日", "?", "?", "d", "wait"} {
						if d.press(key); key != "wait" {
							s.typeIn(key)
						}
						compare(key)
					}
				}
			})
		})
	}
}

func TestARemoteTerminalsBackgroundChoosesTheColours(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := connect(t, scenario{})
		defer s.hangUp(nil)
		const violetOnLight = "108;63;199"
		onDark := s.sent()
		s.typeIn("\x1b]11;rgb:ffff/ffff/ffff\a")
		if strings.Contains(onDark, violetOnLight) || !strings.Contains(s.sent(), violetOnLight) {
			t.Error("the colours did not change with the background")
		}
	})
}
