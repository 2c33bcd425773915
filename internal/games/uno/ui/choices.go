package ui

import (
	"fmt"
	"maps"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/prose"
)

// A choice is a button, usually with a key of its own.
type choice struct {
	front.Button
	key, does string
	move      uno.Move // that it makes, if it makes one at once
}

func (s *scene) moveChoice(key, does, label string, colour paint.Colour, move uno.Move) choice {
	return choice{front.Button{Label: label, Colour: colour, Press: func() { s.play(move) }}, key, does, move}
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
			choices = append(choices, s.moveChoice(colour.String(), colour.Name(), prose.Capital(colour.Name()), inkOf(colour), move))
		}
	case s.held != uno.NoCard:
		for _, seat := range others(&s.view.View) {
			label := fmt.Sprintf("%s %d", paint.Plain(s.to.Name(seat)).Fit(10), s.view.Counts[seat])
			choices = append(choices, s.moveChoice("", "swap", label, paint.Accent, uno.Move{Action: uno.Play, Card: s.held}.Swapping(seat)))
		}
	case s.offering:
		choices = []choice{{Button: front.Button{Label: "Cancel", Colour: paint.Accent, Press: s.reset}, key: "x", does: "cancel"}}
	default:
		choices = s.openChoices()
	}
	return choices
}

// openChoices are the moves that name no card, the most urgent first.
func (s *scene) openChoices() []choice {
	var choices []choice
	for _, c := range []choice{
		s.moveChoice("k", "catch", "Catch!", paint.Red, uno.Move{Action: uno.Catch}),
		s.moveChoice("d", "draw", "Draw a card", paint.Accent, uno.Move{Action: uno.Draw}),
		s.moveChoice("p", "pass", "Pass", paint.Accent, uno.Move{Action: uno.Pass}),
		s.moveChoice("a", "accept", "Accept", paint.Accent, uno.Move{Action: uno.Accept}),
		s.moveChoice("c", "challenge", "Challenge", paint.Orange, uno.Move{Action: uno.Challenge}),
		s.moveChoice("u", "UNO!", "UNO!", paint.Yellow, uno.Move{Action: uno.Call}),
	} {
		if s.view.Allows(c.move) {
			choices = append(choices, c)
		}
	}
	if s.view.Offerable() != 0 {
		choices = append(choices, choice{Button: front.Button{Label: "Exchange", Colour: paint.Orange, Press: s.startOffer}, key: "x", does: "exchange"})
	}
	return choices
}

func buttonsOf(choices []choice) []front.Button {
	buttons := make([]front.Button, len(choices))
	for i, c := range choices {
		buttons[i] = c.Button
	}
	return buttons
}

func (s *scene) Keys() []front.Key {
	if s.Holding() {
		return s.sheetKeys()
	}
	if s.onlooking() {
		return nil
	}
	choices := s.choices()
	keys := slices.Concat(s.cursorKeys(choices), s.choiceKeys(choices))
	if s.held != uno.NoCard || s.offering {
		return append(keys, front.Press("cancel", s.reset, "esc"))
	}
	if !s.toAct() && s.lit() != 0 {
		keys = append(keys, front.Press("jump in", func() { s.pick(slices.Index(s.hand, s.view.Top)) }, "j"))
	}
	if jump := (uno.Move{Action: uno.Play, Card: s.view.Top, Extras: uno.Extras{Calls: true}}); !s.toAct() && s.mayMove() && s.view.Allows(jump) {
		keys = append(keys, front.Press("jump in and call", func() { s.play(jump) }, "u"))
	}
	if s.toAct() {
		keys = append(keys, front.Press("hint", s.askHint, "tab"))
	}
	if len(choices) > 0 {
		keys = append(keys, front.UpDown("cards or buttons", func(int) { s.onButtons = !s.onButtons }))
	}
	if s.view.Target > 0 {
		scores := front.Press("scores", s.consultSheet, "s")
		scores.Minor = true
		keys = append(keys, scores)
	}
	return append(keys, s.explainingKey())
}

func (s *scene) cursorKeys(choices []choice) []front.Key {
	if s.onButtons && len(choices) > 0 {
		keys := s.bar.Keys(buttonsOf(choices))
		keys[1].Does = choices[s.bar.Focus].does
		if len(choices) == 1 {
			keys[0] = front.LeftRight("cards", func(int) { s.onButtons = false })
		}
		return keys
	}
	verb := "play"
	if s.offering {
		verb = "offer"
	} else if s.view.Givable() != 0 {
		verb = "give"
	}
	keys := []front.Key{
		front.LeftRight("choose", func(by int) { s.cursor = (s.cursor + by + len(s.hand)) % len(s.hand) }),
		front.Press(verb, func() { s.pick(s.cursor) }, "enter", "space"),
	}
	if !s.toAct() && s.lit() == 0 {
		keys[0].Label, keys[1].Label = "", ""
	}
	return keys
}

func (s *scene) choiceKeys(choices []choice) []front.Key {
	var keys []front.Key
	for i, c := range choices {
		key := front.Press(c.does, c.Press, c.key)
		if s.naming() {
			// One entry stands for the four colours, so that none is left out of a narrow footer.
			key.Label, key.Does = "", "colour"
			if i == s.bar.Focus {
				key.Label = "r y g b"
			}
		}
		keys = append(keys, key)
	}
	return keys
}

// explainingKey lets the rules say why a move's key does not work just now.
func (s *scene) explainingKey() front.Key {
	moves := map[string]uno.Move{
		"d": {Action: uno.Draw}, "p": {Action: uno.Pass}, "a": {Action: uno.Accept}, "c": {Action: uno.Challenge},
		"u": {Action: uno.Call}, "k": {Action: uno.Catch}, "x": {Action: uno.Exchange, Card: s.hand[s.cursor]},
	}
	if s.view.Allows(moves["k"]) {
		moves["c"] = moves["k"] // the key that people try first, when no challenge needs it
	}
	return front.Key{Presses: slices.Collect(maps.Keys(moves)), Do: func(press string) { s.play(moves[press]) }}
}

// askHint shows the coach's move, and puts the cursor on it.
func (s *scene) askHint() {
	s.controls.Hint(func(hint front.Report) {
		move, _ := s.view.Parse(hint.Move)
		if i := slices.IndexFunc(s.choices(), func(c choice) bool { return c.move == move || c.key == "x" && move.Action == uno.Exchange }); i >= 0 {
			s.onButtons, s.bar.Focus = true, i
		} else if i := slices.Index(s.hand, move.Card); i >= 0 {
			s.onButtons, s.cursor = false, i
		}
	})
}
