package line

import (
	"context"

	"parlour/internal/room"
)

// follow catches up with a shared table.
func (s *session) follow() error {
	change, err := s.round.Follow()
	s.untold = max(s.untold, change)
	return err
}

// tell sends a reply, made fit for whatever has happened at a shared table meanwhile.
func (s *session) tell(r reply) error {
	if s.round.Place != nil {
		r.seat = s.round.Focus()
	}
	switch change := s.untold; {
	case change == room.Dealt && r.outcome != left && r.outcome != refused:
		r.outcome = opened
	case change == room.Dealt:
		s.encoder.forget()
	case change == room.Moved && r.outcome == heard:
		r.outcome = woken
	}
	s.untold = room.Nothing
	return s.encoder.encode(s.round, r)
}

// wait returns when a shared table has something to tell, or never will.
func (s *session) wait(ctx context.Context) error {
	for s.untold == room.Nothing && s.round.Place.State.Stage != room.Closed {
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-s.visit.Changed():
		}
		if err := s.follow(); err != nil {
			return err
		}
	}
	return nil
}
