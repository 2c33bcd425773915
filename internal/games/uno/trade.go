package uno

// offer begins an exchange. The card stays in its hand until one is given for it.
func (h *Hand) offer(card Card) {
	next := h.After(h.Turn)
	h.Exchanged = true
	h.tell(Event{Kind: Offered, Seat: h.Turn, Target: next, Card: card, Colour: h.Colour})
	if h.held[next].Kinds()&h.Colour.Set() == 0 {
		h.tell(Event{Kind: CannotGive, Seat: next, Target: h.Turn, Colour: h.Colour})
		return
	}
	h.Turn, h.Phase, h.Offer = next, Giving, card
}

func (h *Hand) give(card Card) {
	giver, offerer := h.Turn, h.Before(h.Turn)
	h.takeFrom(giver, card)
	h.handTo(offerer, card)
	h.takeFrom(offerer, h.Offer)
	h.handTo(giver, h.Offer)
	h.tell(Event{Kind: Gave, Seat: giver, Target: offerer, Card: card, Cards: CardsOf(h.Offer)})
	h.Turn, h.Phase, h.Offer = offerer, Playing, NoCard
}

func (h *Hand) swap(a, b int) {
	h.held[a], h.held[b] = h.held[b], h.held[a]
	h.Counts[a], h.Counts[b] = h.Counts[b], h.Counts[a]
}

func (h *Hand) swapHands(seat, other int) {
	h.swap(seat, other)
	h.handsMoved(Event{Kind: Swapped, Seat: seat, Target: other}, only(seat)|only(other))
}

// rotateHands passes every hand on in the direction of play.
func (h *Hand) rotateHands() {
	for seat := h.After(h.Turn); seat != h.Turn; seat = h.After(seat) {
		h.swap(h.Turn, seat)
	}
	h.handsMoved(Event{Kind: Rotated, Seat: h.Turn, Target: h.After(h.Turn)}, ^Seats(0))
}

// handsMoved tells of hands that have changed places. One that is received needs no call.
func (h *Hand) handsMoved(e Event, receivers Seats) {
	h.Called &^= receivers
	if h.listener == nil {
		return
	}
	e.hands = new(h.held)
	h.listener(e)
	for seat := range h.Seats {
		if receivers.Has(seat) && h.Counts[seat] == 1 && !h.Has(Calling) {
			h.listener(Event{Kind: Called, Seat: seat})
		}
	}
}
