package tui

import (
	"cmp"

	"parlour/internal/front"
	"parlour/internal/paint"
)

const nameQuestion = "What is your name?"

func settingsForm(a *App) *form {
	s := &a.visit.Settings
	rows := func() []row {
		art := "lines and blocks"
		if s.ASCII {
			art = "ASCII only"
		}
		return []row{
			{
				label: "Name", value: cmp.Or(s.Name, "(none)"), help: "What the games call you.",
				press: func() { a.ask(nameQuestion, s.Name, a.setName) },
			},
			{
				label: "Theme", value: s.Theme, help: "Colours for a dark or a light background. Auto asks the terminal.",
				step: func(by int) { s.Theme = front.Cycle(front.Themes(), s.Theme, by) },
			},
			{
				label: "Pace", value: s.Pace, help: "How quickly the computer makes its moves.",
				step: func(by int) { s.Pace = front.Cycle(front.Paces(), s.Pace, by) },
			},
			{
				label: "Art", value: art, help: "Choose ASCII if frames and cards look broken in your terminal.",
				step: func(int) { s.ASCII = !s.ASCII },
			},
		}
	}
	return &form{app: a, title: paint.Accent.Bold("Settings"), rows: rows}
}

func (a *App) setName(typed string) error {
	name, err := front.CleanName(typed)
	if err == nil {
		a.visit.Settings.Name = name
	}
	return err
}
