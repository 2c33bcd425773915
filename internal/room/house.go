// Package room runs shared tables: who has a place at each, its game, and its clock.
//
// A room owns its game, and commits each move before anybody hears of it. Each
// connection has a Place, with a copy of the game that it brings up to date in
// its own time, so a room never waits for anybody.
package room

import (
	"fmt"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"parlour/internal/front"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// Limits on tables.
const (
	MostTables    = 1000
	TablesAPlayer = 5
	MostOnlookers = 100
	codeLength    = 5
	// Abandoned is how long a table stays open with none of its players there.
	Abandoned = 7 * 24 * time.Hour
)

// Config is what a house needs.
type Config struct {
	Games []*front.Game
	Store *store.Store
	Pool  front.Pool
	Log   *slog.Logger
	// Luck gives a new random stream each time that it is called.
	Luck func() *rand.Rand
}

// A House holds all of a server's tables.
type House struct {
	Config
	running sync.WaitGroup

	// mu may be taken while a room's is held, but never the other way round.
	mu      sync.Mutex
	rooms   map[string]*room
	seats   map[string][]*room // by a person's key, the latest last
	opened  int                // counts rooms, to name them in the log without their codes
	stopped bool
}

// A Person is somebody who comes to a table.
type Person struct {
	// Key is the same each time that they come. A guest's lasts for one connection.
	Key, Name string
	Guest     bool
	// WrongCodes has a token for each wrong code that they may still try.
	WrongCodes *rate.Limiter
	// Changed is nudged whenever their table has changed. It must have room for one.
	Changed chan<- struct{}
}

// Open opens the house, with the tables that were open when it last stopped.
func Open(config Config) (*House, error) {
	h := &House{Config: config, rooms: map[string]*room{}, seats: map[string][]*room{}}
	tables, err := h.Store.Tables()
	for _, saved := range tables {
		h.restore(saved)
	}
	return h, err
}

// Stop stops every table's clock, and leaves them all as they are saved.
func (h *House) Stop() {
	h.mu.Lock()
	h.stopped = true
	rooms := slices.Collect(maps.Values(h.rooms))
	h.mu.Unlock()
	for _, r := range rooms {
		r.locked(r.stop)
	}
	h.running.Wait()
}

// OpenTable opens a table for a game, and gives its first place.
func (h *House) OpenTable(g *front.Game, options front.Options, by Person) (*Place, error) {
	r, err := h.newRoom(g, &store.Table{Game: g.Name, Options: options})
	if err != nil {
		return nil, err
	}
	return r.admit(by, false)
}

func (h *House) register(r *room) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.stopped:
		return errClosed
	case len(h.rooms) >= MostTables:
		return fmt.Errorf("this server has its limit of %d tables open; try again later", MostTables)
	}
	for r.Code == "" || h.rooms[r.Code] != nil {
		r.Code = strings.ToUpper(store.RandomID(codeLength))
	}
	h.opened++
	h.rooms[r.Code], r.log = r, h.Log.With("table", h.opened, "game", r.Game)
	return nil
}

// Join gives a person a place at the table with a code: their own seat, if they have one there.
func (h *House) Join(code string, who Person, watch bool) (*Place, error) {
	r, err := h.find(code, who)
	if err != nil {
		return nil, err
	}
	return r.admit(who, watch)
}

// GiveUp gives up a person's seat at a table for good.
func (h *House) GiveUp(code string, who Person) error {
	for _, r := range h.roomsOf(who.Key) {
		if r.Code == CleanCode(code) {
			r.locked(func() { r.unseat(who.Key) })
			return nil
		}
	}
	return fmt.Errorf("you have no seat at a table with the code %s", prose.Quote(code))
}

// Forget gives up every seat of a guest who has gone.
func (h *House) Forget(who Person) {
	for _, r := range h.roomsOf(who.Key) {
		r.locked(func() { r.unseat(who.Key) })
	}
}

// Tables tells of the tables where a person has a seat, the latest first.
func (h *House) Tables(who Person) []State {
	var tables []State
	for _, r := range slices.Backward(h.roomsOf(who.Key)) {
		r.locked(func() { tables = append(tables, r.state(who.Key)) })
	}
	return tables
}

func (h *House) roomsOf(key string) []*room {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.seats[key])
}

// reserve counts a seat against a person's limit.
func (h *House) reserve(key string, r *room) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.seats[key]) >= TablesAPlayer {
		return fmt.Errorf("you have seats at %d tables, which is the limit; give one up first, such as %s", TablesAPlayer, h.seats[key][0].Code)
	}
	h.seats[key] = append(h.seats[key], r)
	return nil
}

func (h *House) release(key string, r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.seats[key] = slices.DeleteFunc(h.seats[key], func(other *room) bool { return other == r }); len(h.seats[key]) == 0 {
		delete(h.seats, key)
	}
}

func (h *House) remove(r *room) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.rooms, r.Code)
}
