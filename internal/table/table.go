package table

import (
	"context"
	"log/slog"
	"runtime/debug"
	"sync"

	"golang.org/x/time/rate"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// ErrClosed refuses whatever is asked of a table that has closed.
var ErrClosed = msg.New("This table has closed.")

// A table's methods need its lock, unless they say otherwise.
type table struct {
	house *House
	log   *slog.Logger
	// open ends when the table closes.
	open    context.Context
	end     context.CancelFunc
	changed signals

	mu sync.Mutex
	store.Table
	kind    game.Kind
	config  game.Config
	seating game.Seating
	// shown holds the options, less any that name a file.
	shown game.Values
	conns []*Conn
	// attendance holds the key of everybody who has one of those, and is set for whoever is awake.
	attendance map[string]bool
	closed     bool
	dealer     *match.Dealer // once it has been needed
	played     match.Played
	// previous is the setup of the last game, if the next is of the same kind.
	previous []byte
	// match is nil in the lobby. dropMatch ends the work of running it.
	match     *match.Match
	dropMatch context.CancelFunc
	// deals counts the games and the lobbies between them, and moves the News of this game that everybody has been told of.
	deals, moves int
	// unsaved is set while the store lacks some change to the Table, and trouble while anything has failed to be saved.
	unsaved bool
	trouble error
	clock
	reactions
}

// newTable gives a table a code if it has none.
func (h *House) newTable(kind game.Kind, record store.Table) (*table, error) {
	config, err := kind.Configure(record.Options)
	if err != nil {
		return nil, err
	}
	if occasion, is := config.(game.Occasion); is && record.Owner != "" {
		config = occasion.ForGuests()
	}
	t := &table{house: h, kind: kind, config: config, seating: config.Seating(), shown: config.Options().WithoutFiles(record.Options), Table: record}
	t.attendance, t.ready, t.allowances = map[string]bool{}, map[string]bool{}, map[string]*rate.Limiter{}
	t.mu.Lock()
	defer t.mu.Unlock()
	if err := h.register(t); err != nil {
		return nil, err
	}
	t.open, t.end = context.WithCancel(h.open)
	return t, nil
}

// locked takes the lock and does some work. A panic closes this table and no
// other, and leaves it in the store to come back after a restart.
func (t *table) locked(work func()) {
	t.mu.Lock()
	defer t.mu.Unlock()
	defer func() {
		if cause := recover(); cause != nil {
			t.log.Error("table failed", "panic", cause, "stack", string(debug.Stack()))
			t.shut()
		}
	}()
	work()
}

// try is locked for work that can be refused. It is not done once the table has closed.
func (t *table) try(work func() error) error {
	err := error(ErrClosed)
	t.locked(func() {
		if !t.closed {
			err = work()
		}
	})
	return err
}

// stop ends play here, and leaves the table in the store. It tells nobody, since the table will be back.
func (t *table) stop() {
	if !t.closed {
		t.save() // Even with no trouble known: the stopping itself may have cut a save short.
	}
	t.closed = true
	t.end()
	t.wind()
}

// shut takes the table out of the house. It does so once, or each look at a broken game would be news, and bring another look.
func (t *table) shut() {
	if t.closed {
		return
	}
	for _, m := range t.Members {
		t.house.release(m.Key, t)
	}
	t.house.remove(t)
	t.closed = true
	t.stop()
	t.announce(nil, match.Notice{Type: "closed", Text: ErrClosed.In(msg.Orange)})
}

// close takes the table out of the store too.
func (t *table) close() {
	t.shut()
	_ = t.house.Store.CloseTable(t.house.open, t.Code) // The store has logged any failure.
	t.log.Info("table closed")
}

// announce gives a notice to every connection but one.
func (t *table) announce(except *Conn, notice match.Notice) {
	for _, c := range t.conns {
		if c != except {
			c.notify(notice)
		}
	}
	t.changed.Raise()
}
