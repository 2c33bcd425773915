package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"

	tea "charm.land/bubbletea/v2"
)

const (
	// framesPerSecond halves the wait between a key and its frame, and costs nothing when idle.
	framesPerSecond = 120
	// remoteFramesPerSecond is fewer, since a server draws for hundreds of people at once.
	remoteFramesPerSecond = 60
)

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
	options := []tea.ProgramOption{
		tea.WithContext(ctx), tea.WithInput(t.Input), tea.WithOutput(t.Output),
		tea.WithColorProfile(a.theme.Profile), tea.WithFPS(framesPerSecond),
	}
	if r := t.Remote; r != nil {
		options = append(options, tea.WithEnvironment(r.Environ), tea.WithWindowSize(r.Size.X, r.Size.Y),
			tea.WithoutSignalHandler(), tea.WithFPS(remoteFramesPerSecond))
	}
	program := tea.NewProgram(a, options...)
	if t.Remote != nil {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		go relay(ctx, program, t.Remote.Resized, a.visit.Changed())
	}
	switch _, err := program.Run(); {
	case errors.Is(err, tea.ErrInterrupted), errors.Is(err, context.Canceled):
		return context.Canceled
	case err != nil:
		return fmt.Errorf("cannot use the full screen (try --plain): %w", err)
	}
	return a.failure
}

// relay tells a program of what does not come through its input.
func relay(ctx context.Context, program *tea.Program, resized <-chan image.Point, changed <-chan struct{}) {
	for {
		select {
		case <-ctx.Done():
			return
		case size := <-resized:
			program.Send(tea.WindowSizeMsg{Width: size.X, Height: size.Y})
		case <-changed:
			program.Send(callback(func() {})) // Every update ends by following the table.
		}
	}
}
