package web

import (
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
)

func optionsTitle(kind game.Kind) msg.Message {
	if kind.AtTable() || kind.Occasion {
		return kind.Title
	}
	return msg.New("{game} options").With("game", kind.Title)
}

func startLabel(kind game.Kind) msg.Message {
	switch {
	case kind.AtTable():
		return msg.New("Open the table")
	case kind.Occasion:
		return msg.New("Make the cards")
	}
	return msg.New("Play")
}

// A choice is one of a row's, as a form has it.
type choice struct {
	value  string
	label  msg.Message
	chosen bool
}

func choicesOf(row game.Row) (choices []choice) {
	if row.Picked < 0 {
		choices = append(choices, choice{"", row.Value, true})
	}
	for i, pick := range row.Picks {
		choices = append(choices, choice{strconv.Itoa(i), pick.Label, i == row.Picked})
	}
	return choices
}

// answer is what a row's box holds. What has been refused stays there, to be put right.
func (d *draft) answer(row game.Row) string {
	if name := answerField + key(row); !d.trouble.IsZero() && d.request.Form.Has(name) {
		return d.value(name)
	}
	return row.Answer
}

// idOf makes an id of a field's name.
func idOf(name string) string {
	return strings.NewReplacer(" ", "-", ":", "-").Replace(strings.ToLower(name))
}

// fewChoices are shown side by side. More are in a list that drops down.
const fewChoices = 4

func (v *visit) choicesFor(setting game.Setting) (choices []choice) {
	for _, c := range setting.Choices {
		choices = append(choices, choice{c.Value, c.Label, c.Value == v.player.Settings.Get(setting).Value})
	}
	return choices
}
