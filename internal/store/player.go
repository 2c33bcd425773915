package store

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

// A player's key begins with how they are known.
const (
	localPrefix  = "local:"
	remotePrefix = "ssh:"
	// BrowserPrefix comes before the hash of a cookie.
	BrowserPrefix = "web:"
)

// playerID finds a player's row in a query whose first parameter is their key.
const playerID = `(SELECT id FROM players WHERE key = ?1)`

// A Player is one person's part of the store. Nothing of anyone else's can be reached through it.
type Player struct {
	store *Store
	key   string
	name  string
	seen  int64 // at a Visit
}

// Local returns the player of this computer who goes by a name, which may be "".
// Nothing is written until they have something to keep.
func (s *Store) Local(name string) *Player {
	return &Player{store: s, key: localPrefix + strings.ToLower(name), name: name}
}

// Remote returns a player who has come to a server, given the fingerprint of their SSH key or else their Key.
func (s *Store) Remote(key string) *Player {
	if name, local := strings.CutPrefix(key, localPrefix); local {
		return s.Local(name)
	} else if !strings.HasPrefix(key, BrowserPrefix) {
		key = remotePrefix + key
	}
	return &Player{store: s, key: key}
}

// Key tells the player from every other.
func (p *Player) Key() string { return p.key }

// LocalNames lists the players of this computer, the last to sit down first.
func (s *Store) LocalNames(ctx context.Context) ([]string, error) {
	return list(ctx, s, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT name FROM players WHERE key GLOB ? ORDER BY seen DESC, id`, localPrefix+"*")
	}, scanText)
}

// LocalOwner names the player of this computer to whom a game belongs.
func (s *Store) LocalOwner(ctx context.Context, id string) (name string, err error) {
	err = s.read(ctx, func(db *sql.DB) error {
		return found(db.QueryRow(`SELECT name FROM games JOIN players ON players.id = player WHERE games.id = ? AND key GLOB ?`,
			id, localPrefix+"*").Scan(&name))
	})
	return name, err
}

// write runs a transaction in which the player's row exists.
func (p *Player) write(ctx context.Context, work func(*sql.Tx) error) error {
	return p.store.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.Exec(`INSERT INTO players (key, name, seen) VALUES (?, ?, ?) ON CONFLICT DO NOTHING`, p.key, p.name, p.seen); err != nil {
			return err
		}
		return work(tx)
	})
}

// SitDown makes this the player who is remembered next time.
func (p *Player) SitDown(ctx context.Context, now time.Time) error {
	return p.write(ctx, func(tx *sql.Tx) error {
		// A clock that has been put back must not leave somebody else in the chair.
		_, err := tx.Exec(`UPDATE players SET name = ?2, seen = max(?3, 1 + (SELECT max(seen) FROM players)) WHERE key = ?1`,
			p.key, p.name, now.UnixMicro())
		return err
	})
}

// Rename gives a local player a name that nobody else has. Their games go with them.
func (p *Player) Rename(ctx context.Context, name string) error {
	renamed := p.store.Local(name)
	err := p.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE players SET key = ?, name = ? WHERE key = ?`, renamed.key, name, p.key)
		return err
	})
	if err == nil {
		*p = *renamed
	}
	return err
}

// Settings returns what the player has asked to have remembered.
func (p *Player) Settings(ctx context.Context) (map[string]string, error) {
	pairs, err := list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT name, value FROM settings WHERE player = `+playerID, p.key)
	}, func(rows *sql.Rows, pair *[2]string) error { return rows.Scan(&pair[0], &pair[1]) })
	settings := map[string]string{}
	for _, pair := range pairs {
		settings[pair[0]] = pair[1]
	}
	return settings, err
}

// Remember stores some settings and leaves the others.
func (p *Player) Remember(ctx context.Context, settings map[string]string) error {
	return p.write(ctx, func(tx *sql.Tx) error {
		for name, value := range settings {
			if _, err := tx.Exec(`REPLACE INTO settings VALUES (`+playerID+`, ?2, ?3)`, p.key, name, value); err != nil {
				return err
			}
		}
		return nil
	})
}
