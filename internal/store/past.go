package store

import (
	"context"
	"database/sql"
	"encoding/json"

	"parlour/internal/game"
)

// A Past is a saved game without its moves.
type Past struct {
	ID string
	game.Past
}

// Past lists up to limit of the player's games of one kind, the last played first.
func (p *Player) Past(ctx context.Context, name string, limit int) ([]Past, error) {
	return list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT id, options, setup, standing FROM games
			WHERE player = `+playerID+` AND game = ?2 ORDER BY recency DESC, number DESC LIMIT ?3`, p.key, name, limit)
	}, func(rows *sql.Rows, past *Past) error {
		var options []byte
		err := rows.Scan(&past.ID, &options, &past.Setup, &past.Standing)
		_ = json.Unmarshal(options, &past.Options) // One that is spoilt must not hide the rest.
		return err
	})
}
