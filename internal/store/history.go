package store

import (
	"database/sql"
	"time"
)

// An Entry is one line of a player's history.
type Entry struct {
	ID      string    `json:"id"`
	Game    string    `json:"game"`
	Over    bool      `json:"over"`
	Moves   int       `json:"moves"`
	Updated time.Time `json:"updated"`
	Summary string    `json:"summary"`
	Counts  bool      `json:"counts"`
}

// NoLimit asks for every entry.
const NoLimit = -1

// History lists up to limit of the player's games, the last played first.
func (p *Player) History(limit int) ([]Entry, error) { return p.list("TRUE", limit) }

// Unfinished is History without the games that are over.
func (p *Player) Unfinished(limit int) ([]Entry, error) { return p.list("NOT over", limit) }

func (p *Player) list(condition string, limit int) ([]Entry, error) {
	entries := []Entry{}
	err := each(p.store.db.Query(`SELECT id, game, over <> 0, moves, updated, summary, counts <> 0 FROM games
		WHERE player = `+playerID+` AND `+condition+` ORDER BY updated DESC, number DESC LIMIT ?2`, p.key, limit))(func(rows *sql.Rows) error {
		var e Entry
		var updated int64
		err := rows.Scan(&e.ID, &e.Game, &e.Over, &e.Moves, &updated, &e.Summary, &e.Counts)
		e.Updated = time.UnixMicro(updated).UTC().Truncate(time.Second)
		entries = append(entries, e)
		return err
	})
	return entries, p.store.explain(err)
}

// Alike lists the player's games that began in the same second and with the same setup as one, and are no shorter.
func (p *Player) Alike(g *Game) ([]string, error) {
	return p.store.column(p.store.db.Query(`SELECT id FROM games WHERE player = `+playerID+` AND started / 1000000 = ?2 AND setup = ?3 AND moves >= ?4`,
		p.key, g.Started.Unix(), string(g.Setup), len(g.Moves)))
}
