package tui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
)

// helpKey opens a page of the keys that work now and, for a game, the rules in force.
func (a *App) helpKey(g *front.Game, options func() front.Options) front.Key {
	return front.Press("help", func() {
		var usages []front.Usage
		for _, key := range a.listedKeys() {
			usages = append(usages, front.Usage{Form: key.Label, Does: key.Does})
		}
		usages = append(usages,
			front.Usage{Form: "mouse", Does: "click anything that you can choose"},
			front.Usage{Form: "ctrl+c", Does: "leave Parlour"})

		title, rules := paint.Accent.Bold("Help"), []front.Section(nil)
		if g != nil {
			title, rules = g.Colour.Bold(g.Title+" help"), g.Rules(options())
		}
		a.push(&page{app: a, title: title, layout: func(width int) []paint.Text {
			keys := slices.Concat([]paint.Text{paint.Accent.Bold("Keys")}, front.UsageLines(usages, width), []paint.Text{nil})
			return append(keys, front.SectionLines(rules, width, true)...)
		}})
	}, "?", "f1")
}

// nextGameHelpKey is helpKey for a game that has not begun, if there is one.
func (a *App) nextGameHelpKey(g *front.Game) front.Key {
	return a.helpKey(g, func() front.Options { return a.visit.Options(g) })
}
