package match

import (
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
	ask := func() { advice, err = coach.Hint(now) }
	if topic == game.Review {
		ask = func() {
			var moves []game.Moment
			if moves, err = m.moments(now.Viewer, record); err == nil {
				advice, err = coach.Review(now, moves)
			}
		}
	}
	if ended := m.pool.Do(ctx, ask); ended != nil {
		return nil, ended
	}
	return advice, err
}

func (m *Match) consult(seat int) (game.Coach, game.Frame, store.Game) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.Coach, m.frame(m.viewer(seat), 0), m.record
}

// moments plays the game again to find them, which spares every match keeping a view for each move.
func (m *Match) moments(to game.Viewer, record store.Game) ([]game.Moment, error) {
	moves := record.Moves
	record.Moves = nil
	again, err := m.reopen(record)
	var moments []game.Moment
	for i := 0; err == nil && i < len(moves); i++ {
		if moves[i].Seat == to.Seat && to.Plays() {
			moments = append(moments, game.Moment{Before: again.frame(to, NoEvents), Move: moves[i].Text})
		}
		err = again.repeat(moves[i : i+1])
	}
	return moments, err
}
