package match

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/store"
)

// ErrMovedOn refuses a move in a game that has been played further elsewhere. The match has then caught up with it.
var ErrMovedOn = msg.New("This game has moved on in another window, so your move was not made. Here is how it stands now.")

var errForgotten = msg.New("it has been forgotten")

type saving struct {
	owner   *store.Player // nil if the game is not saved
	saved   int           // how many moves the store holds, or store.Unsaved
	trouble error         // from the last attempt
	filed   bool          // in the histories of the people at a table
	reloads int
	hosting
}

// Save saves whatever the store lacks, as every move does. A failure is in the Status, since play goes on.
func (m *Match) Save(ctx context.Context) error {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.save(ctx)
}

// save returns only ErrMovedOn or the context's error.
func (m *Match) save(ctx context.Context) error {
	if m.owner == nil {
		return nil
	}
	m.trouble = m.commit(ctx)
	switch {
	case errors.Is(m.trouble, context.Canceled):
		return m.trouble
	case m.Kind.AtTable(): // It has no other window, so whatever is wrong stays in the Status for everybody to see.
	case errors.Is(m.trouble, store.ErrMovedOn):
		m.trouble = nil
		return m.catchUp(ctx)
	case errors.Is(m.trouble, store.ErrNoGame):
		m.stopSaving(errForgotten)
	}
	return nil
}

// commit saves every move that the store lacks, so a failure that passes loses nothing.
func (m *Match) commit(ctx context.Context) error {
	if m.record.ID == "" {
		id, err := m.owner.FreeID(ctx, "")
		if err != nil {
			return err
		}
		m.record.ID = id
	}
	if m.saved != len(m.record.Moves) && (m.saved != store.Unsaved || m.Kind.AtTable() || m.worthKeeping()) {
		if err := m.commitMoves(ctx); err != nil {
			return err
		}
		m.saved = len(m.record.Moves)
	}
	return m.file(ctx)
}

func (m *Match) commitMoves(ctx context.Context) (err error) {
	progress := store.Progress{Updated: time.Now()}
	if !m.Kind.AtTable() { // Nobody lists a table's own copy.
		if progress, err = m.progress(OwnSeat(m.record.Seats)); err != nil {
			return err
		}
	}
	return m.owner.Save(ctx, &m.record, m.saved, progress)
}

// WorthKeeping reports whether a person has moved, or may be holding cards on paper.
func (m *Match) WorthKeeping() bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.worthKeeping()
}

func (m *Match) worthKeeping() bool {
	return m.Opened.Printout != nil || slices.ContainsFunc(m.record.Moves, func(move game.Move) bool { return m.isPerson(move.Seat) })
}

// OwnSeat is that of the player whose saved game has these seats.
func OwnSeat(seats []game.Seat) int {
	if own := slices.IndexFunc(seats, func(s game.Seat) bool { return s.Own }); own >= 0 {
		return own
	}
	return max(0, slices.IndexFunc(seats, game.Seat.IsPerson))
}

// Progress is how the game stands for its OwnSeat, as the store keeps that.
func (m *Match) Progress() (store.Progress, error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.progress(OwnSeat(m.record.Seats))
}

func (m *Match) progress(seat int) (store.Progress, error) { return m.progressOf(m.course, seat) }

func (m *Match) progressOf(c *course, seat int) (store.Progress, error) {
	view, to := c.State.View(seat), game.Viewer{Seat: seat, Seats: c.record.Seats, AtTable: m.Kind.AtTable()}
	standing, err := view.Standing(to)
	progress := store.Progress{Updated: time.Now(), Standing: string(standing), Over: view.Over()}
	if progress.Over {
		progress.Outcome = view.Outcome(to)
	}
	return progress, err
}

// mostCopies is the most seats of a game that everybody is given whole.
const mostCopies = 41

// file gives each person at a table a copy of a game that is over. Until then it holds other people's secrets.
// Only the host is given the whole of one that has results, or a crowd.
func (m *Match) file(ctx context.Context) (err error) {
	if m.filed || m.people == nil || m.awaited() != nobody {
		return nil
	}
	_, hostsOnly := m.report()
	if hostsOnly = hostsOnly || len(m.people) > mostCopies; hostsOnly && m.host != nil {
		m.results, err = m.fileFor(ctx, m.host, m.course, m.hostSeat)
	}
	for seat, person := range m.people {
		var failure error
		switch {
		case person.History == nil:
		case !hostsOnly:
			_, failure = m.fileFor(ctx, person.History, m.course, seat)
		case m.Contest != nil && (seat != m.hostSeat || m.host == nil):
			failure = m.fileAlone(ctx, person.History, seat)
		}
		err = cmp.Or(err, failure)
	}
	m.filed = err == nil
	return err
}

// fileFor gives a player a game, in which a seat is theirs unless that is nobody. It returns the ID of their copy.
func (m *Match) fileFor(ctx context.Context, player *store.Player, c *course, seat int) (string, error) {
	own := c.record
	if own.Seats, own.Counts = slices.Clone(own.Seats), !m.Friendly; seat != nobody {
		own.Seats[seat].Own = true
	}
	// An earlier attempt, perhaps by a server that was then killed, may have made this copy.
	if alike, err := player.Alike(ctx, &own); err != nil {
		return "", err
	} else if len(alike) > 0 {
		return alike[0], nil
	}
	progress, err := m.progressOf(c, seat)
	if err == nil {
		own.ID, err = player.FreeID(ctx, "")
	}
	if err != nil {
		return "", err
	}
	return own.ID, player.Save(ctx, &own, store.Unsaved, progress)
}

// Stale reports whether the game has been played further, or forgotten, elsewhere.
func (m *Match) Stale(ctx context.Context) bool {
	m.mu.Lock()
	defer m.mu.Unlock()
	return m.stale(ctx)
}

// CatchUp follows the game, if it is Stale.
func (m *Match) CatchUp(ctx context.Context) {
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.stale(ctx) {
		_ = m.catchUp(ctx) // Its status tells.
	}
}

func (m *Match) stale(ctx context.Context) bool {
	if m.owner == nil || m.saved == store.Unsaved || m.Kind.AtTable() {
		return false
	}
	moves, err := m.owner.Moves(ctx, m.record.ID)
	if err == nil && moves > m.saved && m.absorb(ctx, moves) {
		return false
	}
	return errors.Is(err, store.ErrNoGame) || err == nil && moves != m.saved
}

// catchUp drops whatever was played here in favour of what the store holds.
func (m *Match) catchUp(ctx context.Context) error {
	var latest *course
	record, err := m.owner.Load(ctx, m.record.ID)
	if err == nil {
		record.Options = m.record.Options
		latest, err = m.reopen(*record)
	}
	if errors.Is(err, store.ErrNoGame) {
		err = errForgotten
	}
	if err != nil {
		m.stopSaving(err)
		return nil
	}
	if !m.isShared() || len(m.record.Moves) != m.saved+1 { // Otherwise it has dropped only a move that nobody has seen.
		m.reloads++
	}
	m.course, m.saved, m.decision = latest, len(record.Moves), nil
	m.changed.Raise()
	return ErrMovedOn
}

func (m *Match) stopSaving(cause error) {
	m.owner, m.trouble = nil, nil
	m.notices = append(m.notices, Warning(msg.New("This game is not being saved any more: {cause}.").Because(cause)))
	m.changed.Raise()
}
