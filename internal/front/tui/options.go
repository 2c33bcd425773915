package tui

import (
	"strings"

	"parlour/internal/front"
	"parlour/internal/prose"
)

// optionsForm sets the options of a game's next round.
func optionsForm(a *App, g *front.Game) *form {
	start := row{label: "Play", help: "Start a game with these options.", press: func() {
		a.back()
		a.Start(g)
	}}
	if g.Seating != nil {
		start.label, start.help = "Open the table", "You get a code to give your friends."
	}
	rows := func() []row {
		var rows []row
		for _, field := range a.visit.Fields(g) {
			rows = append(rows, optionRow(a, g, field))
		}
		// The menu's way to a table always passes through this form, so its button comes first.
		if g.Seating != nil {
			return append([]row{start}, rows...)
		}
		return append(rows, start)
	}
	return &form{app: a, title: g.Colour.Bold(g.Title + " options"), rows: rows, game: g}
}

func optionRow(a *App, g *front.Game, field front.Field) row {
	r := row{label: field.Label, value: prose.Clean(field.Value), help: field.Help}
	if field.Step != nil {
		r.step = func(by int) {
			if err := a.visit.Choose(g, field.Step(by)); err != nil {
				a.complain(err)
			}
		}
	}
	if field.Enter != nil {
		choose := func(text string) error { return a.visit.Choose(g, field.Enter(strings.TrimSpace(text))) }
		r.press = func() { a.ask(field.Question, "", choose) }
		if field.File {
			r.press = func() { a.pickFile(choose) }
		}
	}
	return r
}
