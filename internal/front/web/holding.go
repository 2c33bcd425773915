package web

import (
	"context"
	"runtime/debug"
	"slices"
	"sync"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/player"
	"parlour/internal/store"
)

// Games that no page has open are let go after a while, or sooner if there are many. Those that have been begun are in the store.
const (
	heldFor  = time.Hour
	mostHeld = 2000
)

// A holding is the game of one kind that a player has open at home. All their pages show the
// same one, and it is still there after a reload even if it has had no move, and so is not saved.
type holding struct {
	site *Site
	// shared is set if a terminal can play the same games.
	shared bool
	// notes wakes the pages for whatever is no change in the match itself.
	notes notes

	mu    sync.Mutex
	match *match.Match // nil if there is none
	// passed is the last game of the kind to have been saved, as it stood when the match was taken up.
	passed store.Entry
	// offered is the series that has dealt the match, until a page has taken it up.
	offered *player.Series
	pages   int
	paused  bool // by a picture that is being read
	pace    match.Pace
	halt    context.CancelFunc // stops the computer players, if they are playing

	used time.Time // needs the lock of the holdings
}

type holder struct {
	player string
	kind   game.Kind
}

type holdings struct {
	mu    sync.Mutex
	held  map[holder]*holding
	swept time.Time
}

func (v *visit) holding(kind game.Kind) *holding {
	all, key := &v.site.holdings, holder{v.player.Key(), kind}
	all.mu.Lock()
	defer all.mu.Unlock()
	if all.held[key] == nil {
		all.sweep()
		all.held[key] = &holding{site: v.site, shared: v.isOwner()}
	}
	all.held[key].used = time.Now()
	return all.held[key]
}

func (all *holdings) sweep() {
	if all.held == nil {
		all.held = map[holder]*holding{}
	} else if wait := time.Since(all.swept); wait < time.Minute && (len(all.held) < mostHeld || wait < time.Second) {
		return
	}
	all.swept = time.Now()
	var idle []holder
	for key, h := range all.held {
		if h.isOpen() {
			h.used = all.swept
		} else {
			idle = append(idle, key)
		}
	}
	slices.SortFunc(idle, func(a, b holder) int { return all.held[b].used.Compare(all.held[a].used) })
	for i, key := range idle {
		if i >= mostHeld/2 || time.Since(all.held[key].used) > heldFor {
			delete(all.held, key)
		}
	}
}

// isOpen does not wait for a holding that is busy, which is as good as open.
func (h *holding) isOpen() bool {
	if !h.mu.TryLock() {
		return true
	}
	defer h.mu.Unlock()
	return h.pages > 0
}

// letGo empties the player's holdings, when what is stored may no longer agree with them. Their pages then start afresh.
func (v *visit) letGo(of func(*match.Match) bool) {
	for _, kind := range v.player.Specs.AtHome() {
		if h := v.holding(kind); h.current() != nil && of(h.current()) {
			h.replace(v.player, nil)
		}
	}
}

func (h *holding) current() *match.Match {
	h.mu.Lock()
	defer h.mu.Unlock()
	return h.match
}

func (h *holding) replace(p *player.Player, m *match.Match) {
	var last store.Entry
	if m != nil {
		last, _ = p.History.Last(h.site.open, m.Kind)
	}
	h.mu.Lock()
	defer h.mu.Unlock()
	h.take(m, last)
}

func (h *holding) take(m *match.Match, last store.Entry) {
	h.match, h.passed, h.offered, h.paused = m, last, nil, false
	h.keepPlaying()
	h.notes.clear()
}

// find returns the game to show: the one that is held, unless the player has since played elsewhere. With none held,
// it is the one with an ID, or else the last played. If that is over, but not midway, and a new one is wanted, or there is none, one is dealt.
func (h *holding) find(p *player.Player, kind game.Kind, id string, wantNew bool) (*match.Match, error) {
	h.mu.Lock()
	defer h.mu.Unlock()
	ctx, m := h.site.open, h.match
	if m != nil {
		if id = m.Status().ID; m.Stale(ctx) {
			m = nil
		}
	}
	last, found := p.History.Last(ctx, kind)
	elsewhere := last.ID != id && !last.Over && (last.ID != h.passed.ID || last.Moves != h.passed.Moves)
	if found && (id == "" || wantNew && elsewhere) {
		m, id = nil, last.ID
	}
	if m == nil {
		if saved, err := p.History.Load(ctx, id); err == nil && saved.Kind == kind {
			m = saved
		}
	}
	var offered *player.Series
	if m == nil || wantNew && m.Status().Over && !player.EntryOf(m).Midway() {
		if kind.Occasion { // Its cards would be saved, and it needs its options.
			return nil, errNoGame
		}
		offered = p.Series(kind)
		g, err := offered.Offer(ctx)
		if err != nil {
			return nil, err
		}
		m = g.Match
	}
	if m != h.match {
		h.take(m, last)
		h.offered = offered
	}
	return m, nil
}

// attend has the computer players play while any page is open, and returns what counts this one out.
func (h *holding) attend(pace match.Pace) (leave func()) {
	count := func(by int) {
		h.mu.Lock()
		defer h.mu.Unlock()
		if h.pages += by; by > 0 && h.offered != nil {
			h.offered.Remember(h.site.open)
			h.offered = nil
		}
		h.pace = pace
		h.keepPlaying()
	}
	count(1)
	return func() {
		count(-1)
		if m := h.current(); m != nil && m.Status().Trouble != nil { // This may be the last chance, if the server is stopping.
			_ = m.Save(context.WithoutCancel(h.site.open))
		}
	}
}

func (h *holding) pause(paused bool) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.paused != paused {
		h.paused = paused
		h.keepPlaying()
	}
}

func (h *holding) keepPlaying() {
	if h.halt != nil {
		h.halt()
	}
	if h.pages == 0 || h.match == nil {
		return
	}
	var ctx context.Context
	ctx, h.halt = context.WithCancel(h.site.open)
	h.match.SetPace(h.pace)
	if !h.paused {
		go h.site.run(ctx, h.match)
	}
	go h.tend(ctx, h.match)
}

// tend follows what a terminal does in a match, and tries again to save it if that has failed.
func (h *holding) tend(ctx context.Context, m *match.Match) {
	every := 10 * time.Second
	if h.shared {
		every = time.Second
	}
	for {
		select {
		case <-ctx.Done():
			return
		case <-time.After(every):
		}
		if m.Status().Trouble != nil {
			_ = m.Save(ctx) // Its status tells.
			h.notes.changed.Raise()
		} else if h.shared {
			m.CatchUp(ctx)
		}
	}
}

// run steps a match until it is over. A fault in it stops that game and no other.
func (s *Site) run(ctx context.Context, m *match.Match) {
	defer func() {
		if cause := recover(); cause != nil {
			s.log.Error("game failed", "panic", cause, "stack", string(debug.Stack()))
		}
	}()
	for !m.Status().Over {
		if err := m.Step(ctx); ctx.Err() != nil {
			return
		} else if err != nil {
			panic(err)
		}
	}
}
