package store

import (
	"context"
	"database/sql"
	"strings"
	"time"
)

// An Account is a player as the host knows of them.
type Account struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	// Remote is set for a player who comes by SSH or in a browser.
	Remote bool `json:"remote"`
	Games  int  `json:"games"`
	// Seen is when they last came or played, or zero if that is not known.
	Seen time.Time `json:"seen,omitzero"`
}

// NameSetting holds the name that a remote player has chosen, which need not be theirs alone.
const NameSetting = "name"

// Parts of queries about rows of players.
const (
	isRemote = `(key GLOB '` + remotePrefix + `*' OR key GLOB '` + BrowserPrefix + `*')`
	// A move does not touch its player's row, which would be another page to write.
	lastSeen = `max(seen, coalesce((SELECT updated FROM games WHERE player = players.id ORDER BY recency DESC LIMIT 1), 0))`
)

// Accounts lists everybody who has anything kept, the last seen first.
func (s *Store) Accounts(ctx context.Context) ([]Account, error) { return s.accounts(ctx, `TRUE`) }

// Account finds the player with a Key, or with the fingerprint of an SSH key.
func (s *Store) Account(ctx context.Context, key string) (account Account, found bool, err error) {
	all, err := s.accounts(ctx, `key IN (?1, '`+remotePrefix+`' || ?1)`, key)
	if len(all) == 0 {
		return Account{}, false, err
	}
	return all[0], true, nil
}

// Absent lists the remote players who have not been seen since a time.
// Earlier releases noted no visits, so anybody who has none noted is first taken to have come now.
func (s *Store) Absent(ctx context.Context, since, now time.Time) ([]Account, error) {
	err := s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE players SET seen = ? WHERE seen = 0 AND `+isRemote, now.UnixMicro())
		return err
	})
	if err != nil {
		return nil, err
	}
	return s.accounts(ctx, isRemote+` AND seen BETWEEN 1 AND ?1 AND `+lastSeen+` < ?1`, since.UnixMicro())
}

func (s *Store) accounts(ctx context.Context, condition string, args ...any) ([]Account, error) {
	return list(ctx, s, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT key, coalesce((SELECT value FROM settings WHERE player = players.id AND settings.name = '`+NameSetting+`'), name),
			`+isRemote+`, (SELECT count(*) FROM games WHERE player = players.id), `+lastSeen+` AS last
			FROM players WHERE key NOT GLOB '`+tablePrefix+`*' AND `+condition+` ORDER BY last DESC, id`, args...)
	}, func(rows *sql.Rows, a *Account) error {
		var seen int64
		err := rows.Scan(&a.Key, &a.Name, &a.Remote, &a.Games, &seen)
		if seen != 0 {
			a.Seen = time.UnixMicro(seen).UTC().Truncate(time.Second)
		}
		return err
	})
}

// VisitorKey is the Key without the prefix that only the store gives to an SSH key's fingerprint. Remote takes it.
func (a Account) VisitorKey() string { return strings.TrimPrefix(a.Key, remotePrefix) }

// visitsApart is how close two visits may be and count as one, which saves a write.
const visitsApart = time.Hour

// Visit notes that a remote player has come, under a name. It writes nothing until they have something to keep.
func (p *Player) Visit(ctx context.Context, name string, now time.Time) error {
	p.name, p.seen = name, now.UnixMicro()
	var due bool
	err := p.store.read(ctx, func(db *sql.DB) error {
		return db.QueryRow(`SELECT EXISTS (SELECT 1 FROM players WHERE key = ? AND seen < ?)`, p.key, now.Add(-visitsApart).UnixMicro()).Scan(&due)
	})
	if err != nil || !due {
		return err
	}
	return p.store.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE players SET name = ?, seen = ? WHERE key = ?`, p.name, p.seen, p.key)
		return err
	})
}

// belongings are the tables whose rows are a player's. A game takes its moves with it.
var belongings = []string{"games", "played", "settings", "totals"}

// Delete deletes the player and all that is theirs. If they go on to keep anything, it is as somebody new.
func (p *Player) Delete(ctx context.Context) error {
	return p.store.write(ctx, func(tx *sql.Tx) error {
		for _, table := range belongings {
			if _, err := tx.Exec(`DELETE FROM `+table+` WHERE player = `+playerID, p.key); err != nil {
				return err
			}
		}
		_, err := tx.Exec(`DELETE FROM players WHERE key = ?`, p.key)
		return err
	})
}
