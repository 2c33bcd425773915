package tui

import (
	"context"
	"errors"
	"fmt"
	"sync"

	tea "charm.land/bubbletea/v2"
)

// framesPerSecond halves the wait between a key and its frame, and costs nothing when idle.
const framesPerSecond = 120

// runLocal leaves this computer's terminal to Bubble Tea, which knows each system's.
func (a *App) runLocal(t Terminal, first func(*App)) {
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
	a.loop(s.input, first, func() {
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
	case tea.KeyPressMsg, tea.PasteMsg, tea.MouseClickMsg, tea.MouseWheelMsg, tea.WindowSizeMsg, tea.BackgroundColorMsg:
		s.app.pass(s.input, event)
	}
	return s, nil
}

func (s *shell) View() tea.View {
	view := tea.NewView(string(s.shown))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}
