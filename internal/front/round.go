package front

import (
	"parlour/internal/game"
	"parlour/internal/table"
)

// Table is the part of a table.Table that does not depend on its game's types.
type Table interface {
	Moves() int
	Over() bool
	Focus() int
	Legal(seat int) []string
	CheckSeat(seat int) error
	CheckAt(at int) error
	Play(table.Request) error
	ComputerToMove() bool
	Think() func() table.Decision
	Carry(table.Decision) error
	RunComputers() error
}

// A Round is one game in progress, as a front end holds it.
type Round struct {
	Table
	Game    *Game
	Options Options

	notices []Report
	look    func(seat int) Frame
	stage   func(Controls) Scene
}

// A Face is how a game shows its views and events.
type Face[V game.View, E game.Event] struct {
	// Tell puts an event into words, once for all front ends.
	Tell     func(E, Audience) Report
	Describe func(V, Audience) Position
	NewStage func(Controls) Stage[V]
}

// NewRound joins a table to its game's face. This is where the game's types end.
func NewRound[V game.View, E game.Event](t *table.Table[V, E], face Face[V, E]) *Round {
	var stage Stage[V]
	r := &Round{Table: t}
	r.stage = func(controls Controls) Scene {
		stage = face.NewStage(controls)
		return stage
	}
	r.look = func(seat int) Frame {
		sight, audience := t.Look(seat), Audience{Seat: seat, Seats: t.Seats()}
		frame := Frame{
			Audience: audience,
			Position: face.Describe(sight.View, audience),
			Legal:    sight.Legal,
			Over:     sight.View.Over(),
		}
		for _, event := range sight.Events {
			report := face.Tell(event, audience)
			report.Type = event.Type()
			frame.Reports = append(frame.Reports, report)
		}
		if stage != nil {
			stage.Show(sight.View, frame)
		}
		return frame
	}
	return r
}

// Look returns a seat's frame, and shows it on the round's scene if it has one.
func (r *Round) Look(seat int) Frame { return r.look(seat) }

// Stage gives the round a scene.
func (r *Round) Stage(controls Controls) Scene { return r.stage(controls) }

// Notices returns, once each, the things that the program has to say for itself.
func (r *Round) Notices() []Report {
	notices := r.notices
	r.notices = nil
	return notices
}
