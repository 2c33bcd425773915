package table

import (
	"errors"
	"fmt"
	"slices"

	"parlour/internal/game"
	"parlour/internal/prose"
)

const longestName = 40

// Log returns the moves made so far. The caller must not change them.
func (t *Table[V, E]) Log() []game.Move { return slices.Clip(t.log) }

// Restore gives a new table the names and the moves of a saved game.
func (t *Table[V, E]) Restore(seats []Seat, moves []game.Move) error {
	if !slices.EqualFunc(seats, t.seats, func(a, b Seat) bool { return a.Kind == b.Kind }) {
		return errors.New("its seats do not agree with its options")
	}
	for i, seat := range seats {
		name := []rune(prose.Clean(seat.Name))
		t.seats[i].Name, t.seats[i].Own = string(name[:min(len(name), longestName)]), seat.Own && seat.IsPerson()
	}
	return t.Repeat(moves)
}

// Repeat makes saved moves again, the computer's too, with the luck that they met.
func (t *Table[V, E]) Repeat(moves []game.Move) error {
	for _, saved := range moves {
		number := len(t.log) + 1
		if saved.Seat < 0 || saved.Seat >= len(t.seats) {
			return fmt.Errorf("move %d is by seat %d, which is not at the table", number, saved.Seat)
		}
		if err := t.record(saved); err != nil {
			return fmt.Errorf("move %d, %s, is refused: %s", number, prose.Quote(saved.Text), err.Error())
		}
		if !slices.Equal(t.log[number-1].Chance, saved.Chance) {
			return fmt.Errorf("the luck saved with move %d does not fit the game", number)
		}
	}
	return nil
}

// Recap makes each seat's news begin at its own last move, and an onlooker's at
// anybody's, which is enough to pick a game up from.
func (t *Table[V, E]) Recap() {
	for i, move := range t.log {
		t.told[move.Seat], t.told[game.Onlooker] = t.firstEvents[i], t.firstEvents[i]
	}
}

// Uncover stops hiding events from the seats, for looking back on a game that is over.
func (t *Table[V, E]) Uncover() { t.uncovered = true }
