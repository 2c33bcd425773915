package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"time"

	"parlour/internal/game"
)

const tablePrefix = "table:"

// A Table is a shared table that is open.
type Table struct {
	Code    string
	Game    string
	Options game.Values
	Members []Member
	// Playing is the ID of the game on the table, or "" in its lobby.
	Playing string
	// Filed is set once that game is over and in its players' histories.
	Filed bool
	Evening
}

// An Evening is what a table keeps from game to game.
type Evening struct {
	// Host is the key of whoever the table belongs to, and Deputy that of whoever stands in for them first.
	Host   string `json:"host,omitempty"`
	Deputy string `json:"deputy,omitempty"`
	// Others holds those who have been at the table and are not members: onlookers, and people who have gone.
	Others []Member `json:"others,omitempty"`
	// Earlier holds the options that each of its other games last had.
	Earlier map[string]game.Values `json:"earlier,omitempty"`

	// LockLent is set if it was somebody standing in for the host who locked the table.
	LockLent      bool `json:"lock_lent,omitempty"`
	Locked        bool `json:"locked,omitempty"`
	Paused        bool `json:"paused,omitempty"`
	FriendlyNames bool `json:"friendly_names,omitempty"`
	NoReactions   bool `json:"no_reactions,omitempty"`

	// Games counts those in the score, and Scored is set once the one on the table is among them.
	Games        int  `json:"games,omitempty"`
	ComputerWins int  `json:"computer_wins,omitempty"`
	Scored       bool `json:"scored,omitempty"`

	// Owner is set if the table is only for the guests of an occasion. It is the key of the player who has that game, and plays it at home.
	Owner string `json:"owner,omitempty"`

	// Results is the ID of the host's copy of the last race.
	Results string `json:"results,omitempty"`

	// From is the address that opened it. EmptySince is zero while any member is there.
	From       string    `json:"from,omitempty"`
	EmptySince time.Time `json:"empty_since,omitzero"`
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
	// HostOnly is set for a host who is never dealt in.
	HostOnly bool `json:"host_only,omitempty"`
	Wins     int  `json:"wins,omitempty"`
	// Pair, unless it is 0, is shared with the partner whom the host has chosen for them. If nobody shares it, that is a computer.
	Pair int `json:"pair,omitempty"`
	// Typed is the name that they came with. Renamed is set if the host has chosen theirs.
	Typed   string `json:"typed,omitempty"`
	Renamed bool   `json:"renamed,omitempty"`
	Exit    Exit   `json:"exit,omitempty"`
	// BanLent is set if it was somebody standing in for the host who banned them.
	BanLent bool `json:"ban_lent,omitempty"`
}

// An Exit is how somebody went from a table. It is "" if nobody meant them to.
type Exit string

// The exits.
const (
	Left    Exit = "left"
	Removed Exit = "removed"
	Banned  Exit = "banned"
)

// Keeper returns the player who keeps the game on a table.
func (s *Store) Keeper(code string) *Player { return &Player{store: s, key: tablePrefix + code} }

// SaveTable commits a table, and drops any game of its keeper's but the one being played.
func (s *Store) SaveTable(ctx context.Context, t *Table) error {
	options, optionsErr := json.Marshal(t.Options)
	members, membersErr := json.Marshal(t.Members)
	evening, eveningErr := json.Marshal(t.Evening)
	if err := errors.Join(optionsErr, membersErr, eveningErr); err != nil {
		return err
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`REPLACE INTO tables VALUES (?, ?, ?, ?, ?, ?, ?)`,
			t.Code, t.Game, string(options), string(members), t.Playing, t.Filed, string(evening))
		if err != nil {
			return err
		}
		_, err = tx.Exec(`DELETE FROM games WHERE player = `+playerID+` AND id <> ?2`, tablePrefix+t.Code, t.Playing)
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
		return db.Query(`SELECT code, game, options, members, playing, filed <> 0, evening FROM tables ORDER BY code`)
	}, func(rows *sql.Rows, t *Table) error {
		var options, members, evening []byte
		err := rows.Scan(&t.Code, &t.Game, &options, &members, &t.Playing, &t.Filed, &evening)
		if errors.Join(json.Unmarshal(options, &t.Options), json.Unmarshal(members, &t.Members), json.Unmarshal(evening, &t.Evening)) != nil {
			t.Members = nil
		}
		return err
	})
}
