package tui

import (
	"context"
	"errors"
	"fmt"
	"image"
	"io"
	"sync"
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
		return a.runRemote(t, first)
	}
	return a.runLocal(t, first)
}

// pass hands the loop some input, from another goroutine. Ctrl-C takes its turn
// after the keys before it, but does not wait long for a loop that is held up.
func (a *App) pass(input chan<- tea.Msg, event tea.Msg) {
	if key, ok := event.(tea.KeyPressMsg); ok && key.String() == interrupt {
		time.AfterFunc(250*time.Millisecond, func() { a.stop(context.Canceled) })
	}
	send(a.ctx, input, event)
}

// framesPerSecond halves the wait between a key and its frame, and costs nothing when idle.
const framesPerSecond = 120

// runLocal leaves this computer's terminal to Bubble Tea, which knows each system's.
func (a *App) runLocal(t Terminal, first func(*App)) error {
	s := &shell{app: a, input: make(chan tea.Msg, typeAhead), frames: make(chan frame, 1)}
	program := tea.NewProgram(s, tea.WithInput(t.Input), tea.WithOutput(t.Output), tea.WithColorProfile(a.theme.Profile), tea.WithFPS(framesPerSecond))
	var running sync.WaitGroup
	defer running.Wait()
	defer program.Quit()
	running.Go(func() {
		switch _, err := program.Run(); {
		case errors.Is(err, tea.ErrInterrupted):
			a.stop(context.Canceled)
		case err != nil:
			a.stop(fmt.Errorf("cannot use the full screen (try --plain): %w", err))
		default:
			a.stop(errQuit)
		}
	})
	return a.loop(s.input, first, func() {
		select {
		case <-s.frames: // Only the latest is worth showing.
		default:
		}
		s.frames <- frame(a.canvas.Render(a.margins()))
	})
}

// A shell is the Bubble Tea model. It only passes input to the loop, and shows the frames that come back.
type shell struct {
	app    *App
	input  chan tea.Msg
	frames chan frame
	shown  frame
}

type frame string

// Init does not have the first frame wait to learn the background.
func (s *shell) Init() tea.Cmd { return tea.Batch(s.nextFrame, tea.RequestBackgroundColor) }

func (s *shell) nextFrame() tea.Msg {
	select {
	case next := <-s.frames:
		return next
	case <-s.app.ctx.Done():
		return nil
	}
}

func (s *shell) Update(event tea.Msg) (tea.Model, tea.Cmd) {
	switch event := event.(type) {
	case frame:
		s.shown = event
		return s, s.nextFrame
	case tea.KeyPressMsg:
		if event.String() == suspend && hasJobControl() {
			return s, tea.Suspend
		}
		s.app.pass(s.input, event)
	case tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg, tea.WindowSizeMsg, tea.BackgroundColorMsg:
		s.app.pass(s.input, event)
	}
	return s, nil
}

func (s *shell) View() tea.View {
	view := tea.NewView(string(s.shown))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}
