package front

import (
	"parlour/internal/game"
	"parlour/internal/table"
)

// A Coach advises a person, from nothing but what their seat has seen.
type Coach[V game.View, E game.Event] interface {
	// Hint suggests a move.
	Hint(past table.Past[V, E], to Audience) ([]Report, error)
	// Review looks back on the person's decisions.
	Review(past table.Past[V, E], to Audience) ([]Report, error)
}

// A Topic is something to ask a coach, by the name of its command.
type Topic string

// The topics.
const (
	Hint   Topic = "hint"
	Review Topic = "review"
)

// Advice is a coach's work, which may be slow and may run on another goroutine.
// Its error is a sentence for the player.
type Advice func() ([]Report, error)

func (t *typed[V, E]) Consult(topic Topic, seat int) Advice {
	coach := t.face.Coach
	if coach == nil {
		return nil
	}
	if seat == game.Onlooker {
		return func() ([]Report, error) { return nil, ErrOnlyWatching }
	}
	past, audience := t.table.Past(seat), t.audience(seat)
	if topic == Review {
		return func() ([]Report, error) { return coach.Review(past, audience) }
	}
	return func() ([]Report, error) { return coach.Hint(past, audience) }
}
