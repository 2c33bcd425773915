package table

import (
	"slices"

	"parlour/internal/game"
)

// A Past is all that one person's seat has seen and done.
type Past[V game.View, E game.Event] struct {
	Events  []E
	Moments []Moment[V]
	Now     V
}

// A Moment is a move, with what the person who made it could see.
type Moment[V game.View] struct {
	// Number is the move's, counted from 1, and Events how many came before it.
	Number, Events int
	View           V
	Move           string
}

// Past returns a seat's past. It shares nothing that the table will change.
func (t *Table[V, E]) Past(seat int) Past[V, E] {
	return Past[V, E]{Events: t.news(seat, map[int]int{}), Moments: slices.Clip(t.moments[seat]), Now: t.state.View(seat)}
}
