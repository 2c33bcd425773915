package room

import (
	"log/slog"
	"runtime/debug"
	"sync"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/store"
)

const errClosed game.Refusal = "This table has closed."

// A room is one shared table. Its methods need its lock, unless they say otherwise.
type room struct {
	house  *House
	kind   *front.Game
	timing front.Timing
	log    *slog.Logger
	// stirred wakes the clock.
	stirred chan struct{}

	mu sync.Mutex
	*store.Table
	places []*Place
	closed bool

	dealer *front.Dealer
	played played
	// round and record are nil before the first game, and deals counts the games.
	round  *front.Round
	record *store.Game
	deals  int
	saved  int // how many moves the store holds, or store.Unsaved
	warned bool

	clock
}

// newRoom makes a room for a table, and gives the table a code if it has none. It does not start the clock.
func (h *House) newRoom(g *front.Game, t *store.Table) (*room, error) {
	timing, err := front.TimingOf(t.Options)
	if err != nil {
		return nil, err
	}
	r := &room{house: h, kind: g, timing: timing, Table: t, stirred: make(chan struct{}, 1)}
	r.resetClock()
	if err := h.register(r); err != nil {
		return nil, err
	}
	return r, nil
}

// locked takes the lock and does some work. A panic in it closes this table and no other.
func (r *room) locked(work func()) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer r.survive()
	work()
}

// survive is deferred, with the lock held. The table stays in the store, to come back after a restart.
func (r *room) survive() {
	if cause := recover(); cause != nil {
		r.log.Error("table failed", "panic", cause, "stack", string(debug.Stack()))
		r.shut()
	}
}

// try is locked for work that can be refused. It is not done once the table has closed.
func (r *room) try(work func() error) error {
	err := error(errClosed)
	r.locked(func() {
		if !r.closed {
			err = work()
		}
	})
	return err
}

// stop ends play here, and leaves everything else as it is.
func (r *room) stop() {
	r.closed = true
	nudge(r.stirred)
}

// shut takes the table out of the house.
func (r *room) shut() {
	for _, m := range r.Members {
		r.house.release(m.Key, r)
	}
	r.house.remove(r)
	r.stop()
	r.announce(nil, front.Report{Type: "closed", Text: paint.Orange.Text(errClosed.Error())})
}

// close takes the table out of the store too.
func (r *room) close() {
	r.shut()
	r.warn(r.house.Store.CloseTable(r.Code))
	r.log.Info("table closed")
}

// mostNews is how much news is kept for a place that is not reading it.
const mostNews = 50

// announce gives some news to every place but one.
func (r *room) announce(except *Place, news front.Report) {
	for _, p := range r.places {
		if p != except {
			p.inbox = append(p.inbox[max(0, len(p.inbox)-mostNews):], news)
		}
	}
	r.changed(except)
}

// changed tells the clock and every place but one to look again, and waits for none of them.
func (r *room) changed(except *Place) {
	nudge(r.stirred)
	for _, p := range r.places {
		if p != except {
			nudge(p.person.Changed)
		}
	}
}

func nudge(c chan<- struct{}) {
	select {
	case c <- struct{}{}:
	default:
	}
}
