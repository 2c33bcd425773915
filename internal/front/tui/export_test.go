package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"
)

// SetClock replaces waiting with a function that is handed each timer.
func (a *App) SetClock(schedule func(time.Duration, func(time.Time) tea.Msg)) {
	a.tick = func(delay time.Duration, fire func(time.Time) tea.Msg) tea.Cmd {
		schedule(delay, fire)
		return nil
	}
}

// Clipped reports whether the last frame lost anything over an edge.
func (a *App) Clipped() bool { return a.drawn.Clipped() }
