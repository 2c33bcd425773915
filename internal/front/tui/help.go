package tui

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// helpKey opens a page of the keys that work now and, given a game's options, the rules in force.
func (a *App) helpKey(kind game.Kind, config func() game.Config) ui.Key {
	return ui.Press(msg.New("help"), func() {
		var usages []game.Usage
		for _, key := range a.listedKeys() {
			usages = append(usages, game.Usage{Form: key.Label, Does: key.Does})
		}
		usages = append(usages,
			game.Usage{Form: msg.New("mouse"), Does: msg.New("click anything that you can choose")},
			game.Usage{Form: msg.Raw(interrupt), Does: msg.New("leave Parlour")})
		title, rules := heading("Help"), []game.Section(nil)
		if config != nil {
			title, rules = msg.New("{game} help").With("game", kind.Title).In(kind.Colour|msg.Bold), config().Rules()
		}
		a.showPage(title, func(layout ui.Layout) []paint.Text {
			return slices.Concat(layout.Wrap(heading("Keys")), ui.UsageLines(usages, layout), []paint.Text{nil}, ui.SectionLines(rules, layout))
		})
	}, "?", "f1")
}
