package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	tea "charm.land/bubbletea/v2"
)

// framesPerSecond halves the wait between a key and its frame, and costs nothing when idle.
const framesPerSecond = 120

// A Terminal is where the program is shown.
type Terminal struct {
	Input  io.Reader
	Output io.Writer
	// Remote is set for a terminal at the other end of a connection, which cannot be asked about itself.
	Remote *RemoteTerminal
}

// A RemoteTerminal is what a connection has said about its terminal.
type RemoteTerminal struct {
	Environ []string
	Size    image.Point
	Resized <-chan image.Point
}

// Run shows the program until the player leaves. Ctrl-C gives context.Canceled.
func (a *App) Run(ctx context.Context, t Terminal) error {
	var err error
	if t.Remote != nil {
		err = a.runRemote(ctx, t)
	} else {
		_, err = tea.NewProgram(a, tea.WithContext(ctx), tea.WithInput(t.Input), tea.WithOutput(t.Output),
			tea.WithColorProfile(a.theme.Profile), tea.WithFPS(framesPerSecond)).Run()
	}
	switch {
	case errors.Is(err, tea.ErrInterrupted), errors.Is(err, context.Canceled):
		return context.Canceled
	case err != nil:
		return fmt.Errorf("cannot use the full screen (try --plain): %w", err)
	}
	return a.failure
}
