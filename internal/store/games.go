package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Game is a saved game: all that is needed to play it again move for move.
type Game struct {
	ID      string
	Game    string
	Started time.Time
	Options game.Values
	Seats   []game.Seat
	Setup   json.RawMessage
	Moves   []game.Move
	// Counts is set for a game that belongs in the statistics.
	Counts bool
}

// Progress is how a game stands. It is stored, so that lists and statistics need no rules.
type Progress struct {
	Updated  time.Time
	Standing string
	Over     bool
	Outcome  game.Outcome // once it is over
}

// IDs leave out the characters that are easily mistaken for each other.
const (
	idCharacters = "23456789abcdefghjkmnpqrstuvwxyz"
	idLength     = 6
)

// FreeID returns the ID wished for if it is well formed and unused, and otherwise a new one.
func (p *Player) FreeID(ctx context.Context, wish string) (string, error) {
	for id := wish; ; id = RandomID(idLength) {
		if len(id) != idLength || strings.Trim(id, idCharacters) != "" {
			continue
		}
		var taken bool
		err := p.store.read(ctx, func(db *sql.DB) error {
			return db.QueryRow(`SELECT EXISTS (SELECT 1 FROM games WHERE id = ?)`, id).Scan(&taken)
		})
		if err != nil || !taken {
			return id, err
		}
	}
}

// RandomID returns some characters that are easy to read out.
func RandomID(length int) string {
	id := make([]byte, length)
	for i := range id {
		id[i] = idCharacters[rand.IntN(len(idCharacters))]
	}
	return string(id)
}

// ErrUnreadable is Load's error for a game whose record makes no sense.
var ErrUnreadable = msg.New("its record is incomplete")

// Load returns one of the player's games.
func (p *Player) Load(ctx context.Context, id string) (*Game, error) {
	g := &Game{ID: id}
	var started int64
	var count int
	var options, seats, setup string
	err := p.store.read(ctx, func(db *sql.DB) error {
		return found(db.QueryRow(`SELECT game, started, moves, counts, options, seats, setup
			FROM games WHERE player = `+playerID+` AND id = ?2`, p.key, id).
			Scan(&g.Game, &started, &count, &g.Counts, &options, &seats, &setup))
	})
	if err != nil {
		return nil, err
	}
	g.Started, g.Setup = time.UnixMicro(started), json.RawMessage(setup)

	// Moves are only ever added, so stopping at the count gives one moment's game without a transaction.
	g.Moves, err = p.MovesBetween(ctx, id, math.MinInt, count)
	if err != nil {
		return nil, err
	}
	if len(g.Moves) != count || json.Unmarshal([]byte(options), &g.Options) != nil || json.Unmarshal([]byte(seats), &g.Seats) != nil {
		return nil, ErrUnreadable
	}
	return g, nil
}

// Moves counts those that have been saved of one of the player's games.
func (p *Player) Moves(ctx context.Context, id string) (moves int, err error) {
	err = p.store.read(ctx, func(*sql.DB) error { return found(p.store.saving.countMoves.QueryRow(p.key, id).Scan(&moves)) })
	return moves, err
}

const movesQuery = `SELECT moves FROM games WHERE player = ` + playerID + ` AND id = ?2`

// MovesBetween lists a game's moves that are numbered after one number, up to a count.
func (p *Player) MovesBetween(ctx context.Context, id string, after, count int) ([]game.Move, error) {
	return list(ctx, p.store, func(db *sql.DB) (*sql.Rows, error) {
		return db.Query(`SELECT seat, move, chance FROM moves WHERE game = (SELECT number FROM games WHERE player = `+playerID+` AND id = ?2)
			AND number > ?3 AND number <= ?4 ORDER BY number`, p.key, id, after, count)
	}, func(rows *sql.Rows, move *game.Move) error {
		var chance string
		err := rows.Scan(&move.Seat, &move.Text, &chance)
		if chance != "" {
			move.Chance = strings.Split(chance, "\n")
		}
		return err
	})
}

// Latest returns the ID of the newest game that is played with what was printed for a game: see game.Reprinted. It may be that game's own.
func (p *Player) Latest(ctx context.Context, id string) (latest string, err error) {
	const printed = `coalesce(CASE WHEN json_valid(standing) THEN standing ->> 'printed' END, id)`
	err = p.store.read(ctx, func(db *sql.DB) error {
		return found(db.QueryRow(`SELECT id FROM games WHERE player = `+playerID+` AND `+printed+` =
			coalesce((SELECT `+printed+` FROM games WHERE player = `+playerID+` AND id = ?2), ?2) ORDER BY number DESC LIMIT 1`, p.key, id).Scan(&latest))
	})
	return latest, err
}

// found gives the error of a query for one game.
func found(err error) error {
	if errors.Is(err, sql.ErrNoRows) {
		return ErrNoGame
	}
	return err
}

// Forget deletes one of the player's games, and takes it out of their statistics.
func (p *Player) Forget(ctx context.Context, id string) error {
	return p.write(ctx, func(tx *sql.Tx) error {
		var name string
		var counted bool
		err := tx.QueryRow(`DELETE FROM games WHERE player = `+playerID+` AND id = ?2 RETURNING game, over AND counts`, p.key, id).Scan(&name, &counted)
		if err != nil || !counted {
			return found(err)
		}
		return p.recount(tx, name)
	})
}
