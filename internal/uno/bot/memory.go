package bot

import "parlour/internal/uno"

// memory is what an attentive player gathers from the events of a hand.
type memory struct {
	// lacks holds, for each seat, cards that it has shown no sign of holding.
	lacks [uno.MaxSeats]uno.Set
	// matching is what may be played now, and matchedBefore what could be before the top card.
	matching, matchedBefore uno.Set
	// caught and cleared count the challenges of each seat's Wild Draw Fours.
	caught, cleared [uno.MaxSeats]int
}

func (m *memory) observe(e uno.Event) {
	switch e.Kind {
	case uno.Opened, uno.Played:
		top := uno.Public{Top: e.Card, Colour: max(e.Colour, e.Card.Colour())}
		m.matchedBefore, m.matching = m.matching, top.Matching()
	case uno.Drew:
		if e.Penalty {
			m.lacks[e.Seat] = 0
		} else {
			m.lacks[e.Seat] = m.matching
		}
	case uno.Offered:
		m.lacks[e.Seat] |= m.matching
	case uno.CannotGive:
		m.lacks[e.Seat] |= e.Colour.Set()
	case uno.Gave:
		m.lacks[e.Target] &^= e.Card.Set()
		m.lacks[e.Seat] &^= e.Cards.Kinds()
	case uno.Challenged:
		if e.Bluff {
			m.caught[e.Target]++
		} else {
			m.cleared[e.Target]++
		}
	}
}

// lacksColour reports whether a seat seems to hold no card of a colour.
func (m *memory) lacksColour(seat int, colour uno.Colour) bool {
	return colour.Set()&^m.lacks[seat] == 0
}
