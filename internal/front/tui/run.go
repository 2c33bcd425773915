package tui

import (
	"cmp"
	"context"
	"errors"
	"image"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
)

// A Terminal is where the program is shown.
type Terminal struct {
	Input  io.Reader
	Output io.Writer
	// Size and Resized are set for a terminal at the other end of a connection, which cannot be asked about itself.
	Size    image.Point
	Resized <-chan image.Point
}

// Run shows the program until the player leaves. Ctrl-C gives context.Canceled, as does the end of its context.
// It calls first while the terminal is being made ready, which takes no time from the wait for the first frame.
func (a *App) Run(t Terminal, first func(*App)) error {
	if t.Resized != nil {
		a.runRemote(t, first)
	} else {
		a.runLocal(t, first)
	}
	return a.ending()
}

func (a *App) ending() error {
	if err := context.Cause(a.ctx); !errors.Is(err, errQuit) {
		return cmp.Or(a.outer.Err(), err) // Whoever ended it from outside tells why.
	}
	return nil
}

// pass hands the loop some input, from another goroutine. Ctrl-C takes its turn
// after the keys before it, but does not wait long for a loop that is held up.
func (a *App) pass(input chan<- tea.Msg, event tea.Msg) {
	if key, ok := event.(tea.KeyPressMsg); ok && key.String() == interrupt {
		time.AfterFunc(250*time.Millisecond, func() { a.stop(context.Canceled) })
	}
	select {
	case input <- event:
	case <-a.ctx.Done():
	}
}
