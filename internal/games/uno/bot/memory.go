package bot

import "parlour/internal/games/uno"

// memory is what an attentive player gathers from the events of a match.
type memory struct {
	seats, own int
	out        uno.Seats
	hands      [uno.MaxSeats]inkling
	// discards holds the cards seen to go under the top one since the last shuffle.
	discards    uno.Cards
	top, before face
	// drawing is set from a seat's draw until it is known what became of the card.
	drawing bool

	habits [uno.MaxSeats]habits
	scores [uno.MaxSeats]int
	// between is set between the hands of a match, when a deal is not a new game.
	between bool
}

type face struct {
	card   uno.Card
	colour uno.Colour
}

// habits is how a player has been seen to behave.
type habits struct {
	caught, cleared     int  // challenges of their Wild Draw Fours
	challenges, accepts int  // their answers to other people's
	hoards              bool // they have drawn while holding a wild card
}

func (m *memory) observe(e uno.Event) {
	drawing := m.drawing
	m.drawing = drawing && (e.Kind == uno.Called || e.Kind == uno.Reshuffled)
	hand := &m.hands[e.Seat]
	switch e.Kind {
	case uno.Dealt:
		m.dealt(e)
	case uno.Opened:
		m.top = face{e.Card, e.Colour}
	case uno.Named:
		m.top.colour = e.Colour
	case uno.Played:
		m.played(e, drawing)
	case uno.Drew:
		m.drew(e)
	case uno.Passed:
		hand.ruleOut(m.unplayed(e.Seat))
	case uno.WentOut:
		m.out |= 1 << e.Seat
	case uno.Reshuffled:
		m.discards = uno.Cards{}
	case uno.Accepted, uno.Challenged:
		m.answered(e)
	case uno.HandOver:
		m.between = true
		copy(m.scores[:], e.Scores)
	default:
		m.traded(e)
		if (e.Kind == uno.Swapped || e.Kind == uno.Rotated) && e.Cards.Len() > 0 {
			m.hands[m.own].see(e.Cards)
		}
	}
}

func (m *memory) dealt(e uno.Event) {
	if e.Seat == 0 {
		fresh := memory{}
		if m.between {
			fresh.habits, fresh.scores = m.habits, m.scores
		}
		*m = fresh
	}
	if m.seats++; e.Cards.Len() > 0 {
		m.own = e.Seat
	}
	m.hands[e.Seat].gain(e.Count, e.Cards, 0)
}

// unplayed is what a seat that puts no card down is taken not to hold.
func (m *memory) unplayed(seat int) uno.Set {
	matching := uno.Matches(m.top.card, m.top.colour)
	if m.habits[seat].hoards {
		return matching &^ uno.Wilds
	}
	return matching
}

func (m *memory) played(e uno.Event, justDrawn bool) {
	if expected := m.hands[e.Seat].lose(e.Card, justDrawn); !expected && e.Card.IsWild() {
		m.habits[e.Seat].hoards = true
	}
	m.discards.Add(m.top.card)
	m.before, m.top = m.top, face{e.Card, max(e.Colour, e.Card.Colour())}
	if e.Card.IsWild() || m.top.colour != m.before.colour {
		m.hands[e.Seat].chose = m.top.colour
	}
}

func (m *memory) drew(e uno.Event) {
	hand := &m.hands[e.Seat]
	if e.Penalty {
		hand.gain(e.Count, e.Cards, 0)
		hand.seemsToLack = 0
		return
	}
	if hand.chose == m.top.colour {
		hand.chose = uno.NoColour
	}
	unplayed := m.unplayed(e.Seat)
	hand.ruleOut(unplayed)
	hand.gain(e.Count, e.Cards, unplayed) // all but the last, when drawing to a match
	hand.seemsToLack, m.drawing = unplayed, true
}

func (m *memory) answered(e uno.Event) {
	if e.Kind == uno.Accepted {
		if m.top.card == uno.WildDrawFour {
			m.habits[e.Seat].accepts++
		}
		return
	}
	m.habits[e.Seat].challenges++
	if e.Bluff {
		m.habits[e.Target].caught++
	} else {
		m.habits[e.Target].cleared++
	}
	if e.Cards.Len() > 0 {
		// Cards drawn for a missed call since the Wild Draw Four are not shown.
		hand := &m.hands[e.Target]
		unshown := hand.count + hand.known.Len() - e.Cards.Len()
		hand.see(e.Cards)
		hand.gain(unshown, uno.Cards{}, 0)
	}
}

// traded follows cards from hand to hand.
func (m *memory) traded(e uno.Event) {
	from, to := &m.hands[e.Seat], &m.hands[e.Target]
	switch e.Kind {
	case uno.Offered:
		from.ruleOut(uno.Matches(m.top.card, m.top.colour))
		from.lose(e.Card, false)
		from.gain(1, uno.CardsOf(e.Card), 0)
	case uno.CannotGive:
		from.ruleOut(e.Colour.Set())
	case uno.Gave:
		from.lose(e.Card, false)
		to.lose(e.Cards.Kinds().First(), false)
		from.gain(1, e.Cards, 0)
		to.gain(1, uno.CardsOf(e.Card), 0)
	case uno.Swapped:
		*from, *to = *to, *from
	case uno.Rotated:
		table := uno.Public{Seats: m.seats, Direction: 1, Out: m.out}
		if table.After(e.Seat) != e.Target {
			table.Direction = -1
		}
		for seat := e.Target; seat != e.Seat; seat = table.After(seat) {
			*from, m.hands[seat] = m.hands[seat], *from
		}
	}
}

func (m *memory) lacks(v *uno.View) lack {
	lacks := lack{next: m.hands[v.After(v.Seat)].seemsToLack}
	if partnerNearlyOut(v) {
		lacks.partner = m.hands[v.Partner(v.Seat)].chose
	}
	return lacks
}

// unseen returns the cards whose place the seat does not know.
func (m *memory) unseen(v *uno.View) uno.Cards {
	unseen := uno.Deck()
	unseen.Remove(v.Top)
	unseen.RemoveAll(&v.Hand)
	unseen.RemoveAll(&m.discards)
	for seat := range v.Seats {
		if seat != v.Seat {
			unseen.RemoveAll(&m.hands[seat].known)
		}
	}
	return unseen
}
