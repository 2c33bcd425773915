// Package gametest is the conformance suite that every game's rules must pass.
// It plays seeded random games and checks the contract at every move.
package gametest

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"parlour/internal/game"
)

// A Subject is a game's rules, with what the suite cannot know about them.
type Subject[S game.State[V, E], V game.View, E game.Event] struct {
	Games int
	// New deals a game. The same random stream must give the same setup; luck
	// after that comes from the second stream.
	New   func(t *testing.T, setup, luck *rand.Rand) S
	Seats func(S) int
	// Watched is set for a game that can have onlookers.
	Watched bool
	// Choose, if set, picks among the legal moves in place of even chances.
	Choose func(legal []string, random *rand.Rand) string
	// Tries are moves to attempt, legal or not, besides the suite's own nonsense.
	Tries []string
	// Disguise returns a copy of a state with what a seat cannot see changed.
	Disguise func(state S, seat int, random *rand.Rand) S
	// Uncovers reports whether an event rightly depends on what a seat could not see.
	Uncovers func(seat int, event E) bool
	// Check tests the game's own invariants, such as that cards are conserved.
	Check func(state S) error
	// MostMoves is a bound on the length of a game.
	MostMoves int
}

// Run plays the subject's games.
func Run[S game.State[V, E], V game.View, E game.Event](t *testing.T, subject Subject[S, V, E]) {
	t.Helper()
	for seed := range uint64(subject.Games) {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			t.Parallel()
			r := run[S, V, E]{Subject: subject, t: t, random: stream(seed, 0)}
			r.state = subject.New(t, stream(seed, 1), stream(seed, 2))
			r.playOut()
			r.checkReplay(subject.New(t, stream(seed, 1), stream(seed, 3)))
		})
	}
}

func stream(seed, n uint64) *rand.Rand { return rand.New(rand.NewPCG(seed*0x9e3779b97f4a7c15, n)) }

type run[S game.State[V, E], V game.View, E game.Event] struct {
	Subject[S, V, E]
	t      *testing.T
	random *rand.Rand
	state  S
	log    []game.Move
	events [][]E
}

func (r *run[S, V, E]) must(err error) {
	r.t.Helper()
	if err != nil {
		r.t.Fatalf("after %v: %v", r.log, err)
	}
}

func (r *run[S, V, E]) playOut() {
	r.must(r.checkJSON(r.state.Opening()))
	for actors := r.state.Actors(); len(actors) > 0; actors = r.state.Actors() {
		if len(r.log) > r.MostMoves {
			r.must(errors.New("the game does not end"))
		}
		observer := r.random.IntN(r.Seats(r.state))
		r.must(r.Check(r.state))
		r.must(r.checkLegal())
		r.must(r.checkRefusals(observer))
		if r.Watched && r.random.IntN(4) == 0 {
			observer = game.Onlooker
		}

		seat := actors[r.random.IntN(len(actors))]
		r.must(r.move(game.Move{Seat: seat, Text: r.choose(r.state.Legal(seat))}, observer))
		r.must(r.checkJSON(r.events[len(r.events)-1]))
	}
	r.must(r.Check(r.state))
	r.must(r.checkLegal())
	for _, text := range r.Tries {
		if _, _, err := r.state.Apply(game.Move{Text: text}); !errors.Is(err, game.ErrOver) {
			r.must(fmt.Errorf("%q after the end gave: %w", text, err))
		}
	}
}

func (r *run[S, V, E]) choose(legal []string) string {
	if r.Choose != nil {
		return r.Choose(legal, r.random)
	}
	return legal[r.random.IntN(len(legal))]
}

// checkLegal holds that just the actors have moves, and that every listed move is accepted as listed.
func (r *run[S, V, E]) checkLegal() error {
	actors := r.state.Actors()
	for seat := range r.Seats(r.state) {
		legal := r.state.Legal(seat)
		if slices.Contains(actors, seat) != (len(legal) > 0) || r.state.View(seat).Over() != (len(actors) == 0) {
			return fmt.Errorf("seat %d has the moves %q, but the actors are %v", seat, legal, actors)
		}
		for i, text := range legal {
			made, _, err := r.Disguise(r.state, seat, r.random).Apply(game.Move{Seat: seat, Text: text})
			if err != nil {
				return fmt.Errorf("the listed move %q is refused: %w", text, err)
			}
			if made.Text != text || slices.Index(legal, text) != i {
				return fmt.Errorf("the move %q is listed twice, or made as %q", text, made.Text)
			}
		}
	}
	return nil
}

// checkRefusals holds that a refusal changes nothing and tells nothing.
func (r *run[S, V, E]) checkRefusals(seat int) error {
	before := r.views(r.state)
	nonsense := []string{"", " ", "?", "0", "no such move", "\x1b[2J\x00", "\xff\xfe"}
	for _, text := range slices.Concat(nonsense, r.Tries) {
		move := game.Move{Seat: seat, Text: text}
		_, _, want := r.Disguise(r.state, seat, r.random).Apply(move)
		if want == nil {
			if slices.Contains(nonsense, text) {
				return fmt.Errorf("%q is accepted", text)
			}
			continue
		}
		if _, _, got := r.state.Apply(move); !reflect.DeepEqual(got, want) {
			return fmt.Errorf("the refusal of %q depends on a secret: %w", text, errors.Join(got, want))
		}
	}
	if !reflect.DeepEqual(r.views(r.state), before) {
		return errors.New("a refused move changed the game")
	}
	return nil
}

func (r *run[S, V, E]) views(state S) []V {
	views := make([]V, r.Seats(state))
	for seat := range views {
		views[seat] = state.View(seat)
	}
	return views
}

// move makes a move in the game and in a disguised twin, and holds that an
// observer sees the same of both until something is rightly uncovered.
func (r *run[S, V, E]) move(move game.Move, observer int) error {
	twin := r.Disguise(r.state, observer, r.random)
	if !reflect.DeepEqual(twin.View(observer), r.state.View(observer)) || !slices.Equal(twin.Legal(observer), r.state.Legal(observer)) {
		return fmt.Errorf("seat %d's view or moves depend on a secret", observer)
	}
	earlier, copied := r.state.View(observer), twin.View(observer)

	made, events, err := r.state.Apply(move)
	if err != nil {
		return err
	}
	r.log, r.events = append(r.log, made), append(r.events, events)
	if !reflect.DeepEqual(earlier, copied) {
		return errors.New("a view shares memory with the state")
	}

	if _, twinEvents, err := twin.Apply(move); err == nil { // Otherwise the mover's own cards were disguised.
		seen, open := r.witnessed(r.state, observer, events)
		twinSeen, twinOpen := r.witnessed(twin, observer, twinEvents)
		if !open && !twinOpen && !reflect.DeepEqual(seen, twinSeen) || !samePrefix(seen, twinSeen) {
			return fmt.Errorf("seat %d's events depend on a secret:\n%+v\n%+v", observer, seen, twinSeen)
		}
	}
	return nil
}

// witnessed returns what a seat sees of events, up to any that uncovers something.
func (r *run[S, V, E]) witnessed(state S, seat int, events []E) (seen []E, uncovered bool) {
	for _, event := range events {
		if r.Uncovers(seat, event) {
			return seen, true
		}
		seen = append(seen, state.Witness(seat, event))
	}
	return seen, false
}

func samePrefix[E game.Event](a, b []E) bool {
	n := min(len(a), len(b))
	return n == 0 || reflect.DeepEqual(a[:n], b[:n])
}

// checkReplay holds that the log alone repeats the game, with other luck and without the refused moves.
func (r *run[S, V, E]) checkReplay(replay S) {
	for i, move := range r.log {
		made, events, err := replay.Apply(move)
		r.must(err)
		if !reflect.DeepEqual(made, move) || !reflect.DeepEqual(events, r.events[i]) {
			r.must(fmt.Errorf("move %d replays as %+v with %+v", i, made, events))
		}
	}
	if !reflect.DeepEqual(r.views(replay), r.views(r.state)) {
		r.must(errors.New("the replay ends in another position"))
	}
}
