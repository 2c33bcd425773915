package bingo

import "strconv"

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds.
const (
	Started EventKind = "start"   // Count cards, playing for Pattern
	Called  EventKind = "call"    // Ball, the Count-th, with its Clue
	Clued   EventKind = "clue"    // the Clue of the Count-th ball, which is yet to be called
	Checked EventKind = "check"   // the caller's Check of card Count against Pattern, and any Ball that completed it
	Chosen  EventKind = "pattern" // play is now for Pattern
	Claimed EventKind = "claim"   // Seat makes a Good claim to Pattern or not; the Check is theirs alone
	Ended   EventKind = "end"     // after Count calls, with the Winners if cards are on screens
)

// An Event is something that happened in a game.
type Event struct {
	Kind        EventKind
	Seat, Count int
	Ball, Clue  string
	Pattern     Pattern
	Check       *Check
	Good        bool
	Winners     []int // seats
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }

// move is the exact form of the move that made the event.
func (e Event) move() string {
	switch e.Kind {
	case Called:
		return "roll"
	case Checked:
		return "check " + strconv.Itoa(e.Count)
	case Chosen:
		return "pattern " + string(e.Pattern)
	}
	return e.Type()
}

// Witness implements game.State. Only the claimant is shown the card behind a claim.
func (*State) Witness(seat int, e Event) Event {
	if e.Kind == Claimed && e.Seat != seat {
		e.Check = nil
	}
	return e
}
