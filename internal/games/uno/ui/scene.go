package ui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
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
	// held is a card that is waiting for its colour, or for a player to swap hands with.
	held uno.Card
	// offering is set while a card is being picked for an exchange.
	offering bool

	sheet     sheetState
	handsSeen int // how many lines of the score sheet have been shown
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
	if slices.ContainsFunc(frame.Reports, endsHand) && len(view.Sheet) > s.handsSeen && !frame.Replay {
		s.sheet, s.handsSeen = handEnded, len(view.Sheet)
		if frame.Apart {
			s.controls.After(sheetTime, s.putSheetAway)
		}
	}
	s.reset()
}

// reset closes any open choice, and puts the cursor where Enter does something sensible.
func (s *scene) reset() {
	v := &s.view
	s.held, s.offering, s.bar.Focus = uno.NoCard, false, 0
	s.cursor = max(0, min(s.cursor, len(s.hand)-1))
	keepsABluff := v.Drawn == uno.WildDrawFour && v.WouldBluff()
	s.onButtons = len(s.choices()) > 0 && (s.lit() == 0 || keepsABluff || v.Allows(uno.Move{Action: uno.Catch}))
	if s.naming() {
		s.bar.Focus = s.longestColour()
	}
	s.cursorToLit()
}

func (s *scene) cursorToLit() {
	if i := slices.IndexFunc(s.hand, s.lit().Has); i >= 0 {
		s.cursor = i
	}
}

// mayMove reports whether a person is playing the seat on show, in turn or not.
func (s *scene) mayMove() bool { return s.to.Plays() && !s.to.Replay }

func (s *scene) onlooking() bool { return s.view.Seat == game.Onlooker }

func (s *scene) toAct() bool { return s.mayMove() && s.view.ToAct() }

// lit is the set of cards that stand out, because they can be picked now.
func (s *scene) lit() uno.Set {
	switch {
	case !s.mayMove():
		return 0
	case s.offering:
		return s.view.Offerable()
	case s.held != uno.NoCard:
		return s.held.Set()
	}
	return choosable(&s.view.View)
}

func (s *scene) Status() paint.Text {
	switch {
	case s.view.Over():
		return s.logs[s.view.Seat].verdict
	case s.sheet == handEnded:
		return paint.Format("{} Press Enter for the next hand.", s.logs[s.view.Seat].verdict)
	case s.sheet == consulted:
		return nil
	case s.held == uno.WildDrawFour && s.view.WouldBluff():
		return paint.Format("{} Name a colour, or press Esc to think again.", paint.Orange.Bold("This is a bluff!"))
	case s.held.IsWild():
		return paint.Default.Bold("Which colour?")
	case s.held != uno.NoCard:
		return paint.Default.Bold("Swap hands with whom?")
	case s.offering:
		return paint.Format("Pick the card to offer for a {} one.", colourName(s.view.Colour))
	}
	return advice(&s.view.View, s.to)
}

func (s *scene) play(m uno.Move) { s.controls.Play(m.String()) }

// pick does with a card of the hand whatever the moment calls for.
func (s *scene) pick(i int) {
	v, card := &s.view, s.hand[i]
	s.cursor, s.onButtons, s.held = i, false, uno.NoCard
	play := uno.Move{Action: uno.Play, Card: card}
	switch {
	case s.offering:
		s.play(uno.Move{Action: uno.Exchange, Card: card})
	case v.Givable() != 0:
		s.play(uno.Move{Action: uno.Give, Card: card})
	case !s.lit().Has(card):
		s.play(play) // for the rules to say why not
	case card.IsWild():
		s.held, s.onButtons, s.bar.Focus = card, true, s.longestColour()
	case !v.Swaps(card):
		s.play(play)
	case v.Seats == 2 || len(s.hand) == 1:
		s.play(play.Swapping(v.After(v.Seat)))
	default:
		s.held, s.onButtons, s.bar.Focus = card, true, 0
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
