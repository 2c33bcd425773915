package table

import (
	"cmp"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/store"
)

// save saves whatever the store lacks. Play goes on if that fails.
func (t *table) save() {
	var status match.Status
	if t.match != nil {
		_ = t.match.Save(t.house.open) // Its status tells.
		status = t.match.Status()
	}
	t.saveTable(status)
}

// saveTable follows the match's saving, since the members' seats mean nothing without their game.
func (t *table) saveTable(status match.Status) {
	trouble := status.Trouble
	if status.Over && !t.Scored && !t.forOccasion() {
		t.score()
	}
	if trouble == nil && (t.Playing != status.ID || t.Filed != status.Over) {
		t.Playing, t.Filed, t.unsaved = status.ID, status.Over, true
	}
	if trouble == nil && status.Over {
		t.noteResults()
	}
	if trouble == nil && t.unsaved {
		trouble = t.house.Store.SaveTable(t.house.open, &t.Table)
		t.unsaved = trouble != nil
	}
	if (t.trouble == nil) != (trouble == nil) {
		t.changed.Raise()
	}
	if t.trouble != nil || trouble != nil {
		t.trouble, t.lastTried = trouble, time.Now()
		t.wind()
	}
}

// restore opens a saved table again. Guests cannot come back to it.
func (h *House) restore(record store.Table) {
	if !slices.ContainsFunc(record.Members, func(m store.Member) bool { return !m.Guest }) {
		_ = h.Store.CloseTable(h.open, record.Code) // The store has logged any failure.
		return
	}
	t, err := h.reopen(record)
	if err != nil {
		h.Log.Error("a saved table cannot be opened", "game", record.Game, "error", err)
		return
	}
	t.locked(func() {
		t.Host = cmp.Or(t.Host, t.Members[0].Key)
		for _, m := range slices.Clone(t.Members) {
			if m.Guest {
				t.standDown(m.Key, store.Left)
			} else {
				_ = h.reserve(m.Key, t) // They were within the limit when they sat down.
			}
		}
		if err := t.loadMatch(); t.match == nil && t.forOccasion() {
			t.close()
			return
		} else if err != nil {
			t.log.Error("a table's game cannot be read, so it is back in its lobby", "error", err)
			t.clearAway()
		} else if t.match == nil {
			t.clearSeats() // Formats before 5 left them as they were.
		}
		t.peopleChanged()
	})
}

func (h *House) reopen(record store.Table) (*table, error) {
	kind, err := h.Specs.Find(record.Game)
	if err != nil {
		return nil, err
	}
	if record.Options, err = kind.Complete(record.Options); err != nil {
		return nil, err
	}
	return h.newTable(kind, record)
}

func (t *table) loadMatch() error {
	if t.Playing == "" {
		return nil
	}
	m, err := t.openMatch(t.Playing)
	if err != nil {
		return err
	}
	for _, member := range t.everybody() {
		if err := m.CheckSeat(member.Seat); err != nil && member.Seat != game.Onlooker {
			return err
		}
	}
	t.begin(m)
	return nil
}

func (t *table) openMatch(id string) (*match.Match, error) {
	record, err := t.env().Owner.Load(t.open, id)
	if err != nil {
		return nil, err
	}
	return match.Open(t.open, t.env(), t.house.Specs, *record)
}
