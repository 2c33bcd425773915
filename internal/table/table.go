// Package table runs one game in progress: its seats, its numbered moves, its
// computer players, and what each seat has been told.
//
// A table has one owner and never waits. Pauses belong to the front ends.
package table

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"parlour/internal/game"
)

// Person is the Kind of a seat that no computer plays.
const Person = "me"

// A Seat says who sits in one place.
type Seat struct {
	Name string `json:"name"`
	// Kind is Person or the level of a computer player.
	Kind string `json:"kind"`
	// Own marks the seat of whoever keeps this copy of a game that was played at a shared table.
	Own bool `json:"own,omitempty"`
}

// IsPerson reports whether a person plays the seat.
func (s Seat) IsPerson() bool { return s.Kind == Person }

// A Table is a game in progress.
type Table[V game.View, E game.Event] struct {
	serial uint64
	state  game.State[V, E]
	seats  []Seat
	bots   map[int]game.Bot[V, E]
	log    []game.Move
	events []E
	told   map[int]int // how many events each seat has been shown
	heard  map[int]int // and how many each computer player has been given

	firstEvents []int         // the index of each move's first event
	moments     [][]Moment[V] // of each person
	declined    []int         // the computer players who have let this position go by
	uncovered   bool
}

// New seats the players at a game. bots holds one for every seat that is not a
// person's, and may hold one to stand in for a person.
func New[V game.View, E game.Event](state game.State[V, E], seats []Seat, bots map[int]game.Bot[V, E]) *Table[V, E] {
	return &Table[V, E]{
		serial:  rand.Uint64(),
		state:   state,
		seats:   seats,
		bots:    bots,
		events:  state.Opening(),
		moments: make([][]Moment[V], len(seats)),
		told:    map[int]int{},
		heard:   map[int]int{},
	}
}

// Seats lists who is playing.
func (t *Table[V, E]) Seats() []Seat { return slices.Clone(t.seats) }

// Moves counts the moves made so far.
func (t *Table[V, E]) Moves() int { return len(t.log) }

// Over reports whether the game has ended.
func (t *Table[V, E]) Over() bool { return len(t.state.Actors()) == 0 }

// Awaited is the seat that play is waiting for. The game must not be over.
func (t *Table[V, E]) Awaited() int { return t.state.Actors()[0] }

// Focus is the seat whose eyes to show: the person whom play is waiting for,
// or else the person who last moved. With no people it is the first seat.
func (t *Table[V, E]) Focus() int {
	if actors := t.state.Actors(); len(actors) > 0 && t.seats[actors[0]].IsPerson() {
		return actors[0]
	}
	for _, move := range slices.Backward(t.log) {
		if t.seats[move.Seat].IsPerson() {
			return move.Seat
		}
	}
	return max(0, slices.IndexFunc(t.seats, Seat.IsPerson))
}

// Legal lists the moves that a seat may make now.
func (t *Table[V, E]) Legal(seat int) []string { return t.state.Legal(seat) }

// A Request asks for a move in a position that has had At moves, so that a
// move meant for an earlier position is never made in a later one.
type Request struct {
	Seat int
	Move string
	At   int
}

// Anytime is the At of a move that is meant for the position as it stands.
const Anytime = -1

// Play makes a person's move. An error is a sentence for that person, and
// means that nothing changed.
func (t *Table[V, E]) Play(r Request) error {
	if err := t.CheckSeat(r.Seat); err != nil {
		return err
	}
	return t.apply(r)
}

// CheckSeat refuses a seat that is not a person's to play or to look from.
func (t *Table[V, E]) CheckSeat(seat int) error {
	if seat < 0 || seat >= len(t.seats) {
		return game.Refusal(fmt.Sprintf("There is no seat %d: seats count from 0 and the last is %d.", seat, len(t.seats)-1))
	}
	if !t.seats[seat].IsPerson() {
		return game.Refusal(fmt.Sprintf("Seat %d belongs to the computer.", seat))
	}
	return nil
}

// CheckAt refuses a move count that is not the game's.
func (t *Table[V, E]) CheckAt(at int) error {
	if at != len(t.log) {
		return game.Refusal(fmt.Sprintf("The game's move count is %d, not %d.", len(t.log), at))
	}
	return nil
}

func (t *Table[V, E]) apply(r Request) error {
	if err := t.CheckAt(r.At); err != nil && r.At != Anytime {
		return err
	}
	return t.record(game.Move{Seat: r.Seat, Text: r.Move})
}

func (t *Table[V, E]) record(request game.Move) error {
	moment := Moment[V]{Number: len(t.log) + 1, Events: len(t.events), View: t.state.View(request.Seat)}
	move, events, err := t.state.Apply(request)
	if err != nil {
		return err
	}
	if moment.Move = move.Text; t.seats[move.Seat].IsPerson() {
		t.moments[move.Seat] = append(t.moments[move.Seat], moment)
	}
	t.declined = nil
	t.log, t.firstEvents = append(t.log, move), append(t.firstEvents, len(t.events))
	t.events = append(t.events, events...)
	return nil
}

// A Sight is what the table hands one seat.
type Sight[V game.View, E game.Event] struct {
	View V
	// Events holds what the seat had not yet been told.
	Events []E
	First  int // the place in the game of the first of them
	Legal  []string
}

// View returns what a seat may know, without telling it any news.
func (t *Table[V, E]) View(seat int) V { return t.state.View(seat) }

// Look shows a seat the game. Each event is shown to each seat once.
func (t *Table[V, E]) Look(seat int) Sight[V, E] {
	first := t.told[seat]
	return Sight[V, E]{
		First:  first,
		View:   t.state.View(seat),
		Events: t.news(seat, t.told),
		Legal:  t.state.Legal(seat),
	}
}

// news returns the events after a seat's bookmark as it may know them, and moves the bookmark on.
func (t *Table[V, E]) news(seat int, bookmarks map[int]int) []E {
	var seen []E
	for _, event := range t.events[bookmarks[seat]:] {
		if !t.uncovered {
			event = t.state.Witness(seat, event)
		}
		seen = append(seen, event)
	}
	bookmarks[seat] = len(t.events)
	return seen
}
