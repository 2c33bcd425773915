package uno

import "slices"

// goOut ends the hand with a seat's last card, which is still drawn for.
func (h *Hand) goOut(winner int) {
	if penalty := penaltyOf(h.Top); penalty > 0 {
		h.penalise(h.After(winner), h.Owed+penalty)
	}
	for _, points := range h.finish() {
		h.score += points
	}
	h.winners = only(winner)
	h.tell(Event{Kind: Won, Seat: winner, Count: h.score})
}

// stall ends a hand that nobody can finish: the fewest points win, and nobody scores.
func (h *Hand) stall() {
	h.tell(Event{Kind: Stalled})
	points := h.finish()
	fewest := slices.Min(points[:h.Seats])
	for seat := range h.Seats {
		if points[seat] == fewest {
			h.winners |= only(seat)
		}
	}
	for seat := range h.Seats {
		if h.winners.Has(seat) {
			h.tell(Event{Kind: Won, Seat: seat, Shared: h.winners != only(seat)})
		}
	}
}

// finish lays every hand on the table and returns what each is worth.
func (h *Hand) finish() (points [MaxSeats]int) {
	h.Phase, h.Owed, h.Offer, h.Exposed = Finished, 0, NoCard, 0
	for seat := range h.Seats {
		if h.Counts[seat] > 0 {
			points[seat] = h.held[seat].Points()
			h.tell(Event{Kind: CardsLeft, Seat: seat, Cards: h.held[seat], Count: points[seat]})
		}
	}
	return points
}
