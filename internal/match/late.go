package match

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/store"
)

// Admit gives one more person a seat at a table, after the others, if the game can take them now. It returns
// their seat, or else game.Onlooker. The game is then as if they had been dealt in, and is to be saved under a new ID.
func (m *Match) Admit(name string) int {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Latecomer == nil {
		return nobody
	}
	record, seat := m.record, len(m.people)
	if record.Setup = m.Latecomer(); record.Setup == nil {
		return nobody
	}
	record.ID, record.Seats, record.Moves = "", slices.Insert(slices.Clone(record.Seats), seat, game.People(name)...), slices.Clone(record.Moves)
	for i, move := range record.Moves {
		if move.Seat >= seat {
			record.Moves[i].Seat++
		}
	}
	wider, err := m.reopen(record)
	if err != nil {
		return nobody
	}
	if d := m.decision; d != nil && d.seat >= seat { // Their coming holds nobody up.
		d.seat++
	}
	m.course, m.saved, m.people = wider, store.Unsaved, append(slices.Clip(m.people), Person{})
	m.changed.Raise()
	return seat
}
