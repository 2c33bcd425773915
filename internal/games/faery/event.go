package faery

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds.
const (
	Started EventKind = "start" // Count balls to roll
	Freed   EventKind = "hit"   // Ball, the Count-th, cleared a cell
	Missed  EventKind = "miss"  // Ball, the Count-th, changed nothing
	Ended   EventKind = "prize" // Count cells were cleared
)

// An Event is something that happened in a game of Faery Bingo.
type Event struct {
	Kind  EventKind
	Ball  Ball
	Count int
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }
