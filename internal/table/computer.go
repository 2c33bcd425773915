package table

import "fmt"

// A Decision is a move that a computer player has chosen and not yet made.
type Decision struct {
	request Request
	table   uint64 // the serial number of the table that it was made at
}

// ComputerToMove reports whether play is waiting for a computer player.
func (t *Table[V, E]) ComputerToMove() bool {
	actors := t.state.Actors()
	return len(actors) > 0 && !t.seats[actors[0]].IsPerson()
}

// Think prepares the thinking of the computer player whose turn it is. The
// function that it returns does not touch the table, so it may run on another
// goroutine; it must finish before Think is called again.
func (t *Table[V, E]) Think() func() Decision {
	seat, at := t.state.Actors()[0], len(t.log)
	bot, view, events := t.bots[seat], t.state.View(seat), t.news(seat, &t.heard[seat])
	return func() Decision {
		return Decision{Request{Seat: seat, Move: bot.Move(view, events), At: at}, t.serial}
	}
}

// Owns reports whether a decision was made at this table, in the position that it is in now.
func (t *Table[V, E]) Owns(d Decision) bool { return d.table == t.serial && d.request.At == len(t.log) }

// Carry makes the move that a computer player decided on.
func (t *Table[V, E]) Carry(d Decision) error {
	if err := t.apply(d.request); err != nil {
		return fmt.Errorf("the computer's move %q was refused: %w", d.request.Move, err)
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
