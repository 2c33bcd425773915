package uno

import (
	"math/bits"
	"slices"

	"parlour/internal/game"
)

// A Phase is the decision that play is waiting for.
type Phase uint8

// The phases.
const (
	Playing   Phase = iota // an ordinary turn
	Drawn                  // a playable card was just drawn
	Answering              // a penalty is to be accepted, challenged or passed on
	Giving                 // an exchange is to be answered
	Naming                 // an opening Wild needs its colour
	Finished
)

// Seats is a set of seats.
type Seats uint16

// Has reports whether the set holds a seat.
func (s Seats) Has(seat int) bool { return s&only(seat) != 0 }

// Len counts them.
func (s Seats) Len() int { return bits.OnesCount16(uint16(s)) }

// First is the lowest of them. There must be one.
func (s Seats) First() int { return bits.TrailingZeros16(uint16(s)) }

func only(seat int) Seats { return 1 << (seat & 15) }

// Public is what everyone at the table can see.
type Public struct {
	Seats     int
	Turn      int // the seat that play is waiting for
	Direction int // 1 or -1
	Owed      int // the cards of a pending penalty
	DrawPile  int
	Discards  int // under the top card
	// Matching is the set of cards that may go on the top card.
	Matching Set

	Rules
	Phase         Phase
	Top           Card
	Colour        Colour
	Offer         Card // in the Giving phase
	Exchanged     bool // an exchange has been tried this turn
	Challengeable bool // in the Answering phase
	Called        Seats
	Exposed       Seats // whoever can be caught for not calling
	Out           Seats // whoever has left the turn order, under PlayOn
	Counts        [MaxSeats]uint8
	// Places holds each seat's, from 1, under PlayOn. It is 0 until that is settled.
	Places [MaxSeats]uint8
}

// After returns the seat that follows another in the direction of play.
func (p *Public) After(seat int) int { return p.step(seat, p.Direction) }

// Before returns the seat that another follows.
func (p *Public) Before(seat int) int { return p.step(seat, -p.Direction) }

func (p *Public) step(seat, by int) int {
	for {
		if seat = p.wrap(seat + by); p.Out>>(seat&15)&1 == 0 {
			return seat
		}
	}
}

// Left counts the seats that are still in the turn order.
func (p *Public) Left() int { return p.Seats - p.Out.Len() }

// Partner returns the seat opposite another, which under Partners is its team's other half.
func (p *Public) Partner(seat int) int { return (seat + p.Seats/2) % p.Seats }

// Team is the set of seats that win when one does.
func (p *Public) Team(seat int) Seats {
	if p.Has(Partners) && seat != game.Onlooker {
		return only(seat) | only(p.Partner(seat))
	}
	return only(seat)
}

// wrap takes a seat one step off either end round to the other, with no branch to mispredict.
func (p *Public) wrap(seat int) int {
	const sign = bits.UintSize - 1
	seat += p.Seats & (seat >> sign)
	return seat & ((seat - p.Seats) >> sign)
}

// Matches is the set of cards that may go on a top card and colour.
func Matches(top Card, colour Colour) Set { return colour.Set() | top.OfItsRank() | Wilds }

// CanDraw reports whether there is a card to draw, if need be after a reshuffle.
func (p *Public) CanDraw() bool { return p.DrawPile+p.Discards > 0 }

// View is what one seat knows of a hand in play. Which moves are legal is
// worked out from a View alone, so a refusal cannot give a secret away.
type View struct {
	Public
	Seat  int
	Hand  Cards
	Drawn Card // in the seat's own Drawn phase

	playable Set
}

// Others lists the other seats in the order that they play, and then any that have their places. For an onlooker that is all, from seat 0.
func (v *View) Others() []int {
	seats, seat := make([]int, 0, v.Seats), v.Seat
	if seat == game.Onlooker {
		seat = v.Before(0)
	}
	for range v.Left() {
		if seat = v.After(seat); seat != v.Seat && v.Places[seat] == 0 {
			seats = append(seats, seat)
		}
	}
	for _, seat := range v.Placed() {
		if seat != v.Seat {
			seats = append(seats, seat)
		}
	}
	return seats
}

// OthersIn is Others, less those who are out.
func (v *View) OthersIn() []int { return slices.DeleteFunc(v.Others(), v.Out.Has) }

// Placed lists the seats whose places are settled, the first out first.
func (p *Public) Placed() (seats []int) {
	for place := range uint8(MaxSeats) {
		if seat := slices.Index(p.Places[:], place+1); seat >= 0 {
			seats = append(seats, seat)
		}
	}
	return seats
}

// Lend returns what a seat may know. With Witness, it is where secrets are
// filtered. The view is only lent, to be read before the hand is next used:
// copying it for every move would halve the speed of a search.
func (h *Hand) Lend(seat int) *View {
	if h.lent != only(seat) {
		h.turnViewTo(seat)
	}
	return &h.view
}

func (h *Hand) turnViewTo(seat int) {
	held := &h.held[seat]
	h.Hand.copyFrom(held)
	h.lent, h.Seat, h.Drawn = only(seat), seat, NoCard
	switch {
	case h.Turn != seat:
		h.playable = held.Kinds() & h.jumpers()
	case h.Phase == Playing:
		h.playable = held.Kinds() & h.Matching
	case h.Phase == Drawn:
		h.Drawn, h.playable = h.drawn, h.drawn.Set()
	case h.Phase == Answering:
		h.playable = held.Kinds() & h.stackers()
	default:
		h.playable = 0
	}
}

// Witness returns as much of an event as a seat may know.
func Witness(seat int, e Event) Event {
	switch e.Kind {
	case Dealt, Drew, Challenged, Passed:
		if seat != e.Seat {
			e.Cards, e.Unplayable = Cards{}, false
		}
	case Swapped, Rotated:
		if e.Kind == Rotated && seat != game.Onlooker || seat == e.Seat || seat == e.Target {
			e.Cards = e.hands[seat]
		}
		e.hands = nil
	}
	return e
}
