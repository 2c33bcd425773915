package table

import (
	"fmt"
	"slices"
)

// A Decision is what a computer player has chosen and not yet done.
type Decision struct {
	request Request
	table   uint64 // the serial number of the table that it was made at
}

// Declines reports whether the player lets a chance to act out of turn go by.
func (d Decision) Declines() bool { return d.request.Move == "" }

// nextComputer finds the computer player to ask. Those who may act out of turn
// come first, each once in a position.
func (t *Table[V, E]) nextComputer() (int, bool) {
	actors := t.state.Actors()
	if len(actors) == 0 {
		return 0, false
	}
	for _, seat := range actors[1:] {
		if !t.seats[seat].IsPerson() && !slices.Contains(t.declined, seat) {
			return seat, true
		}
	}
	return actors[0], !t.seats[actors[0]].IsPerson()
}

// ComputerToMove reports whether a computer player has a decision to make.
func (t *Table[V, E]) ComputerToMove() bool {
	_, found := t.nextComputer()
	return found
}

// PersonMayMove reports whether a person has a move, in turn or out of it.
func (t *Table[V, E]) PersonMayMove() bool {
	return slices.ContainsFunc(t.state.Actors(), func(seat int) bool { return t.seats[seat].IsPerson() })
}

// Think prepares the next computer player's thinking. The function that it
// returns does not touch the table, so it may run on another goroutine; it must
// finish before Think is called again.
func (t *Table[V, E]) Think() func() Decision {
	seat, _ := t.nextComputer()
	return t.ThinkFor(seat)
}

// ThinkFor is Think for a given seat, which may be a person's if it has a stand-in.
func (t *Table[V, E]) ThinkFor(seat int) func() Decision {
	at, serial := len(t.log), t.serial
	bot, view, events := t.bots[seat], t.state.View(seat), t.news(seat, t.heard)
	return func() Decision {
		return Decision{Request{Seat: seat, Move: bot.Move(view, events), At: at}, serial}
	}
}

// Carry does what a computer player decided, unless play has moved on since.
func (t *Table[V, E]) Carry(d Decision) error {
	switch {
	case d.table != t.serial || d.request.At != len(t.log):
	case d.Declines() && d.request.Seat != t.Awaited():
		t.declined = append(t.declined, d.request.Seat)
	default:
		if err := t.apply(d.request); err != nil {
			return fmt.Errorf("the computer's move %q was refused: %w", d.request.Move, err)
		}
	}
	return nil
}

// RunComputers lets the computer players move until a person is needed or the game ends.
func (t *Table[V, E]) RunComputers() error {
	for t.ComputerToMove() {
		if err := t.Carry(t.Think()()); err != nil {
			return err
		}
	}
	return nil
}
