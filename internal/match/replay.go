package match

import (
	"parlour/internal/game"
	"parlour/internal/store"
)

// A Replay steps through a match as it stood, from its owner's seat. If that was over, it keeps no secrets.
type Replay struct {
	// Match is the game, and Moves how many it had had.
	Match *Match
	Moves int

	record store.Game
	viewer game.Viewer
	shown  *course
}

// Replay looks back on the match.
func (m *Match) Replay() *Replay {
	record := m.Record()
	viewer := game.Viewer{Seat: OwnSeat(record.Seats), Seats: record.Seats, AtTable: m.Kind.AtTable(), Replay: true, Secrets: m.Status().Over}
	return &Replay{Match: m, Moves: len(record.Moves), record: record, viewer: viewer}
}

// Frame returns the position after some of the moves, with its events from number since on.
func (r *Replay) Frame(moves, since int) (game.Frame, error) {
	if r.shown == nil || moves < len(r.shown.record.Moves) {
		dealt := r.record
		dealt.Moves = nil
		shown, err := r.Match.reopen(dealt)
		if err != nil {
			return game.Frame{}, err
		}
		r.shown = shown
	}
	err := r.shown.repeat(r.record.Moves[len(r.shown.record.Moves):moves])
	return r.shown.frame(r.viewer, since), err
}
