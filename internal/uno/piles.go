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
	h.Top, h.Colour = card, max(card.Colour(), named)
}

// drawCard moves one card to a seat. There must be one to draw.
func (h *Hand) drawCard(seat int) Card {
	if h.DrawPile == 0 {
		h.reshuffle()
	}
	h.DrawPile--
	card := h.pile[h.DrawPile]
	h.handTo(seat, card)
	return card
}

// penalise makes a seat draw, or draw what there is if cards run short.
func (h *Hand) penalise(seat, count int) {
	var drawn Cards
	count = min(count, h.DrawPile+h.Discards)
	for range count {
		drawn.Add(h.drawCard(seat))
	}
	h.tell(Event{Kind: Drew, Seat: seat, Count: count, Cards: drawn, Penalty: true})
}

func (h *Hand) reshuffle() {
	h.DrawPile, h.Discards = copy(h.pile[:], h.discards[:h.Discards]), 0
	h.shuffler.Shuffle(h.pile[:h.DrawPile])
	h.tell(Event{Kind: Reshuffled, Count: h.DrawPile})
}

// turnOpeningCard turns cards until a number shows, sending the others to the
// bottom of the pile. The pile must hold a number.
func (h *Hand) turnOpeningCard() {
	for !Numbers.Has(h.pile[h.DrawPile-1]) {
		refused := h.pile[h.DrawPile-1]
		copy(h.pile[1:h.DrawPile], h.pile[:])
		h.pile[0] = refused
	}
	h.DrawPile--
	h.Top = h.pile[h.DrawPile]
	h.Colour = h.Top.Colour()
}
