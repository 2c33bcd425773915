package store

import (
	"context"
	"database/sql"
	"time"
)

// An Entry is one line of a player's history.
type Entry struct {
	ID, Game     string
	Over, Counts bool
	Moves        int
	Updated      time.Time
	// Standing is "" for a game that was last played by a release that kept none.
	Standing string
}

// NoLimit asks for every entry.
const NoLimit = -1

// History lists up to limit of the player's games, the last played first.
func (p *Player) History(ctx context.Context, limit int) ([]Entry, error) {
	return p.entries(ctx, "TRUE", limit)
}

// Unfinished is History without the games that are over.
func (p *Player) Unfinished(ctx context.Context, limit int) ([]Entry, error) {
	return p.entries(ctx, "NOT over", limit)
}

func (p *Player) entries(ctx context.Context, condition string, limit int) ([]Entry, error) {
	return list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT id, game, over <> 0, moves, updated, standing, counts <> 0 FROM games
			WHERE player = `+playerID+` AND `+condition+` ORDER BY recency DESC, number DESC LIMIT ?2`, p.key, limit)
	}, func(rows *sql.Rows, e *Entry) error {
		var updated int64
		err := rows.Scan(&e.ID, &e.Game, &e.Over, &e.Moves, &updated, &e.Standing, &e.Counts)
		e.Updated = time.UnixMicro(updated).UTC().Truncate(time.Second)
		return err
	})
}

// NoteStandings keeps the standings that have been worked out for games which had none.
func (p *Player) NoteStandings(ctx context.Context, entries []Entry) error {
	return p.write(ctx, func(tx *sql.Tx) error {
		for _, e := range entries {
			if _, err := tx.Exec(`UPDATE games SET standing = ?3 WHERE player = `+playerID+` AND id = ?2 AND standing = ''`, p.key, e.ID, e.Standing); err != nil {
				return err
			}
		}
		return nil
	})
}

// Alike lists the player's games that began in the same second and with the same setup as one, and are no shorter.
func (p *Player) Alike(ctx context.Context, g *Game) ([]string, error) {
	return list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT id FROM games WHERE player = `+playerID+` AND started / 1000000 = ?2 AND setup = ?3 AND moves >= ?4`,
			p.key, g.Started.Unix(), string(g.Setup), len(g.Moves))
	}, scanText)
}
