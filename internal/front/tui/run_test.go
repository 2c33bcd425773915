package tui_test

import (
	"context"
	"errors"
	"image"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/charmbracelet/x/ansi"

	"parlour/internal/front/tui"
	"parlour/internal/game"
	"parlour/internal/table/tabletest"
)

// A session is the program on a remote terminal. Its bubble fails if a goroutine outlives it.
type session struct {
	keyboard *io.PipeWriter
	resized  chan image.Point
	hangUp   context.CancelCauseFunc
	ended    chan error

	mu     sync.Mutex
	output strings.Builder
}

func (c *session) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.Write(p)
}

func connect(t *testing.T, s scenario) *session {
	t.Helper()
	// The test's own context would end whatever was left running.
	ctx, hangUp := context.WithCancelCause(context.WithoutCancel(t.Context()))
	input, keyboard := io.Pipe()
	c, p := &session{keyboard: keyboard, resized: make(chan image.Point), hangUp: hangUp, ended: make(chan error, 1)}, s.player(t)
	app, first := s.app(ctx, p), s.first(t, p)
	go func() {
		c.ended <- app.Run(tui.Terminal{Input: input, Output: c, Size: image.Pt(80, 24), Resized: c.resized}, first)
		_ = input.Close() // as a server closes the connection
	}()
	synctest.Wait()
	return c
}

func (c *session) typeIn(keys string) {
	_, _ = io.WriteString(c.keyboard, keys) // The program may end before it has read them all.
	synctest.Wait()
}

// sent returns what has been sent since it was last called.
func (c *session) sent() string {
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	defer c.output.Reset()
	return c.output.String()
}

func TestNothingOutlivesARemoteSession(t *testing.T) {
	for name, c := range map[string]struct {
		scenario
		keys string
	}{
		"at the menu":                  {},
		"with a computer's move due":   {scenario{game: "uno", setup: sevenCards}, "\r"},
		"with only computers playing":  {scenario{game: "uno", options: game.Values{"players": "hard,hard", "to": "10000"}}, ""},
		"with balls rolling":           {scenario{game: "bingo"}, "a"},
		"with the end screen guarded":  {scenario{game: "uno", setup: lastCard}, "\r"},
		"with the coach asked":         {scenario{game: "uno", setup: sevenCards}, "\t"},
		"at a table with a turn timed": {scenario{game: "uno-table", login: "Ada"}, "\r"},
	} {
		for how, end := range map[string]func(*session){
			"three Ctrl-Cs":     func(s *session) { s.typeIn("\x03\x03\x03") },
			"a flood of them":   func(s *session) { s.typeIn(strings.Repeat("\x03", 1000)) },
			"a hang-up":         func(s *session) { s.hangUp(nil) },
			"half a key":        func(s *session) { s.typeIn("\x1b["); s.hangUp(nil) },
			"a server's reason": func(s *session) { s.hangUp(errors.New("the server is stopping")) },
		} {
			t.Run(name+"/"+how, func(t *testing.T) {
				synctest.Test(t, func(t *testing.T) {
					if c.login != "" {
						c.house = tabletest.Open(t, t.TempDir(), specs)
					}
					s, began := connect(t, c.scenario), time.Now()
					s.typeIn(c.keys)
					end(s)
					if err := <-s.ended; !errors.Is(err, context.Canceled) || !time.Now().Equal(began) {
						t.Errorf("it ended with %v, after waiting out %v", err, time.Since(began))
					}
					if !strings.HasSuffix(s.sent(), ansi.ResetModeAltScreenSaveCursor+ansi.ShowCursor) {
						t.Error("the terminal was not given back")
					}
				})
			})
		}
	}
}

func TestALoneEscIsAKeyOnceTheTerminalHasRested(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := connect(t, scenario{})
		s.typeIn("\x1b")
		s.typeIn("[B")
		if sent := ansi.Strip(s.sent()); !strings.Contains(sent, "▸ Faery Bingo") {
			t.Errorf("an arrow in two parts gave %q", sent)
		}
		s.typeIn("\x1b")
		if err := <-s.ended; err != nil {
			t.Errorf("Esc at the menu gave %v", err)
		}
	})
}

// This is in real time, since SQLite's own waits are. Left to wait, the save would give up and say so.
func TestCtrlCEndsTheProgramWhileASaveWaitsForALock(t *testing.T) {
	s := scenario{game: "hangman", setup: otter, data: t.TempDir()}
	p := s.player(t)
	meddle(t, s.data, "BEGIN IMMEDIATE")
	var output strings.Builder
	terminal := tui.Terminal{Input: strings.NewReader("x\x03"), Output: &output, Size: image.Pt(80, 24), Resized: make(chan image.Point)}
	if err := s.app(t.Context(), p).Run(terminal, s.first(t, p)); !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
	if shown := ansi.Strip(output.String()); strings.Contains(shown, "not being saved") {
		t.Errorf("the wait ran its course: %s", shown)
	}
	if _, saved := p.History.Unfinished(t.Context()); saved {
		t.Error("the lock held nothing up")
	}
}

func TestCtrlCEndsTheProgramOnALocalTerminal(t *testing.T) {
	var s scenario
	terminal := tui.Terminal{Input: strings.NewReader("\x03"), Output: io.Discard}
	if err := s.app(t.Context(), s.player(t)).Run(terminal, func(*tui.App) {}); !errors.Is(err, context.Canceled) {
		t.Errorf("it ended with %v", err)
	}
}
