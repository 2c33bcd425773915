package bingo

import "strconv"

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds. A Ball is "" for a seat that may not know it.
const (
	Started  EventKind = "start"   // Count cards, playing for Pattern
	Begun    EventKind = "round"   // round number Count, whose own name is any Text, playing for Pattern
	Called   EventKind = "call"    // Ball, the Count-th, with its Clue
	Clued    EventKind = "clue"    // the Clue of the Count-th ball, which is yet to be called
	Shown    EventKind = "show"    // Ball, the Count-th, is no longer kept back
	Undone   EventKind = "undo"    // Ball, the Count-th, is taken back
	Checked  EventKind = "check"   // the caller's Check of card Count against Pattern, and any Ball that completed it
	Chosen   EventKind = "pattern" // play is now for Pattern, whose prize is any Text
	Offered  EventKind = "prize"   // the prize for Pattern is Text
	Claimed  EventKind = "claim"   // Seat makes a Good claim to Pattern or not, perhaps too Late; any Check is theirs alone
	Added    EventKind = "add"     // Count more books, numbered from First
	Named    EventKind = "winner"  // book number Count is Text's
	Switched EventKind = "switch"  // by the move Text
	Ended    EventKind = "end"     // after Count calls, with the Winners if all cards are on screens
)

// An Event is something that happened in a game.
type Event struct {
	Kind               EventKind
	Seat, Count, First int
	Ball, Clue, Text   string
	Pattern            Pattern
	Check              *Check
	Good, Late         bool
	Winners            []int // seats

	// withheld is set if it would give away a word that only the caller may know, and riddle if one that no holder may.
	withheld, riddle bool
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }

// move is the exact form of the caller's move that made the event.
func (e Event) move(verb string) string {
	switch e.Kind {
	case Checked, Added:
		return verb + " " + strconv.Itoa(e.Count)
	case Named:
		return verb + " " + strconv.Itoa(e.Count) + " " + e.Text
	case Chosen:
		return verb + " " + string(e.Pattern)
	case Offered:
		return verb + " " + e.Text
	case Switched:
		return e.Text
	}
	return verb
}

// Witness implements game.State. Only the claimant is shown the card behind a claim, and not if it would answer clues for them.
// Beside cards on paper, the holders are told only of the claims and checks that are good.
func (s *State) Witness(seat int, e Event) Event {
	holds := s.holdsCard(seat)
	hidden := seat != s.Caller() && e.withheld || holds && e.riddle
	switch {
	case e.Kind == Claimed && holds && e.Seat != seat && !e.Good && !s.rules.OnScreens:
		return Event{}
	case e.Kind == Claimed && (e.Seat != seat || hidden):
		e.Check = nil
	case e.Kind == Checked && (hidden || holds && !e.Check.Wins()), e.Kind == Shown && hidden, holds && (e.Kind == Added || e.Kind == Named):
		return Event{}
	case hidden:
		e.Ball = ""
	}
	return e
}
