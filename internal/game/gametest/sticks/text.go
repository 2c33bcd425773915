package sticks

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

var rule = msg.New("Take one, two or three sticks in turn. Whoever takes the last wins.")

func tell(e took, _ heap, to game.Viewer) msg.Message {
	return to.Either(e.Seat, "You take {count}.", "{player} takes {count}.").Int("count", e.Count)
}

func prompt(h heap, to game.Viewer) game.Prompt {
	return game.Prompt{Text: to.Either(h.Turn, "How many do you take?", "{player} is thinking...")}
}

func summary(sticks int, _ bool) msg.Message {
	return msg.Plural(sticks, "with {count} stick left", "with {count} sticks left")
}

// Look has no scene, so the full screen shows its lines over a button for each move.
func Look() ui.Look {
	return ui.Look{Lines: ui.LinesOf(func(h heap, to game.Viewer, layout ui.Layout) []paint.Text {
		if h.Over() {
			return layout.Wrap(to.Either(h.Turn, "You win!", "{player} wins!"))
		}
		return append(layout.Wrap(msg.Plural(h.Sticks, "{count} stick is left.", "{count} sticks are left.")), paint.Wood.Bold(strings.Repeat("|", h.Sticks)))
	})}
}
