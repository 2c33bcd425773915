package tui

import (
	"cmp"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/visit"
)

const nameQuestion = "What is your name?"

func settingsForm(a *App) *form {
	v := a.visit
	setting := func(label string, s visit.Setting, help string) row {
		value := cmp.Or(map[string]string{"true": "on", "false": "off"}[v.Get(s)], v.Get(s))
		return row{label: label, value: value, help: help, step: func(by int) { v.Set(s, front.Cycle(s.Choices, v.Get(s), by)) }}
	}
	return &form{app: a, title: paint.Accent.Bold("Settings"), rows: func() []row {
		return []row{
			{
				label: "Name", value: cmp.Or(v.Name(), "(none)"), help: "What the games call you. Your games stay yours if you change it.",
				press: func() { a.ask(nameQuestion, v.Name(), v.Rename) },
			},
			setting("Theme", visit.Theme, "Colours for a dark or a light background. Auto asks the terminal."),
			setting("Pace", visit.Pace, "How quickly the computer makes its moves."),
			setting("ASCII", visit.ASCII, "Turn this on if frames and cards look broken in your terminal."),
		}
	}}
}

// playersForm hands the program to another of the people who share the computer.
func playersForm(a *App) *form {
	switchTo := func(name string) error {
		err := a.visit.SwitchTo(name)
		if err == nil {
			a.back()
		}
		return err
	}
	const help = "Each player has their own games, statistics and settings."
	var rows []row
	for _, name := range a.visit.Players() {
		rows = append(rows, row{label: cmp.Or(name, "(no name)"), help: help, press: func() {
			if err := switchTo(name); err != nil {
				a.complain(err)
			}
		}})
	}
	rows = append(rows, row{label: "Somebody new", help: help, press: func() { a.ask(nameQuestion, "", switchTo) }})
	return &form{app: a, title: paint.Accent.Bold("Who is playing?"), rows: func() []row { return rows }}
}

func showStatistics(a *App) {
	stats, err := a.visit.Statistics()
	if err != nil {
		a.complain(err)
		return
	}
	a.push(&page{app: a, title: paint.Accent.Bold(a.visit.Whose("statistics")), layout: func(width int) []paint.Text {
		return stats.Lines(front.Layout{Width: width, Art: true})
	}})
}
