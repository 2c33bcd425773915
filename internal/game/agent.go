package game

import (
	"context"
	"encoding/json"

	"parlour/internal/msg"
)

// An Agent moves without a person. It is given what a person in its seat would see.
type Agent interface {
	// Move chooses a move before the context ends. The frame's events are those since it last
	// chose one. An agent that play is not waiting for may return "" to let its chance go by.
	Move(ctx context.Context, frame Frame) (string, error)
}

// A Bot is a built-in computer player.
type Bot[V View, E Event] interface {
	Move(view V, events []E) string
}

// AgentOf makes an agent of a bot, which waits for a place in a pool if it is given one.
func AgentOf[V View, E Event](bot Bot[V, E], pool Pool) Agent { return builtIn[V, E]{bot, pool} }

type builtIn[V View, E Event] struct {
	bot  Bot[V, E]
	pool Pool
}

func (b builtIn[V, E]) Move(ctx context.Context, frame Frame) (move string, err error) {
	own := Narrow[V, E](frame)
	err = b.pool.Do(ctx, func() { move = b.bot.Move(own.View, own.Events) })
	return move, err
}

// A Pool bounds how many slow searches run at once. A nil one sets no bound.
type Pool chan struct{}

// Do works in the pool, unless the context ends while it is waiting for a place.
func (p Pool) Do(ctx context.Context, work func()) error {
	if p != nil {
		select {
		case p <- struct{}{}:
			defer func() { <-p }()
		case <-ctx.Done():
			return ctx.Err()
		}
	}
	work()
	return nil
}

// A Coach advises a person, from nothing but what their seat has seen. It may be slow, and may
// be asked from several goroutines. It refuses with a msg.Message.
type Coach interface {
	// Hint suggests a move. The frame holds every event.
	Hint(now Frame) ([]Advice, error)
	// Review looks back on the seat's own moves.
	Review(now Frame, moves []Moment) ([]Advice, error)
}

// A Moment is a move, with what the person who made it could see.
type Moment struct {
	// Before has no events, and its First counts those that came before the move.
	Before Frame
	Move   string
}

// A Topic is something to ask a coach, by the name of its command and of the events that answer it.
type Topic string

// The topics.
const (
	Hint   Topic = "hint"
	Review Topic = "review"
)

// Advice is one thing that a coach has to say.
type Advice struct {
	// Shorter says less than Text, and less again, for a screen with little room.
	Shorter []msg.Message
	Text    msg.Message
	// Move is the one spoken of, if any, and Facts the object that the protocol gives.
	Move  string
	Facts json.RawMessage
}
