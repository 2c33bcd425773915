package party

import (
	"slices"

	"parlour/internal/games/bingo/cards"
)

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds.
const (
	Started EventKind = "start"   // Count cards, playing for Pattern
	Called  EventKind = "call"    // Ball, the Count-th, with its Clue
	Clued   EventKind = "clue"    // the Clue of the Count-th ball, which is yet to be called
	Checked EventKind = "check"   // the Check of card Count, against Pattern
	Chosen  EventKind = "pattern" // play is now for Pattern
	Claimed EventKind = "claim"   // in a hall, the holder of card Count makes a Good claim or not; the Check is theirs alone
	Ended   EventKind = "end"     // after Count calls, and in a hall with some Winners
)

// An Event is something that happened at a party.
type Event struct {
	Kind       EventKind
	Ball, Clue string
	Count      int
	Pattern    Pattern
	Check      *Check
	Good       bool
	Winners    []int // seats
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }

// View is what the room can see: not the balls to come, nor any card but the one being checked.
type View struct {
	Kind  cards.Kind
	Title string
	Shape Shape
	Cards int
	// Board lists every ball, and Called those that have come, in order.
	Board, Called []string
	Clue          string // of the last ball
	HasClues      bool
	Pattern       Pattern
	Check         *Check
	// Winners lists the checked cards that had the pattern first.
	Winners []int
	Ended   bool
}

// Over implements game.View.
func (v View) Over() bool { return v.Ended }

// View implements game.State.
func (p *Party) View(int) View {
	v := View{
		Kind: p.setup.Kind, Title: p.setup.Title, Shape: p.setup.shape(), Cards: len(p.setup.Cards),
		Board: p.setup.Board(), Called: slices.Clone(p.setup.Balls[:p.called]), Pattern: p.pattern, Check: p.check, Ended: p.ended,
		HasClues: len(p.setup.Clues) > 0, Winners: p.winners(),
	}
	if p.called > 0 {
		v.Clue = p.setup.Clues[p.setup.Balls[p.called-1]]
	}
	return v
}

// Witness implements game.State. Events hold only what has been called, checked or asked for.
func (*Party) Witness(_ int, e Event) Event { return e }
