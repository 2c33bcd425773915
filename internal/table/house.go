// Package table is people gathered to play: a code, its members, and one match after another.
//
// Each connection has a Conn, through which it gets its own seat's frames and nothing
// else. It asks for them in its own time, so a table never waits for anybody.
package table

import (
	"cmp"
	"context"
	"log/slog"
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// Limits on tables.
const (
	MostTables    = 1000 // unless the Config says otherwise
	TablesAPlayer = 5
	MostOnlookers = 100
	codeLength    = 5
	// With none of its members there, a table stays open for one of these: before it has had a game, between games, or in one.
	Unused    = 30 * time.Minute
	Finished  = 12 * time.Hour
	Abandoned = 7 * 24 * time.Hour
	// Doze is how long somebody who Sleeps is still dealt in after their connection has gone.
	Doze = 2 * time.Minute
)

// Config is what a house needs.
type Config struct {
	Specs game.Specs
	Store *store.Store
	Pool  game.Pool
	Log   *slog.Logger
	// Luck gives a new random stream each time that it is called.
	Luck func() *rand.Rand
	// MostTables, if set, takes the place of the usual limit.
	MostTables int
	// TablesAnAddress, if set, raises the number that one address may have opened, from a tenth of that.
	TablesAnAddress int
}

// A House holds all of a server's tables.
type House struct {
	Config
	// open ends when the house stops. The tables' work is done in it, since no one connection owns that.
	open    context.Context
	stop    context.CancelFunc
	running sync.WaitGroup

	// mu may be taken while a table's is held, but never the other way round.
	mu     sync.Mutex
	tables map[string]*table
	seats  map[string][]*table // by a visitor's key, the latest last
	opened int                 // counts tables, to name them in the log without their codes
	// openedFrom counts the open tables by the address that opened them.
	openedFrom map[string]int
}

// Open opens the house, with the tables that were open when it last stopped.
func Open(ctx context.Context, config Config) (*House, error) {
	config.MostTables = cmp.Or(config.MostTables, MostTables)
	config.TablesAnAddress = max(config.TablesAnAddress, config.MostTables/10, 2*TablesAPlayer)
	h := &House{Config: config, tables: map[string]*table{}, seats: map[string][]*table{}, openedFrom: map[string]int{}}
	h.open, h.stop = context.WithCancel(ctx)
	saved, err := h.Store.Tables(ctx)
	for _, record := range saved {
		h.restore(record)
	}
	return h, err
}

// Stop stops every table, after a last try at saving any that need it.
func (h *House) Stop() {
	h.stop()
	h.mu.Lock()
	tables := slices.Collect(maps.Values(h.tables))
	h.mu.Unlock()
	for _, t := range tables {
		t.locked(t.stop)
	}
	h.running.Wait()
}

// register gives a table a code, if it has none, and a place in the house.
func (h *House) register(t *table) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	switch {
	case h.open.Err() != nil:
		return ErrClosed
	case len(h.tables) >= h.MostTables:
		return msg.New("this server has its limit of {limit} tables open; try again later").Int("limit", h.MostTables)
	case t.Code == "" && t.From != "" && h.openedFrom[t.From] >= h.TablesAnAddress:
		return msg.New("your address has its limit of {limit} tables open; leave one, or try again later").Int("limit", h.TablesAnAddress)
	}
	for t.Code == "" || h.tables[t.Code] != nil {
		t.Code = strings.ToUpper(store.RandomID(codeLength))
	}
	h.opened++
	h.openedFrom[t.From]++
	h.tables[t.Code], t.log = t, h.Log.With("table", h.opened)
	return nil
}

func (h *House) remove(t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	delete(h.tables, t.Code)
	if h.openedFrom[t.From]--; h.openedFrom[t.From] == 0 {
		delete(h.openedFrom, t.From)
	}
}

func (h *House) tablesOf(key string) []*table {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.Clone(h.seats[key])
}

// reserve counts a seat against a visitor's limit.
func (h *House) reserve(key string, t *table) error {
	h.mu.Lock()
	defer h.mu.Unlock()
	if len(h.seats[key]) >= TablesAPlayer {
		return msg.New("you have seats at {limit} tables, which is the limit; give one up first, such as {code}").
			Int("limit", TablesAPlayer).Str("code", h.seats[key][0].Code)
	}
	h.seats[key] = append(h.seats[key], t)
	return nil
}

func (h *House) release(key string, t *table) {
	h.mu.Lock()
	defer h.mu.Unlock()
	h.seats[key] = slices.DeleteFunc(h.seats[key], func(other *table) bool { return other == t })
	if len(h.seats[key]) == 0 {
		delete(h.seats, key)
	}
}
