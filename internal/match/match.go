// Package match runs one game in progress, at home or at a table: its seats, its
// numbered moves, saving them, its computer players and its clock.
package match

import (
	"cmp"
	"context"
	"math"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// Env is what a match is lent by whoever runs it.
type Env struct {
	// Owner keeps the game. With none, it is not saved.
	Owner *store.Player
	Pool  game.Pool
	// Luck gives the stream that a saved game goes on with.
	Luck func() *rand.Rand
	// Lessons, if set, lists what the player has taught the computer at a game. It may be called from any goroutine.
	Lessons func(ctx context.Context, game string) []string
	// Outsider, if set, returns the outside program that is to play a seat. If that is nil, the game's own agent plays.
	Outsider func(kind game.Kind, seats []game.Seat, seat int) game.Agent
}

func (env Env) lessonsAt(ctx context.Context, kind game.Kind) func() []string {
	if env.Lessons == nil {
		return nil
	}
	return func() []string { return env.Lessons(ctx, kind.Name) }
}

// A Match is a game in progress. It commits each move before anybody can be shown it, and may be used from several goroutines.
type Match struct {
	Kind     game.Kind
	Config   game.Config
	pool     game.Pool
	outsider func(game.Kind, []game.Seat, int) game.Agent
	// reopen plays a record's moves afresh.
	reopen func(store.Game) (*course, error)
	// stepping is held throughout a Step, since agents think without mu.
	stepping sync.Mutex

	mu      sync.Mutex
	changed Signal
	notices []Notice
	*course
	saving
	clock
}

// New begins a game that has been dealt. Ranked says whether it may count in the statistics.
func New(ctx context.Context, env Env, deal Deal, people []string, ranked bool) (*Match, error) {
	start := game.Start{Setup: deal.Setup, People: people, Seated: deal.Seated, Random: deal.luck, Pool: env.Pool, Lessons: env.lessonsAt(ctx, deal.Kind)}
	opened, err := deal.Config.Open(ctx, start)
	if err != nil {
		return nil, err
	}
	m := newMatch(ctx, env, deal.Kind, deal.Config)
	m.saved = store.Unsaved
	m.course = newCourse(opened, store.Game{
		Game: deal.Kind.Name, Started: time.Now(), Options: deal.Values, Seats: opened.Seats, Setup: deal.Setup,
		Counts: ranked && !opened.Friendly,
	})
	return m, m.Save(ctx)
}

// Open takes up a saved game. Its moves are played through the rules, which check every one.
func Open(ctx context.Context, env Env, specs game.Specs, record store.Game) (*Match, error) {
	kind, err := specs.Find(record.Game)
	if err != nil {
		return nil, err
	}
	if record.Options, err = kind.Complete(record.Options); err != nil {
		return nil, err
	}
	config, err := kind.Configure(record.Options)
	if err != nil {
		return nil, msg.Of(err) // An old option is nobody's wrong usage today.
	}
	m := newMatch(ctx, env, kind, config)
	m.saved = len(record.Moves)
	m.course, err = m.reopen(record)
	return m, err
}

func newMatch(ctx context.Context, env Env, kind game.Kind, config game.Config) *Match {
	m := &Match{Kind: kind, Config: config, pool: env.Pool, outsider: env.Outsider, saving: saving{owner: env.Owner}}
	m.reopen = func(record store.Game) (*course, error) {
		start := game.Start{Setup: record.Setup, People: []string{""}, Random: env.Luck(), Pool: env.Pool, Lessons: env.lessonsAt(ctx, kind)}
		if kind.AtTable() { // The record names them.
			for seat, s := range record.Seats {
				if s.IsPerson() {
					start.Seated = append(start.Seated, seat)
				}
			}
			start.People = make([]string, len(start.Seated))
		}
		opened, err := config.Open(ctx, start)
		if err != nil {
			return nil, msg.Of(err)
		}
		return restore(opened, record)
	}
	m.resetClock()
	return m
}

// Anytime is the at of a move that is meant for the position as it stands.
const Anytime = -1

// Play makes a person's move, if the game has had at moves, so that one meant for an earlier
// position is never made in a later one. Unless the context has ended, an error is a refusal.
func (m *Match) Play(ctx context.Context, seat int, move string, at int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	made, known := game.Move{Seat: seat, Text: move}, len(m.record.Moves)
	var refusal error
	err := m.makeAndSave(ctx, func() error {
		if refusal = m.checkMove(made, at, known); refusal == nil {
			refusal = m.make(made)
		}
		if refusal == nil {
			m.notePlayed(seat)
		}
		return refusal
	})
	// The move may be wrong only because it was meant for a position that is gone.
	if refusal != nil && m.stale(ctx) {
		return cmp.Or(m.catchUp(ctx), refusal)
	}
	return err
}

// checkMove is given how many moves the game had had before any from other windows were taken in.
func (m *Match) checkMove(move game.Move, at, known int) error {
	switch err := m.checkSeat(move.Seat); {
	case err != nil:
		return err
	case m.isJoining(move):
		return msg.New("Only the host can change your name.")
	case m.spoilt(move, known):
		return ErrMovedOn
	case at != Anytime && m.spoilt(move, at):
		return CheckAt(at, len(m.record.Moves))
	}
	return nil
}

// ErrNotAt is CheckAt's refusal.
var ErrNotAt = msg.New("The game's move count is {moves}, not {at}.")

// CheckAt refuses a move count that is not the game's.
func CheckAt(at, moves int) error {
	if at != moves {
		return ErrNotAt.Int("moves", moves).Int("at", at)
	}
	return nil
}

// CheckSeat refuses a seat that is not a person's to play or to look from.
func (m *Match) CheckSeat(seat int) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.checkSeat(seat)
}

// NoEvents is the since of a frame that needs none.
const NoEvents = math.MaxInt

// Frame returns the game as a seat may know it, with its events from number since on. It changes nothing.
func (m *Match) Frame(seat, since int) game.Frame {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.frame(m.viewer(seat), since)
}

func (m *Match) viewer(seat int) game.Viewer {
	return game.Viewer{Seat: seat, Seats: m.record.Seats, AtTable: m.Kind.AtTable() || m.people != nil, Away: m.away}
}

// Changed returns a channel that is closed at the next change. Ask for it before the frame, so as to miss none.
func (m *Match) Changed() <-chan struct{} { return m.changed.Next() }

// Recap gives the number of the first event of each seat's own last move, and for an
// onlooker of anybody's. The events from there on are enough to pick a game up from.
func (m *Match) Recap() map[int]int {
	m.mu.Lock()
	defer m.mu.Unlock()
	since := map[int]int{}
	for i, move := range m.record.Moves {
		since[move.Seat], since[game.Onlooker] = m.firstEvents[i], m.firstEvents[i]
	}
	return since
}

// Previous is what the next game is to be dealt from, if this one is played again.
func (m *Match) Previous() []byte {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Opened.Previous != nil {
		return m.Opened.Previous(m.record.ID)
	}
	return m.record.Setup
}

// Printout returns what the game puts on paper as it stands, or nil.
func (m *Match) Printout() game.Printout {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.Opened.Printout == nil {
		return nil
	}
	return m.Opened.Printout()
}

// Record returns the game as it would be saved, secrets and all. The caller must not change what it points to.
func (m *Match) Record() store.Game {
	m.mu.Lock()
	defer m.mu.Unlock()
	record := m.record
	record.Moves = slices.Clip(record.Moves)
	return record
}
