package uno

import "slices"

// sortedDeck is every card, to be copied and shuffled.
var sortedDeck = func() [DeckSize]Card {
	deck := Deck()
	return [DeckSize]Card(deck.List())
}()

// clear empties the table for a new hand under the same rules.
func (h *Hand) clear(first int) {
	h.Public = Public{Rules: h.Rules, Seats: h.Seats, Turn: first, Direction: 1}
	h.held, h.lent, h.winners, h.passes, h.moves, h.score = [MaxSeats]Cards{}, 0, 0, 0, 0, 0
}

// deal shuffles a whole deck, deals it and opens play.
func (h *Hand) deal(first int) {
	h.clear(first)
	h.pile, h.DrawPile = sortedDeck, DeckSize
	h.shuffler.Shuffle(h.pile[:])
	for seat := range h.Seats {
		h.DrawPile -= HandSize
		h.held[seat], h.Counts[seat] = CardsOf(h.pile[h.DrawPile:][:HandSize]...), HandSize
	}
	h.open()
}

// lay sets out a checked setup and opens play.
func (h *Hand) lay(s Setup) {
	h.clear(*s.First)
	for seat, cards := range s.Hands {
		for _, card := range cards {
			h.handTo(seat, card)
		}
	}
	h.Discards = copy(h.discards[:], s.Discard)
	h.DrawPile = copy(h.pile[:], s.Draw)
	slices.Reverse(h.pile[:h.DrawPile])
	if s.Top != NoCard {
		h.show(s.Top, s.Colour)
	}
	h.open()
}

// open tells of the deal and, if no card is on top yet, turns one, which takes effect.
func (h *Hand) open() {
	for seat := range h.Seats {
		h.tell(Event{Kind: Dealt, Seat: seat, Count: int(h.Counts[seat]), Cards: h.held[seat]})
	}
	turned := NoCard
	if h.Top == NoCard {
		turned = h.turnOpeningCard()
	}
	if Reverse.Set().Has(turned) {
		h.Turn = h.Before(h.Turn)
	}
	h.tell(Event{Kind: Opened, Seat: h.Turn, Card: h.Top, Colour: h.Colour})
	switch {
	case turned == Wild:
		h.Phase = Naming
	case Reverse.Set().Has(turned):
		h.reverse(h.Seats)
	case Actions.Has(turned):
		if h.Owed = penaltyOf(turned); h.Owed > 0 {
			h.pay()
		} else {
			h.skip()
		}
	}
}

// turnOpeningCard turns cards until one may open, sending the others to the
// bottom of the pile. The pile must hold such a card.
func (h *Hand) turnOpeningCard() Card {
	for !h.openers().Has(h.pile[h.DrawPile-1]) {
		refused := h.pile[h.DrawPile-1]
		copy(h.pile[1:h.DrawPile], h.pile[:])
		h.pile[0] = refused
	}
	h.DrawPile--
	h.show(h.pile[h.DrawPile], NoColour)
	return h.Top
}

// A Guess is one way that the cards hidden from a seat might lie.
type Guess struct {
	Hands [MaxSeats]Cards
	// Rest holds the draw pile and then the discards under the top card.
	Rest [DeckSize]Card
	// Bluffed says whether a Wild Draw Four that is being answered was a bluff.
	Bluffed bool
}

// Suppose makes the hand one that a view and a guess describe, for a search to play out.
// It ends when anybody next goes out, even under PlayOn.
func (h *Hand) Suppose(v *View, g *Guess, shuffler Shuffler) {
	h.Public, h.held, h.drawn, h.bluffed = v.Public, g.Hands, v.Drawn, g.Bluffed
	h.held[v.Seat], h.On = v.Hand, v.On&^PlayOn
	copy(h.pile[:v.DrawPile], g.Rest[:])
	copy(h.discards[:v.Discards], g.Rest[v.DrawPile:])
	h.lent, h.winners, h.passes, h.moves, h.score, h.shuffler, h.listener = 0, 0, 0, 0, 0, shuffler, nil
}
