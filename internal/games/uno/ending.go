package uno

import "slices"

// goOut follows a seat's last card. If that ends the hand, it is still drawn for.
func (h *Hand) goOut(seat int) {
	winner, left := seat, h.Left()
	if h.Has(PlayOn) {
		h.Out, h.Called, h.Places[seat] = h.Out|only(seat), h.Called&^only(seat), uint8(h.Out.Len()+1)
		h.tell(Event{Kind: WentOut, Seat: seat, Count: int(h.Places[seat])})
		if left > 2 {
			h.takeEffect(h.Top, left)
			return
		}
		h.Places[h.After(seat)], winner = uint8(h.Seats), h.firstOut()
	}
	if penalty := penaltyOf(h.Top); penalty > 0 {
		h.penalise(h.After(seat), h.Owed+penalty)
	}
	h.winners = h.Team(winner)
	for seat, points := range h.finish() {
		if !h.winners.Has(seat) {
			h.score += points
		}
	}
	h.tell(h.Victory(Won, winner, h.score))
}

func (h *Hand) firstOut() int { return slices.Index(h.Places[:], 1) }

// Victory is the event in which a seat wins, with its partner if it has one.
func (p *Public) Victory(kind EventKind, seat, points int) Event {
	e := Event{Kind: kind, Seat: seat, Count: points}
	if p.Has(Partners) {
		e.Target, e.Partnered = p.Partner(seat), true
	}
	return e
}

// stall ends a hand that nobody can finish: unless somebody is out already, the fewest points win. Nobody scores.
func (h *Hand) stall() {
	h.tell(Event{Kind: Stalled})
	points := h.finish()
	if h.Has(Partners) {
		for seat := range h.Seats / 2 {
			points[seat] += points[h.Partner(seat)]
			points[h.Partner(seat)] = points[seat]
		}
	}
	fewest := slices.Min(points[:h.Seats])
	for seat := range h.Seats {
		if points[seat] == fewest {
			h.winners |= only(seat)
		}
	}
	if h.Has(PlayOn) {
		h.placeTheRest(&points)
		h.winners = only(h.firstOut())
	}
	for seat := range h.Seats {
		if h.winners.Has(seat) {
			h.tell(Event{Kind: Won, Seat: seat, Shared: h.winners != only(seat)})
		}
	}
}

// placeTheRest puts those who are still in behind those who are out: by their points, and then by their seats.
func (h *Hand) placeTheRest(points *[MaxSeats]int) {
	for place := h.Out.Len() + 1; place <= h.Seats; place++ {
		next := slices.Index(h.Places[:], 0)
		for seat := range h.Seats {
			if h.Places[seat] == 0 && points[seat] < points[next] {
				next = seat
			}
		}
		h.Places[next] = uint8(place)
	}
}

// finish lays every hand on the table and returns what each is worth.
func (h *Hand) finish() (points [MaxSeats]int) {
	h.Phase, h.Owed, h.Offer, h.Exposed = Finished, 0, NoCard, 0
	for seat := range h.Seats {
		if h.Counts[seat] > 0 {
			points[seat] = h.held[seat].Points()
			h.tell(Event{Kind: CardsLeft, Seat: seat, Cards: h.held[seat], Count: points[seat], Unscored: h.winners.Has(seat)})
		}
	}
	return points
}
