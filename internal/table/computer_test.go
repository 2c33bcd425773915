package table_test

import (
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/table"
)

// race is count with the third seat free to speak out of turn.
type race struct{ count }

func (r *race) Actors() []int { return append(r.count.Actors(), 2) }

// says is a computer player that always makes the same move.
type says string

func (s says) Move(view, []event) string { return string(s) }

func newRace(third says) *table.Table[view, event] {
	seats := []table.Seat{{Kind: table.Person}, {Kind: table.Person}, {Kind: "says"}}
	return table.New(&race{}, seats, map[int]game.Bot[view, event]{0: &counter{}, 2: third})
}

func TestAComputerPlayerIsAskedOnceInEachPositionToActOutOfTurn(t *testing.T) {
	tb := newRace("")
	for _, move := range []string{"1", "2"} {
		if !tb.ComputerToMove() || !tb.PersonMayMove() {
			t.Fatalf("before %s, both the computer and a person must have a chance", move)
		}
		if decision := tb.Think()(); !decision.Declines() || tb.Carry(decision) != nil || tb.ComputerToMove() {
			t.Fatalf("before %s, a chance that was let go is offered again", move)
		}
		if err := tb.Play(table.Request{Seat: tb.Focus(), Move: move, At: table.Anytime}); err != nil {
			t.Fatal(err)
		}
	}
}

func TestAStandInMovesUnlessThePersonGetsThereFirst(t *testing.T) {
	tb, other := newRace(""), newRace("")
	decision := tb.ThinkFor(0)()
	if err := other.Carry(decision); err != nil || other.Moves() != 0 {
		t.Errorf("a decision was carried out at another table (%v)", err)
	}
	for range 2 {
		if err := tb.Carry(decision); err != nil || tb.Moves() != 1 {
			t.Errorf("there have been %d moves, want 1 (%v)", tb.Moves(), err)
		}
	}
}

func TestAComputersIllegalMoveIsAFailure(t *testing.T) {
	if err := newRace("nine").RunComputers(); err == nil || !strings.Contains(err.Error(), `the computer's move "nine" was refused`) {
		t.Errorf("got %v", err)
	}
}
