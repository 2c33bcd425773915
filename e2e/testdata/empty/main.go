// Empty is the least that a full-screen Bubble Tea program can be, for benchmarks to compare with.
package main

import (
	"log"

	tea "charm.land/bubbletea/v2"
)

type model struct{}

func (model) Init() tea.Cmd { return nil }

func (m model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if _, pressed := msg.(tea.KeyPressMsg); pressed {
		return m, tea.Quit
	}
	return m, nil
}

func (model) View() tea.View {
	view := tea.NewView("esc")
	view.AltScreen = true
	return view
}

func main() {
	if _, err := tea.NewProgram(model{}, tea.WithFPS(120)).Run(); err != nil {
		log.Fatal(err)
	}
}
