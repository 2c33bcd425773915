package screen

import (
	"fmt"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// A choice is a button, usually with a key of its own.
type choice struct {
	key         string
	label, does msg.Message
	colour      paint.Colour
	move        uno.Move
	// press, if set, is done in place of making the move at once.
	press func()
}

// plainChoices are the moves that name no card, the most urgent first.
var plainChoices = []choice{
	{key: "k", label: msg.New("Catch!"), does: msg.New("catch"), colour: paint.Red, move: uno.Move{Action: uno.Catch}},
	{key: "d", label: msg.New("Draw a card"), does: msg.New("draw"), colour: paint.Accent, move: uno.Move{Action: uno.Draw}},
	{key: "p", label: msg.New("Pass"), does: msg.New("pass"), colour: paint.Accent, move: uno.Move{Action: uno.Pass}},
	{key: "a", label: msg.New("Accept"), does: msg.New("accept"), colour: paint.Accent, move: uno.Move{Action: uno.Accept}},
	{key: "c", label: msg.New("Challenge"), does: msg.New("challenge"), colour: paint.Orange, move: uno.Move{Action: uno.Challenge}},
	{key: "u", label: msg.Raw("UNO!"), does: msg.Raw("UNO!"), colour: paint.Yellow, move: uno.Move{Action: uno.Call}},
}

// naming reports whether the choice open is that of a colour.
func (s *scene) naming() bool { return s.held.IsWild() || s.toAct() && s.view.Phase == uno.Naming }

func (s *scene) choices() []choice {
	var choices []choice
	switch {
	case !s.mayMove():
	case s.naming():
		for _, colour := range uno.Colours() {
			move := uno.Move{Action: uno.Name, Colour: colour}
			if s.held != uno.NoCard {
				move.Action, move.Card = uno.Play, s.held
			}
			choices = append(choices, choice{key: colour.String(), label: colour.Name().Capital(), does: colour.Name(), colour: text.Ink(colour), move: move})
		}
	case s.held != uno.NoCard:
		for _, seat := range s.view.OthersIn() {
			label := msg.Raw(fmt.Sprintf("%s %d", paint.Plain(s.label(seat)).Fit(10), s.view.Counts[seat]))
			choices = append(choices, choice{label: label, does: msg.New("swap"), colour: paint.Accent, move: uno.Move{Action: uno.Play, Card: s.held}.Swapping(seat)})
		}
	case s.offering:
		choices = []choice{{key: "x", label: msg.New("Cancel"), does: msg.New("cancel"), colour: paint.Accent, press: s.reset}}
	default:
		choices = s.openChoices()
	}
	return choices
}

func (s *scene) openChoices() []choice {
	var choices []choice
	for _, c := range plainChoices {
		if s.view.Allows(c.move) {
			choices = append(choices, c)
		}
	}
	if s.view.Offerable() != 0 {
		choices = append(choices, choice{key: "x", label: msg.New("Exchange"), does: msg.New("exchange"), colour: paint.Orange, press: s.startOffer})
	}
	return choices
}

func (s *scene) buttons(choices []choice) []ui.Button {
	buttons := make([]ui.Button, len(choices))
	for i, c := range choices {
		buttons[i] = ui.Button{Label: c.label, Colour: c.colour, Press: c.press}
		if move := c.move; c.press == nil {
			buttons[i].Press = func() { s.play(move) }
		}
	}
	return buttons
}
