package page

import (
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// A held card is one of the viewer's. Pressing it makes a move or opens a choice, or it cannot be pressed.
type held struct {
	card        uno.Card
	id, from    string
	move, opens string
	// first is set on the first card that can be pressed.
	first bool
}

// cardID tells the copies of a card apart. The last copy is always the one to come or go.
func cardID(card uno.Card, nth int) string { return id(card.String(), nth) }

func (s *scene) heldCards() []held {
	hand := &s.View.Hand
	cards, first := make([]held, 0, hand.Len()), true
	arrived, from := s.arrivals()
	for card := range hand.Kinds().All {
		h := held{card: card}
		if h.move, h.opens = s.use(card); arrived.Has(card) {
			h.from = from
		}
		for nth := range hand.Count(card.Set()) {
			h.id, h.first = cardID(card, nth), first && h.usable()
			cards, first = append(cards, h), first && !h.first
		}
	}
	return cards
}

func (h held) usable() bool { return h.move != "" || h.opens != "" }

// use gives the move that a card makes, or else the dialog that it opens, or neither.
func (s *scene) use(card uno.Card) (move, opens string) {
	v, play := &s.View, uno.Move{Action: uno.Play, Card: card}
	switch {
	case !s.seated() || s.mustChoose():
	case v.Givable().Has(card):
		move = uno.Move{Action: uno.Give, Card: card}.String()
	case !v.Playable().Has(card):
	case s.needsChoice(card):
		opens = choiceID(card)
	case v.Swaps(card):
		move = play.Swapping(v.After(v.Seat)).String()
	default:
		move = play.String()
	}
	return move, opens
}

// arrivals gives the cards that last came to the hand, and the element that they came from.
func (s *scene) arrivals() (cards uno.Set, from string) {
	for i := len(s.Events) - 1; i >= 0; i-- {
		switch e := &s.Events[i]; {
		case e.Kind == uno.Rotated:
			return e.Cards.Kinds(), seatID(s.View.Before(s.Seat))
		case e.Seat == s.Seat && (e.Kind == uno.Dealt || e.Kind == uno.Drew):
			return e.Cards.Kinds(), drawPile
		case e.Seat == s.Seat && (e.Kind == uno.Swapped || e.Kind == uno.Gave):
			return e.Cards.Kinds(), seatID(e.Target)
		case e.Target == s.Seat && e.Kind == uno.Swapped:
			return e.Cards.Kinds(), seatID(e.Seat)
		case e.Target == s.Seat && e.Kind == uno.Gave:
			return e.Card.Set(), seatID(e.Seat)
		}
	}
	return 0, ""
}

// bluffs reports whether the viewer could play a card now, but only as a bluff.
func (s *scene) bluffs(card uno.Card) bool {
	return card == uno.WildDrawFour && s.toAct() && s.View.Playable().Has(card) && s.View.WouldBluff()
}

func (s *scene) cardLabel(card uno.Card) msg.Message {
	if s.bluffs(card) {
		return text.WouldBluff
	}
	return card.Name()
}
