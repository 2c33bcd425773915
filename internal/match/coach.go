package match

import (
	"cmp"
	"context"
	"errors"

	"parlour/internal/game"
	"parlour/internal/store"
)

// ErrNoCoach is Advise's error in a game that has none. There, a topic's name may be a move.
var ErrNoCoach = errors.New("this game has no coach")

// Advise asks the game's coach on a seat's behalf. It may be slow, but holds nobody else up.
func (m *Match) Advise(ctx context.Context, seat int, topic game.Topic) (advice []game.Advice, err error) {
	coach, now, record := m.consult(seat)
	if coach == nil {
		return nil, ErrNoCoach
	} else if seat == game.Onlooker {
		return nil, game.ErrOnlyWatching
	}
	ended := m.pool.Do(ctx, func() {
		if topic == game.Review {
			advice, err = m.review(coach, now, record)
		} else {
			advice, err = coach.Hint(now)
		}
	})
	return advice, cmp.Or(ended, err)
}

func (m *Match) consult(seat int) (game.Coach, game.Frame, store.Game) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.Coach, m.frame(m.viewer(seat), 0), m.record
}

// review plays the game again to find what the person saw, which spares every match keeping a view for each move.
func (m *Match) review(coach game.Coach, now game.Frame, record store.Game) ([]game.Advice, error) {
	replay := Replay{Match: m, record: record, viewer: now.Viewer}
	var moments []game.Moment
	for i, move := range record.Moves {
		if move.Seat == now.Seat && now.Plays() {
			before, err := replay.Frame(i, NoEvents)
			if err != nil {
				return nil, err
			}
			moments = append(moments, game.Moment{Before: before, Move: move.Text})
		}
	}
	return coach.Review(now, moments)
}
