package front

import (
	"parlour/internal/game"
	"parlour/internal/table"
)

// Table is the part of a table.Table that does not depend on its game's types.
type Table interface {
	Seats() []table.Seat
	Moves() int
	Over() bool
	Awaited() int
	Focus() int
	Legal(seat int) []string
	CheckSeat(seat int) error
	CheckAt(at int) error
	Play(table.Request) error

	ComputerToMove() bool
	PersonMayMove() bool
	Think() func() table.Decision
	ThinkFor(seat int) func() table.Decision
	Carry(table.Decision) error

	Log() []game.Move
	Restore(seats []table.Seat, moves []game.Move) error
	Repeat(moves []game.Move) error
	Recap()
}

// A Round is one game in progress, joined to its game's face.
type Round struct {
	Table
	presenter
	// Friendly is set for a round that does not belong in the statistics.
	Friendly bool
	// SameView is set if every seat sees the same, so that a keyboard can change hands with nothing to hide.
	SameView bool
	// Printout, if set, is what the round puts on paper. Such a round is saved before its first move.
	Printout Printout
}

// A Printout is something to print from a browser.
type Printout interface {
	HTML(id string) ([]byte, error)
}

// presenter is the part of a Round that does depend on its game's types.
type presenter interface {
	// Look returns a seat's frame, and shows it on the round's scene if it has one.
	Look(seat int) Frame
	// Peek returns a seat's position without telling it anything.
	Peek(seat int) Position
	// Stage gives the round a scene.
	Stage(Controls) Scene
	// Watch makes the round one to watch rather than play, with or without its secrets.
	Watch(open bool)
	// Consult prepares a question for the game's coach. It returns nil if there is no coach.
	Consult(topic Topic, seat int) Advice
}

// A Face is how a game shows its views and events.
type Face[V game.View, E game.Event] struct {
	// Tell puts an event into words, once for all front ends.
	Tell     func(E, Audience) Report
	Describe func(V, Audience) Position
	NewStage func(Controls) Stage[V]
	Coach    Coach[V, E] // nil if the game has none
	// Apart is set when each person has a keyboard of their own.
	Apart bool
}

// NewRound joins a table to its game's face. This is where the game's types end.
func NewRound[V game.View, E game.Event](t *table.Table[V, E], face Face[V, E]) *Round {
	return &Round{Table: t, presenter: &typed[V, E]{table: t, face: face}}
}

type typed[V game.View, E game.Event] struct {
	table        *table.Table[V, E]
	face         Face[V, E]
	stage        Stage[V]
	replay, open bool
}

func (t *typed[V, E]) audience(seat int) Audience {
	return Audience{Seat: seat, Seats: t.table.Seats(), Replay: t.replay, Open: t.open, Apart: t.face.Apart}
}

func (t *typed[V, E]) Look(seat int) Frame {
	sight, audience := t.table.Look(seat), t.audience(seat)
	frame := Frame{
		Audience: audience,
		Position: t.face.Describe(sight.View, audience),
		Legal:    sight.Legal,
		Over:     sight.View.Over(),
	}
	for i, event := range sight.Events {
		report := t.face.Tell(event, audience)
		report.Number, report.Type = sight.First+i, event.Type()
		frame.Reports = append(frame.Reports, report)
	}
	if t.stage != nil {
		t.stage.Show(sight.View, frame)
	}
	if revealer, ok := t.stage.(Revealer[V]); ok && t.open {
		views := make([]V, len(audience.Seats))
		for seat := range views {
			views[seat] = t.table.View(seat)
		}
		revealer.Reveal(views)
	}
	return frame
}

func (t *typed[V, E]) Peek(seat int) Position {
	return t.face.Describe(t.table.View(seat), t.audience(seat))
}

func (t *typed[V, E]) Stage(controls Controls) Scene {
	t.stage = t.face.NewStage(controls)
	return t.stage
}

func (t *typed[V, E]) Watch(open bool) {
	if t.replay, t.open = true, open; open {
		t.table.Uncover()
	}
}
