package match

import (
	"context"
	"errors"
	"slices"
	"time"

	"parlour/internal/game"
)

// A game that has an Aside is played in several windows at once, perhaps by several programs, which meet only in the store.
// Each looks there this often for the others' moves: quickly once it has guests, and otherwise at leisure.
const (
	quickLook = 20 * time.Millisecond
	slowLook  = 500 * time.Millisecond
)

func (m *Match) isShared() bool { return m.Aside != nil && m.owner != nil }

// nextLook is when to look in the store, or nil for never.
func (m *Match) nextLook() <-chan time.Time {
	m.mu.Lock()
	defer m.mu.Unlock()
	switch {
	case !m.isShared():
		return nil
	case len(m.record.Seats) > len(m.Seats):
		return time.After(quickLook)
	}
	return time.After(slowLook)
}

// absorb takes in the moves of other windows up to a count, without playing the game afresh, and reports whether it could.
func (m *Match) absorb(ctx context.Context, count int) bool {
	if !m.isShared() || m.saved != len(m.record.Moves) {
		return false
	}
	news, seats := m.news(), m.record.Seats
	moves, _ := m.owner.MovesBetween(ctx, m.record.ID, m.saved, count)
	_ = m.repeat(moves)
	if m.saved = len(m.record.Moves); m.news() != news || !slices.Equal(seats, m.record.Seats) {
		m.changed.Raise()
	}
	return m.saved == count
}

// makeAndSave has a move made, and saves it. In a shared game it does so again if another window gets in between.
func (m *Match) makeAndSave(ctx context.Context, move func() error) error {
	const tries = 10
	for range tries {
		if m.isShared() {
			m.stale(ctx) // for the moves that it absorbs
		}
		if err := move(); err != nil {
			return err
		} else if err = m.save(ctx); !errors.Is(err, ErrMovedOn) || !m.isShared() {
			return err
		}
	}
	return ErrMovedOn
}

// spoilt reports whether a move that was meant for when the game had had some moves is no longer as it was meant.
func (m *Match) spoilt(move game.Move, at int) bool {
	if m.Aside == nil || at < 0 || at > len(m.record.Moves) {
		return at != len(m.record.Moves)
	}
	return !m.Aside(move) && slices.ContainsFunc(m.record.Moves[at:], func(since game.Move) bool { return !m.Aside(since) })
}
