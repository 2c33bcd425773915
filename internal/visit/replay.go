package visit

import "parlour/internal/front"

// A Replay steps through a saved game. Once the game is over it keeps no secrets.
type Replay struct {
	// Saved is the game as it stands, and Round the game at the move on show.
	Saved, Round *Round
}

// Replay opens a saved game before its first move.
func (v *Visit) Replay(id string) (*Replay, error) {
	saved, err := v.Load(id)
	if err != nil {
		return nil, err
	}
	r := &Replay{Saved: saved}
	return r, r.rewind()
}

func (r *Replay) rewind() error {
	round, err := r.Saved.visit.rebuild(r.Saved.record, 0)
	if err != nil {
		return err
	}
	round.Watch(r.Saved.Over())
	if r.Round != nil && r.Round.controls != nil {
		round.Stage(r.Round.controls)
	}
	r.Round = round
	return nil
}

// Seek goes to the position after some moves. Its frame tells of just the last of them.
func (r *Replay) Seek(moves int) (front.Frame, error) {
	moves = max(0, min(moves, r.Saved.Moves()))
	if moves <= r.Round.Moves() {
		if err := r.rewind(); err != nil {
			return front.Frame{}, err
		}
	}
	if moves > 0 {
		if _, err := r.advance(moves - 1); err != nil {
			return front.Frame{}, err
		}
	}
	return r.advance(moves)
}

func (r *Replay) advance(moves int) (front.Frame, error) {
	err := r.Round.Repeat(r.Saved.record.Moves[r.Round.Moves():moves])
	return r.Round.Look(r.Saved.owner()), err
}
