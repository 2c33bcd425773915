package bot

import (
	"math"

	"parlour/internal/games/uno"
)

// memory is what an attentive player gathers from the events of a match.
type memory struct {
	seats, own int
	out        uno.Seats
	reversed   bool
	hands      [uno.MaxSeats]inkling
	// discards holds the cards seen to go under the top one since the last shuffle.
	discards    uno.Cards
	top, before face
	// drawing is set from a seat's draw until it is known what became of the card.
	drawing bool
	// threatened is set from the play of a penalty until it is settled.
	threatened bool

	habits [uno.MaxSeats]habits
	scores [uno.MaxSeats]int
	// between is set between the hands of a match, when a deal is not a new game.
	between bool
}

type face struct {
	card   uno.Card
	colour uno.Colour
}

func (f face) matches() uno.Set { return uno.Matches(f.card, f.colour) }

// habits is how a player has been seen to behave.
type habits struct {
	caught, cleared     int  // challenges of their Wild Draw Fours
	challenges, accepts int  // their answers to other people's
	hoards              bool // they have drawn while holding a wild card
}

// bluffing is how often the player bluffs when they could, given how often most would.
func (h habits) bluffing(usual float64) float64 {
	return math.Ldexp(usual+float64(h.caught)/2, -2*h.cleared)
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
		if hand.ruleOut(m.unplayed(e.Seat)); drawing {
			hand.keptNewest()
		}
	case uno.Skipped:
		m.threatened = false
	case uno.Reversed:
		m.reversed = !m.reversed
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

// after returns the seat that follows another.
func (m *memory) after(seat int) int {
	table := uno.Public{Seats: m.seats, Direction: 1, Out: m.out}
	if m.reversed {
		return table.Before(seat)
	}
	return table.After(seat)
}

// unplayed is what a seat that puts no card down is taken not to hold.
func (m *memory) unplayed(seat int) uno.Set {
	matching := m.top.matches()
	if m.habits[seat].hoards {
		return matching &^ uno.Wilds
	}
	return matching
}

func (m *memory) played(e uno.Event, justDrawn bool) {
	next := &m.hands[m.after(e.Seat)]
	s := step{
		deed: chose, on: m.top, fitting: m.top.matches(), card: e.Card, named: e.Colour,
		nextHolds: uint8(next.count + next.known.Len()), nextLacks: next.seemsToLack,
	}
	if justDrawn || e.Jumped || m.threatened {
		s.deed = showed
	}
	m.threatened = e.Card == uno.WildDrawFour || e.Card.Rank() == uno.DrawTwo
	if expected := m.hands[e.Seat].lose(s, justDrawn); !expected && e.Card.IsWild() {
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
	hand.note(step{deed: heldBack, fitting: m.top.matches()})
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
	m.threatened = false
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
		from.ruleOut(m.top.matches())
		from.lose(step{deed: lacked, fitting: m.top.matches(), card: e.Card}, false)
		from.gain(1, uno.CardsOf(e.Card), 0)
	case uno.CannotGive:
		from.ruleOut(e.Colour.Set())
		from.note(step{deed: lacked, fitting: e.Colour.Set()})
	case uno.Gave:
		from.lose(step{card: e.Card}, false)
		to.lose(step{card: e.Cards.Kinds().First()}, false)
		from.gain(1, e.Cards, 0)
		to.gain(1, uno.CardsOf(e.Card), 0)
	case uno.Swapped:
		*from, *to = *to, *from
	case uno.Rotated:
		for seat := e.Target; seat != e.Seat; seat = m.after(seat) {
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
