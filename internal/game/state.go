// Package game is the contract between a game and everything else: its rules
// (State), its description (Spec), its options (Option) and what a viewer is given (Frame).
//
// Moves cross it as text, in the notation that players type and saved games keep.
package game

import "parlour/internal/msg"

// A View is what one seat may know of a position. It shares no memory with the State that it came from.
type View interface {
	Over() bool
	// JSON and Result are the protocol's view and, once the game is over, its result.
	JSON(to Viewer) ([]byte, error)
	Result() ([]byte, error)
	// Standing is how the game stands for the viewer, in the few facts that Text.Summary needs.
	// It is JSON, and it is stored: its fields must keep their meaning.
	Standing(to Viewer) ([]byte, error)
	// Outcome is what a finished game adds to the viewer's statistics.
	Outcome(to Viewer) Outcome
}

// An Event is something that happened in a game.
type Event interface {
	// Type and JSON are its name in the protocol, and an object that holds its facts.
	Type() string
	JSON(to Viewer) ([]byte, error)
}

// A Move is one seat's action, with the luck that it met.
type Move struct {
	Seat int    `json:"seat"`
	Text string `json:"move"`
	// Chance holds what chance decided during the move, such as the order of a
	// reshuffled pile, so that a game can be replayed without its seed.
	Chance []string `json:"chance,omitempty"`
}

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
	// It refuses with a msg.Message, and then nothing has changed.
	Apply(move Move) (Move, []E, error)
	// View returns what a seat may know.
	View(seat int) V
	// Witness returns as much of an event as a seat may know. One with no Type is left out of its frames.
	Witness(seat int, event E) E
}

// Refusals that every game shares.
var (
	ErrOver         = msg.New("The game is over.")
	ErrNotYourTurn  = msg.New("It is not your turn.")
	ErrOnlyWatching = msg.New("You are watching this game, not playing it.")
)

// IncompleteError refuses a move that lacks only its last word. A front end
// that can hold a conversation asks Question and adds the answer to Start.
type IncompleteError struct {
	msg.Message
	Start    string
	Question msg.Message
	Answers  []string // that complete the move
}
