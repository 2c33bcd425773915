package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"parlour/internal/game"
)

const tablePrefix = "table:"

// A Table is a shared table that is open.
type Table struct {
	Code    string
	Game    string
	Options game.Values
	Members []Member
	// Playing is the ID of the game on the table, or "" before the first.
	Playing string
	// Filed is set once that game is over and in its players' histories.
	Filed bool
}

// A Member is somebody with a place at a table.
type Member struct {
	Key  string `json:"key"`
	Name string `json:"name"`
	// Seat is theirs in the game on the table, or game.Onlooker if they are waiting for the next.
	Seat  int  `json:"seat"`
	Guest bool `json:"guest,omitempty"`
	// History, if set, is the key of the player who keeps their games, in place of their own.
	History string `json:"history,omitempty"`
}

// Keeper returns the player who keeps the game on a table.
func (s *Store) Keeper(code string) *Player { return &Player{store: s, key: tablePrefix + code} }

// SaveTable commits a table, and drops any game of its keeper's but the one being played.
func (s *Store) SaveTable(ctx context.Context, t *Table) error {
	options, optionsErr := json.Marshal(t.Options)
	members, membersErr := json.Marshal(t.Members)
	if err := errors.Join(optionsErr, membersErr); err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		if _, err := tx.Exec(`REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?)`, t.Code, t.Game, string(options), string(members), t.Playing, t.Filed); err != nil {
			return err
		}
		_, err := tx.Exec(`DELETE FROM games WHERE player = `+playerID+` AND id <> ?2`, tablePrefix+t.Code, t.Playing)
		return err
	})
}

// CloseTable deletes a table and its game.
func (s *Store) CloseTable(ctx context.Context, code string) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, gamesErr := tx.Exec(`DELETE FROM games WHERE player = `+playerID, tablePrefix+code)
		_, keeperErr := tx.Exec(`DELETE FROM players WHERE key = ?`, tablePrefix+code)
		_, tableErr := tx.Exec(`DELETE FROM tables WHERE code = ?`, code)
		return errors.Join(gamesErr, keeperErr, tableErr)
	})
}

// Tables lists the open tables. One whose record makes no sense has no members.
func (s *Store) Tables(ctx context.Context) ([]Table, error) {
	return list(ctx, s, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT code, game, options, members, playing, filed <> 0 FROM tables ORDER BY code`)
	}, func(rows *sql.Rows, t *Table) error {
		var options, members string
		err := rows.Scan(&t.Code, &t.Game, &options, &members, &t.Playing, &t.Filed)
		if json.Unmarshal([]byte(options), &t.Options) != nil || json.Unmarshal([]byte(members), &t.Members) != nil {
			t.Members = nil
		}
		return err
	})
}
