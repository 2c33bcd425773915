package screen

import (
	"slices"

	"parlour/internal/front/ui"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

func (s *scene) Keys() []ui.Key {
	if s.Holding() {
		return s.sheetKeys()
	}
	if len(s.hand) == 0 { // An onlooker, or somebody who is out.
		return nil
	}
	choices := s.choices()
	keys := append(s.cursorKeys(choices), s.choiceKeys(choices)...)
	if s.held != uno.NoCard || s.offering {
		return append(keys, ui.Press(msg.New("cancel"), s.reset, "esc"))
	}
	if !s.toAct() && s.lit() != 0 {
		keys = append(keys, ui.Press(msg.New("jump in"), func() { s.pick(slices.Index(s.hand, s.view.Top)) }, "j"))
	}
	if jump := (uno.Move{Action: uno.Play, Card: s.view.Top, Extras: uno.Extras{Calls: true}}); !s.toAct() && s.mayMove() && s.view.Allows(jump) {
		keys = append(keys, ui.Press(msg.New("jump in and call"), func() { s.play(jump) }, "u"))
	}
	if s.toAct() {
		keys = append(keys, ui.Press(msg.New("advice::hint"), s.askHint, "tab"))
	}
	if len(choices) > 0 {
		keys = append(keys, ui.UpDown(msg.New("cards or buttons"), func(int) { s.onButtons = !s.onButtons }))
	}
	if s.view.Target > 0 {
		scores := ui.Press(msg.New("scores"), s.consultSheet, "s")
		scores.Minor = true
		keys = append(keys, scores)
	}
	return append(keys, ui.Key{Presses: movePresses, Do: s.tryAnyway})
}

func (s *scene) cursorKeys(choices []choice) []ui.Key {
	if s.onButtons && len(choices) > 0 {
		keys := s.bar.Keys(s.buttons(choices))
		keys[1].Does = choices[s.bar.Focus].does
		if len(choices) == 1 {
			keys[0] = ui.LeftRight(msg.New("cards"), func(int) { s.onButtons = false })
		}
		return keys
	}
	verb := msg.New("play")
	if s.offering {
		verb = msg.New("offer")
	} else if s.view.Givable() != 0 {
		verb = msg.New("give")
	}
	keys := []ui.Key{
		ui.LeftRight(msg.New("choose"), func(by int) { s.cursor = (s.cursor + by + len(s.hand)) % len(s.hand) }),
		ui.Press(verb, func() { s.pick(s.cursor) }, "enter", "space"),
	}
	if !s.toAct() && s.lit() == 0 {
		keys[0].Label, keys[1].Label = msg.Message{}, msg.Message{}
	}
	return keys
}

func (s *scene) choiceKeys(choices []choice) []ui.Key {
	keys := make([]ui.Key, 0, len(choices))
	for i, button := range s.buttons(choices) {
		key := ui.Press(choices[i].does, button.Press, choices[i].key)
		if s.naming() {
			// One entry stands for the four colours, so that none is left out of a narrow footer.
			key.Label, key.Does = msg.Message{}, msg.New("colour")
			if i == s.bar.Focus {
				key.Label = msg.Raw("r y g b")
			}
		}
		keys = append(keys, key)
	}
	return keys
}

var movePresses = []string{"k", "d", "p", "a", "c", "u", "x"}

// tryAnyway lets the rules say why a move's key does not work just now.
func (s *scene) tryAnyway(press string) {
	move := uno.Move{Action: uno.Exchange, Card: s.hand[s.cursor]}
	if catch := (uno.Move{Action: uno.Catch}); press == "c" && s.view.Allows(catch) {
		move = catch // People try that key first, and no challenge needs it.
	} else if i := slices.IndexFunc(plainChoices, func(c choice) bool { return c.key == press }); i >= 0 {
		move = plainChoices[i].move
	}
	s.play(move)
}

// askHint shows the coach's move, and puts the cursor on it.
func (s *scene) askHint() {
	s.controls.Hint(func(hint string) {
		move, _ := s.view.Parse(hint)
		if i := slices.IndexFunc(s.choices(), func(c choice) bool { return c.move == move || c.key == "x" && move.Action == uno.Exchange }); i >= 0 {
			s.onButtons, s.bar.Focus = true, i
		} else if i := slices.Index(s.hand, move.Card); i >= 0 {
			s.onButtons, s.cursor = false, i
		}
	})
}
