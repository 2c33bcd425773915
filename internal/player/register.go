package player

import (
	"context"
	"path/filepath"
	"strings"
	"time"

	"parlour/internal/store"
	"parlour/internal/table"
)

// A Register is everybody in a data folder, for its host.
type Register struct {
	Store *store.Store
	// Uploads holds a folder for each browser that has sent a word list.
	Uploads string
}

// Delete deletes a player with all their games, settings and word lists.
func (r Register) Delete(ctx context.Context, account store.Account) error {
	uploads := ""
	if hash, browser := strings.CutPrefix(account.Key, store.BrowserPrefix); browser && filepath.IsLocal(hash) {
		uploads = filepath.Join(r.Uploads, hash)
	}
	return erase(ctx, r.Store.Remote(account.VisitorKey()), uploads)
}

// sweepEvery is how often a server looks for players who have stayed away.
const sweepEvery = time.Hour

// Sweep deletes each remote player who has been away for some days, from now until the context ends.
func (r Register) Sweep(ctx context.Context, house *table.House, days int) {
	for ctx.Err() == nil {
		if deleted := r.sweep(ctx, house, time.Now().AddDate(0, 0, -days)); deleted > 0 {
			house.Log.Info("absent players deleted", "players", deleted, "days", days)
		}
		select {
		case <-ctx.Done():
		case <-time.After(sweepEvery):
		}
	}
}

func (r Register) sweep(ctx context.Context, house *table.House, since time.Time) (deleted int) {
	absent, _ := r.Store.Absent(ctx, since, time.Now()) // The store has logged any failure.
	for _, listed := range absent {
		// A long list takes time, in which somebody may come back.
		account, found, err := r.Store.Account(ctx, listed.Key)
		if err != nil || ctx.Err() != nil {
			break
		} else if !found || !account.Seen.Equal(listed.Seen) || len(table.Visitor{House: house, Key: account.VisitorKey()}.Seats()) > 0 {
			continue
		}
		if err := r.Delete(ctx, account); err != nil {
			house.Log.Error("an absent player cannot be deleted", "key", account.Key, "error", err)
		} else {
			deleted++
		}
	}
	return deleted
}
