// Package game is the small contract that every game's rules fulfil.
//
// Moves cross it as text, in the notation that players type and saved games
// keep. Views and events keep the game's own types.
package game

// A View is what one seat may know of a position. It shares no memory with the
// State that it came from.
type View interface {
	Over() bool
}

// An Event is something that happened in a game.
type Event interface {
	// Type names the kind of event in the JSON protocol.
	Type() string
}

// A Move is one seat's action, with the luck that it met.
type Move struct {
	Seat int    `json:"seat"`
	Text string `json:"move"`
	// Chance holds what chance decided during the move, such as the order of a
	// reshuffled pile, so that a game can be replayed without its seed.
	Chance []string `json:"chance,omitempty"`
}

// Onlooker stands for the seat of somebody who only watches. It has no moves, and knows only what all seats know.
const Onlooker = -1

// A State is a game in progress, secrets and all. Seats count from 0.
type State[V View, E Event] interface {
	// Opening tells how the game began.
	Opening() []E
	// Actors lists the seats that may move, starting with the one that play is
	// waiting for. It is empty once the game is over.
	Actors() []int
	// Legal lists a seat's moves, each once, apart from those with free text.
	Legal(seat int) []string
	// Apply makes a move and returns it in its exact form, with what happened.
	// Chance outcomes given with the move are used in place of fresh ones.
	// After an error nothing has changed.
	Apply(move Move) (Move, []E, error)
	// View returns what a seat may know.
	View(seat int) V
	// Witness returns as much of an event as a seat may know.
	Witness(seat int, event E) E
}

// A Bot is a computer player. It is given what a person in its seat would see.
type Bot[V View, E Event] interface {
	// Move chooses a move, given the events since it was last asked. A bot that
	// play is not waiting for may return "" to let its chance go by.
	Move(view V, events []E) string
}
