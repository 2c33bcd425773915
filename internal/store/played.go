package store

import (
	"database/sql"
	"slices"
)

// Played lists what the player has been dealt at a game, the earliest first.
func (p *Player) Played(game string) ([]string, error) {
	return p.store.column(p.store.db.Query(`SELECT item FROM played WHERE player = `+playerID+` AND game = ?2 ORDER BY number`, p.key, game))
}

// NotePlayed adds an item to the end of that list, after taking some out.
func (p *Player) NotePlayed(game, item string, forget []string) error {
	return p.write(func(tx *sql.Tx) error {
		for _, old := range append(slices.Clip(forget), item) {
			if _, err := tx.Exec(`DELETE FROM played WHERE player = `+playerID+` AND game = ?2 AND item = ?3`, p.key, game, old); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`INSERT INTO played (player, game, item) VALUES (`+playerID+`, ?2, ?3)`, p.key, game, item)
		return err
	})
}
