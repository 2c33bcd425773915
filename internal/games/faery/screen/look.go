// Package screen shows Faery Bingo in full screen.
package screen

import (
	"sync"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// Look is how the game appears in a terminal.
func Look() ui.Look {
	return ui.Look{
		Emblem:   func(ui.Layout) []paint.Text { return dancer() },
		Picture:  drawDancer,
		Banner:   func(layout ui.Layout) []paint.Text { return []paint.Text{layout.Say(title())} },
		Lines:    ui.LinesOf(text.Lines),
		Scene:    func(controls ui.Controls) ui.Scene { return ui.SceneOf(&scene{controls: controls}) },
		Trophies: shelf,
	}
}

// title spells its last word in the columns' letters and colours.
var title = sync.OnceValue(func() msg.Message {
	banner := msg.New("✦ FAERY {B}{I}{N}{G}{O} ✦")
	for column := range faery.Column(faery.Columns) {
		banner = banner.With(column.String(), msg.Raw(column.String()).In(text.ColumnColour(column).Tone()))
	}
	return banner.In(msg.Pink | msg.Bold)
})
