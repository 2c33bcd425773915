package room

import (
	"errors"
	"slices"
	"time"

	"parlour/internal/front"
	"parlour/internal/game"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// warn tells the table of its first failure to save. Play goes on.
func (r *room) warn(err error) {
	if err != nil && !r.warned {
		r.warned = true
		r.announce(nil, notice("This table is not being saved: "+prose.Stop(err.Error())))
	}
}

func (r *room) saveTable() { r.warn(r.house.Store.SaveTable(r.Table)) }

// saveGame saves every move that the store lacks, so a failure that passes loses nothing.
func (r *room) saveGame() {
	keeper := r.house.Store.Keeper(r.Code)
	r.record.Moves = r.round.Log()
	var err error
	if r.saved == store.Unsaved {
		r.record.ID, err = keeper.FreeID("")
	}
	if err == nil {
		err = keeper.Save(r.record, r.saved, store.Progress{Updated: time.Now()})
	}
	if r.warn(err); err != nil {
		return
	}
	if r.saved = len(r.record.Moves); r.Playing != r.record.ID {
		r.Playing = r.record.ID
		r.saveTable()
	}
	r.file()
}

// file gives each player a copy of a game that is over. Until then it holds other people's secrets.
func (r *room) file() {
	if !r.round.Over() || r.Filed {
		return
	}
	var errs []error
	for _, m := range r.Members {
		if !m.Guest && m.Seat != game.Onlooker {
			errs = append(errs, r.fileFor(r.house.Store.Remote(m.Key), m.Seat))
		}
	}
	err := errors.Join(errs...)
	r.Filed = err == nil
	r.warn(err)
	r.saveTable()
}

func (r *room) fileFor(player *store.Player, seat int) error {
	own := *r.record
	own.Seats, own.Counts = slices.Clone(own.Seats), !r.round.Friendly
	own.Seats[seat].Own = true
	// The server may have been killed after making this copy and before noting that it had.
	alike, err := player.Alike(&own)
	if err != nil || len(alike) > 0 {
		return err
	}
	if own.ID, err = player.FreeID(""); err != nil {
		return err
	}
	return player.Save(&own, store.Unsaved, r.round.Progress(seat, time.Now()))
}

// restore opens a saved table again. Guests cannot come back to it.
func (h *House) restore(saved *store.Table) {
	saved.Members = slices.DeleteFunc(saved.Members, func(m store.Member) bool { return m.Guest })
	if len(saved.Members) == 0 {
		_ = h.Store.CloseTable(saved.Code) // The store has logged any failure.
		return
	}
	r, err := h.reopen(saved)
	if err != nil {
		h.Log.Error("a saved table cannot be opened", "game", saved.Game, "error", err)
		return
	}
	r.locked(func() {
		for _, m := range r.Members {
			_ = h.reserve(m.Key, r) // They were within the limit when they sat down.
		}
		if err := r.loadGame(); err != nil {
			r.log.Error("a table's game cannot be read, so it is back in its lobby", "error", err)
		}
		r.startClock()
	})
}

func (h *House) reopen(saved *store.Table) (*room, error) {
	g, err := front.Find(h.Games, saved.Game)
	if err != nil {
		return nil, err
	}
	if saved.Options, err = g.Complete(saved.Options); err != nil {
		return nil, err
	}
	return h.newRoom(g, saved)
}

func (r *room) loadGame() error {
	if r.Playing == "" {
		return nil
	}
	record, err := r.house.Store.Keeper(r.Code).Load(r.Playing)
	if err != nil {
		return err
	}
	round, err := r.kind.Reopen(record, r.house.Luck(), r.house.Pool)
	if err != nil {
		return err
	}
	r.round, r.record, r.saved, r.deals = round, record, len(record.Moves), 1
	r.file()
	return nil
}
