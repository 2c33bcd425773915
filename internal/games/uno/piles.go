package uno

// A Shuffler puts cards in a random order. It is the only luck in a hand once
// the cards are dealt.
type Shuffler interface {
	Shuffle(cards []Card)
}

func (h *Hand) handTo(seat int, card Card) {
	h.held[seat].Add(card)
	h.Counts[seat]++
}

func (h *Hand) takeFrom(seat int, card Card) {
	h.held[seat].Remove(card)
	h.Counts[seat]--
}

func (h *Hand) discard(card Card, named Colour) {
	h.discards[h.Discards] = h.Top
	h.Discards++
	h.show(card, named)
}

// show puts a card on top, in its own colour or the one named.
func (h *Hand) show(card Card, named Colour) {
	h.Top, h.Colour = card, max(card.Colour(), named)
	h.Matching = Matches(card, h.Colour)
}

// drawCard moves one card to a seat. There must be one to draw.
func (h *Hand) drawCard(seat int) Card {
	if h.DrawPile == 0 {
		h.reshuffle()
	}
	h.DrawPile--
	card := h.pile[h.DrawPile]
	h.handTo(seat, card)
	h.Called &^= only(seat) // A call lapses when the hand grows.
	return card
}

// penalise makes a seat draw, or draw what there is if cards run short.
func (h *Hand) penalise(seat, count int) {
	before := h.held[seat]
	for range min(count, h.DrawPile+h.Discards) {
		h.drawCard(seat)
	}
	if h.listener != nil {
		h.tellDrawn(seat, &before, true)
	}
}

func (h *Hand) tellDrawn(seat int, before *Cards, penalty bool) {
	drawn := h.held[seat]
	drawn.RemoveAll(before)
	h.listener(Event{Kind: Drew, Seat: seat, Count: drawn.Len(), Cards: drawn, Penalty: penalty})
}

func (h *Hand) reshuffle() {
	h.DrawPile, h.Discards = copy(h.pile[:], h.discards[:h.Discards]), 0
	h.shuffler.Shuffle(h.pile[:h.DrawPile])
	h.tell(Event{Kind: Reshuffled, Count: h.DrawPile})
}
