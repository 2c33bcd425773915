package ui

import (
	"maps"
	"slices"

	"parlour/internal/front"
	"parlour/internal/paint"
	"parlour/internal/prose"
	"parlour/internal/uno"
)

// scene is UNO in full screen.
type scene struct {
	controls front.Controls
	view     uno.MatchView
	to       front.Audience
	hand     []uno.Card
	logs     map[int]*log // by seat, since people who share a keyboard do not share secrets

	// revealed holds every seat's view, in the replay of a finished game.
	revealed []uno.MatchView

	cursor    int // in the hand
	bar       front.ButtonBar
	onButtons bool
	// wild is a card that is waiting for its colour.
	wild uno.Card
	// offering is set while a card is being picked for an exchange.
	offering bool
}

func newScene(controls front.Controls) front.Stage[uno.MatchView] {
	return &scene{controls: controls, logs: map[int]*log{}}
}

func (s *scene) Show(view uno.MatchView, frame front.Frame) {
	s.view, s.to, s.hand = view, frame.Audience, view.Hand.List()
	if s.logs[view.Seat] == nil {
		s.logs[view.Seat] = &log{}
	}
	s.logs[view.Seat].add(frame)
	s.reset()
}

// reset closes any open choice, and puts the cursor where Enter does something sensible.
func (s *scene) reset() {
	s.wild, s.offering, s.bar.Focus = uno.NoCard, false, 0
	s.cursor = max(0, min(s.cursor, len(s.hand)-1))
	s.onButtons = s.toAct() && (s.lit() == 0 || s.view.Allows(uno.Move{Action: uno.Pass}))
	s.cursorToLit()
}

func (s *scene) cursorToLit() {
	if i := slices.IndexFunc(s.hand, s.lit().Has); i >= 0 {
		s.cursor = i
	}
}

func (s *scene) toAct() bool {
	return s.view.ToAct() && s.to.Seats[s.view.Seat].IsPerson() && !s.to.Replay
}

// lit is the set of cards that stand out, because they can be picked now.
func (s *scene) lit() uno.Set {
	switch {
	case !s.toAct():
		return 0
	case s.offering:
		return s.view.Offerable()
	case s.wild != uno.NoCard:
		return s.wild.Set()
	}
	return choosable(&s.view.View)
}

func (s *scene) Status() paint.Text {
	switch {
	case s.view.Over():
		return s.logs[s.view.Seat].verdict
	case s.wild == uno.WildDrawFour && s.view.WouldBluff():
		return paint.Format("{} Name a colour, or press Esc to think again.", paint.Orange.Bold("This is a bluff!"))
	case s.wild != uno.NoCard:
		return paint.Default.Bold("Which colour?")
	case s.offering:
		return paint.Format("Pick the card to offer for a {} one.", colourName(s.view.Colour))
	}
	return advice(&s.view.View, s.to)
}

func (s *scene) play(m uno.Move) { s.controls.Play(m.String()) }

// pick does with a card of the hand whatever the moment calls for.
func (s *scene) pick(i int) {
	card := s.hand[i]
	s.cursor, s.onButtons, s.wild = i, false, uno.NoCard
	switch {
	case s.offering:
		s.play(uno.Move{Action: uno.Exchange, Card: card})
	case s.view.Phase == uno.Giving:
		s.play(uno.Move{Action: uno.Give, Card: card})
	case card.IsWild() && s.lit().Has(card):
		s.wild, s.onButtons, s.bar.Focus = card, true, s.longestColour()
	default:
		s.play(uno.Move{Action: uno.Play, Card: card})
	}
}

func (s *scene) longestColour() int {
	longest, colours := 0, uno.Colours()
	for i, colour := range colours {
		if s.view.Hand.Count(colour.Set()) > s.view.Hand.Count(colours[longest].Set()) {
			longest = i
		}
	}
	return longest
}

func (s *scene) startOffer() {
	s.offering, s.onButtons, s.bar.Focus = true, false, 0
	s.cursorToLit()
}

// A choice is a button with a key of its own.
type choice struct {
	front.Button
	key, does string
}

func (s *scene) choices() []choice {
	var choices []choice
	add := func(key, does, label string, colour paint.Colour, press func()) {
		choices = append(choices, choice{front.Button{Label: label, Colour: colour, Press: press}, key, does})
	}
	addMove := func(key, label string, colour paint.Colour, action uno.Action) {
		if move := (uno.Move{Action: action}); s.view.Allows(move) {
			add(key, action.String(), label, colour, func() { s.play(move) })
		}
	}
	switch {
	case !s.toAct():
	case s.wild != uno.NoCard:
		for _, colour := range uno.Colours() {
			move := uno.Move{Action: uno.Play, Card: s.wild, Colour: colour}
			add(colour.String(), colour.Name(), prose.Capital(colour.Name()), inkOf(colour), func() { s.play(move) })
		}
	case s.offering:
		add("x", "cancel", "Cancel", paint.Accent, s.reset)
	default:
		addMove("d", "Draw a card", paint.Accent, uno.Draw)
		addMove("p", "Pass", paint.Accent, uno.Pass)
		addMove("a", "Accept", paint.Accent, uno.Accept)
		addMove("c", "Challenge", paint.Orange, uno.Challenge)
		if s.view.Offerable() != 0 {
			add("x", "exchange", "Exchange", paint.Orange, s.startOffer)
		}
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
	choices := s.choices()
	var keys []front.Key
	if s.onButtons && len(choices) > 0 {
		keys = s.bar.Keys(buttonsOf(choices))
		keys[1].Does = choices[s.bar.Focus].does
		if len(choices) == 1 {
			keys[0] = front.LeftRight("cards", func(int) { s.onButtons = false })
		}
	} else {
		keys = []front.Key{
			front.LeftRight("choose", func(by int) { s.cursor = (s.cursor + by + len(s.hand)) % len(s.hand) }),
			front.Press(s.pickVerb(), func() { s.pick(s.cursor) }, "enter", "space"),
		}
	}
	if !s.toAct() {
		keys[0].Label, keys[1].Label = "", ""
	}
	for _, c := range choices {
		key := front.Press(c.does, c.Press, c.key)
		if s.wild != uno.NoCard {
			// One entry stands for the four colours, so that none is left out of a narrow footer.
			key.Label, key.Does = "", "colour"
			if c.key == choices[s.bar.Focus].key {
				key.Label = "r y g b"
			}
		}
		keys = append(keys, key)
	}
	switch {
	case s.wild != uno.NoCard, s.offering:
		keys = append(keys, front.Press("cancel", s.reset, "esc"))
	case len(choices) > 0:
		keys = append(keys, front.UpDown("cards or buttons", func(int) { s.onButtons = !s.onButtons }))
	}
	return append(keys, s.explainingKeys()...)
}

func (s *scene) pickVerb() string {
	switch {
	case s.offering:
		return "offer"
	case s.view.Givable() != 0:
		return "give"
	}
	return "play"
}

// explainingKeys lets the rules say why a move's key does not work just now.
func (s *scene) explainingKeys() []front.Key {
	if s.wild != uno.NoCard || s.offering {
		return nil
	}
	moves := map[string]uno.Move{
		"d": {Action: uno.Draw}, "p": {Action: uno.Pass}, "a": {Action: uno.Accept}, "c": {Action: uno.Challenge},
		"x": {Action: uno.Exchange, Card: s.hand[s.cursor]},
	}
	return []front.Key{{Presses: slices.Collect(maps.Keys(moves)), Do: func(press string) { s.play(moves[press]) }}}
}
