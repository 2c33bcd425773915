package page

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// longHand is the most cards that are sure to fit without scrolling.
const longHand = 12

// A hand is all that the viewer's cards are drawn from, so it need not be drawn again until it differs.
type hand struct {
	cards uno.Cards
	// owner is a name, or empty for "you".
	owner string
	// The cards that can be pressed are played, are given, or open a choice.
	plays, gives, opens uno.Set
	// swaps are played with the only other player.
	swaps uno.Set
	swap  uno.Swap
	// arrived are the latest cards to come, and from is the element that they came from.
	arrived uno.Set
	from    string
	// picking is set while play waits for a card.
	picking     bool
	hint, bluff uno.Card
}

func (s *scene) hand() hand {
	v := &s.View
	h := hand{cards: v.Hand, hint: s.hint.Card, bluff: s.bluff()}
	h.arrived, h.from = s.arrivals()
	if !s.IsYou(s.Seat) {
		h.owner = s.Seats[s.Seat].Name
	}
	if !s.seated() || s.mustChoose() {
		return h
	}
	h.picking, h.gives = v.ToAct(), v.Givable()
	for card := range v.Playable().All {
		switch {
		case s.needsChoice(card):
			h.opens |= card.Set()
		case v.Swaps(card):
			h.swaps, h.swap = h.swaps|card.Set(), uno.SwapWith(v.After(s.Seat))
		default:
			h.plays |= card.Set()
		}
	}
	return h
}

func (h *hand) usable() uno.Set { return h.plays | h.gives | h.opens | h.swaps }

// move is the one that pressing a card makes, if any.
func (h *hand) move(card uno.Card) string {
	switch play := (uno.Move{Action: uno.Play, Card: card}); {
	case h.plays.Has(card):
		return play.String()
	case h.swaps.Has(card):
		return play.Swapping(h.swap.Seat()).String()
	case h.gives.Has(card):
		return uno.Move{Action: uno.Give, Card: card}.String()
	}
	return ""
}

func (h *hand) title() msg.Message {
	if h.owner == "" {
		return msg.New("Your hand")
	}
	return msg.New("{player}'s hand").With("player", game.Seat{Name: h.owner}.Label())
}

// summary reads out the whole hand, since the Tab key passes over the cards that cannot be played.
func (h *hand) summary() msg.Message {
	return msg.Plural(h.cards.Len(), "{count} card: {cards}.", "{count} cards: {cards}.").With("cards", text.CardList(h.cards.List()))
}

func (h *hand) label(card uno.Card) msg.Message {
	if card == h.bluff {
		return text.WouldBluff
	}
	return card.Name()
}

// cardID tells the copies of a card apart. The last copy is always the one to come or go.
func cardID(card uno.Card, nth int) string { return id(card.String(), nth) }

// bluff is the card that the viewer could play now only as a bluff, if there is one.
func (s *scene) bluff() uno.Card {
	if s.toAct() && s.View.Playable().Has(uno.WildDrawFour) && s.View.WouldBluff() {
		return uno.WildDrawFour
	}
	return uno.NoCard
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
