package store

import (
	"context"
	"database/sql"
	"slices"
)

// Played lists what the player has been dealt at a game, the earliest first.
func (p *Player) Played(ctx context.Context, game string) ([]string, error) {
	return list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT item FROM played WHERE player = `+playerID+` AND game = ?2 ORDER BY number`, p.key, game)
	}, scanText)
}

// NotePlayed adds an item to the end of that list, after taking some out.
func (p *Player) NotePlayed(ctx context.Context, game, item string, forget []string) error {
	return p.write(ctx, func(tx *sql.Tx) error {
		for _, old := range append(slices.Clip(forget), item) {
			if _, err := tx.Exec(`DELETE FROM played WHERE player = `+playerID+` AND game = ?2 AND item = ?3`, p.key, game, old); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`INSERT INTO played (player, game, item) VALUES (`+playerID+`, ?2, ?3)`, p.key, game, item)
		return err
	})
}
