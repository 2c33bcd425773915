package match

import (
	"context"
	"errors"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// tellOutsiders gives the last frame to each that is still playing.
func (m *Match) tellOutsiders() {
	for seat, s := range m.record.Seats {
		if !game.IsOutsider(s.Kind) {
			continue
		}
		thinker := m.thinkerAt(seat)
		if outsider, ok := thinker.Agent.(game.Outsider); ok {
			outsider.End(m.frame(m.viewer(seat), thinker.heard))
		}
	}
}

// takeover tells of an agent that has failed.
func (m *Match) takeover(name string, cause error) Notice {
	fault, ok := errors.AsType[game.Fault](cause)
	if !ok {
		return Warning(msg.New("{player} could not move, so a quicker player has taken over.").Str("player", name))
	}
	seater, _ := m.Kind.Options().Seater()
	notice := Warning(msg.Join(msg.Sentence(fault),
		msg.New("The computer, at {level}, plays for {player} until this game ends.").Str("level", seater.StandIn).Str("player", name)))
	notice.Frame = fault.Frame
	return notice
}

// Referee runs games of a kind that have no people, with no pauses and no saving.
func Referee(kind game.Kind) game.Referee {
	return func(ctx context.Context, opened game.Opened, decided func(seat int, began time.Time)) error {
		m := &Match{Kind: kind, course: newCourse(opened, store.Game{Seats: opened.Seats})}
		m.resetClock()
		for m.awaited() != nobody {
			began := time.Now()
			if err := m.think(ctx); err != nil {
				return err
			}
			decided(m.decision.seat, began)
			if err := m.act(ctx); err != nil {
				return err
			}
		}
		return nil
	}
}
