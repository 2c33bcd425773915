package uno

import "slices"

// goOut ends the hand with a seat's last card, which is still drawn for.
func (h *Hand) goOut(winner int) {
	if h.Top == WildDrawFour {
		h.penalise(h.After(winner), wildDrawFourPenalty)
	} else if h.Top.Rank() == DrawTwo {
		h.penalise(h.After(winner), drawTwoPenalty)
	}
	for _, points := range h.finish() {
		h.score += points
	}
	h.winners[winner] = true
	h.tell(Event{Kind: Won, Seat: winner, Count: h.score})
}

// stall ends a hand that nobody can finish: the fewest points win, and nobody scores.
func (h *Hand) stall() {
	h.tell(Event{Kind: Stalled})
	points := h.finish()
	fewest := slices.Min(points[:h.Seats])
	equals := 0
	for seat := range h.Seats {
		if h.winners[seat] = points[seat] == fewest; h.winners[seat] {
			equals++
		}
	}
	for seat := range h.Seats {
		if h.winners[seat] {
			h.tell(Event{Kind: Won, Seat: seat, Shared: equals > 1})
		}
	}
}

// finish lays every hand on the table and returns what each is worth.
func (h *Hand) finish() (points [MaxSeats]int) {
	h.Phase, h.Owed, h.Offer = Finished, 0, NoCard
	for seat := range h.Seats {
		if h.Counts[seat] > 0 {
			points[seat] = h.held[seat].Points()
			h.tell(Event{Kind: CardsLeft, Seat: seat, Cards: h.held[seat], Count: points[seat]})
		}
	}
	return points
}
