package tui

import (
	tea "charm.land/bubbletea/v2"
)

// RunOn is Run for messages in place of a terminal. It tells show of each frame, and whether that lost anything over an edge.
func (a *App) RunOn(input <-chan tea.Msg, first func(*App), show func(frame string, clipped bool)) error {
	return a.loop(input, first, func() { show(a.canvas.Render(a.margins()), a.canvas.Clipped()) })
}

// Do has the loop call a function.
func (a *App) Do(f func()) { a.results <- f }
