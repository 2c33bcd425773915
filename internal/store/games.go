package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"strings"
	"time"

	"parlour/internal/game"
	"parlour/internal/table"
)

// A Game is a saved game: all that is needed to play it again move for move.
type Game struct {
	ID      string
	Game    string
	Started time.Time
	Options map[string]string
	Seats   []table.Seat
	Setup   json.RawMessage
	Moves   []game.Move
	// Counts is set for a game that belongs in the statistics.
	Counts bool
}

// Progress is how a game stands. It is stored, so that lists and statistics need no rules.
type Progress struct {
	Updated time.Time
	Summary string
	Over    bool
	Outcome Outcome // once it is over
}

// IDs leave out the characters that are easily mistaken for each other.
const (
	idCharacters = "23456789abcdefghjkmnpqrstuvwxyz"
	idLength     = 6
)

// FreeID returns the ID wished for if it is well formed and unused, and otherwise a new one.
func (p *Player) FreeID(wish string) (string, error) {
	for id := wish; ; id = RandomID(idLength) {
		if len(id) != idLength || strings.Trim(id, idCharacters) != "" {
			continue
		}
		var taken bool
		if err := p.store.db.QueryRow(`SELECT EXISTS (SELECT 1 FROM games WHERE id = ?)`, id).Scan(&taken); err != nil || !taken {
			return id, p.store.explain(err)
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

// Unsaved is the number of saved moves of a game that is not in the store at all.
const Unsaved = -1

// Save commits the moves after the first saved of them, and the game itself if it
// is Unsaved. If somebody else has saved a move since, it returns ErrMovedOn.
func (p *Player) Save(g *Game, saved int, progress Progress) error {
	return p.write(func(tx *sql.Tx) error {
		saved := saved // This may be run again.
		if saved == Unsaved {
			saved = 0
			if err := p.insert(tx, g); err != nil {
				return err
			}
		}
		number, moves, err := p.find(tx, g.ID)
		if err != nil {
			return err
		} else if moves != saved {
			return ErrMovedOn
		}
		for i, move := range g.Moves[saved:] {
			if _, err := tx.Exec(`INSERT INTO moves VALUES (?, ?, ?, ?, ?)`,
				number, saved+i+1, move.Seat, move.Text, strings.Join(move.Chance, "\n")); err != nil {
				return err
			}
		}
		if _, err := tx.Exec(`UPDATE games SET moves = ?, updated = ?, over = ?, summary = ?, won = ?, tally = ? WHERE number = ?`,
			len(g.Moves), progress.Updated.UnixMicro(), progress.Over, progress.Summary,
			progress.Outcome.Won, progress.Outcome.Tally, number); err != nil {
			return err
		}
		if progress.Over && g.Counts {
			return p.addToTotals(tx, g.Game, progress.Outcome)
		}
		return nil
	})
}

func (p *Player) insert(tx *sql.Tx, g *Game) error {
	options, optionsErr := json.Marshal(g.Options)
	seats, seatsErr := json.Marshal(g.Seats)
	if err := errors.Join(optionsErr, seatsErr); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO games (player, id, game, started, counts, options, seats, setup, updated, moves, over, summary, won, tally)
		VALUES (`+playerID+`, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?4, 0, FALSE, '', FALSE, '{}')`,
		p.key, g.ID, g.Game, g.Started.UnixMicro(), g.Counts, string(options), string(seats), string(g.Setup))
	return err
}

// find returns the row number and the move count of one of the player's games.
func (p *Player) find(tx *sql.Tx, id string) (number int64, moves int, err error) {
	err = tx.QueryRow(`SELECT number, moves FROM games WHERE player = `+playerID+` AND id = ?2`, p.key, id).Scan(&number, &moves)
	if errors.Is(err, sql.ErrNoRows) {
		err = ErrNoGame
	}
	return number, moves, err
}

// ErrUnreadable is Load's error for a game whose record makes no sense.
var ErrUnreadable = errors.New("its record is incomplete")

// Load returns one of the player's games.
func (p *Player) Load(id string) (*Game, error) {
	g := &Game{ID: id}
	var number, started int64
	var count int
	var options, seats, setup string
	err := p.store.db.QueryRow(`SELECT number, game, started, moves, counts, options, seats, setup
		FROM games WHERE player = `+playerID+` AND id = ?2`, p.key, id).
		Scan(&number, &g.Game, &started, &count, &g.Counts, &options, &seats, &setup)
	if errors.Is(err, sql.ErrNoRows) {
		return nil, ErrNoGame
	} else if err != nil {
		return nil, p.store.explain(err)
	}
	g.Started, g.Setup = time.UnixMicro(started), json.RawMessage(setup)

	// Moves are only ever added, so stopping at the count gives one moment's game without a transaction.
	err = each(p.store.db.Query(`SELECT seat, move, chance FROM moves WHERE game = ? AND number <= ? ORDER BY number`, number, count))(func(rows *sql.Rows) error {
		var move game.Move
		var chance string
		err := rows.Scan(&move.Seat, &move.Text, &chance)
		if chance != "" {
			move.Chance = strings.Split(chance, "\n")
		}
		g.Moves = append(g.Moves, move)
		return err
	})
	if err != nil {
		return nil, p.store.explain(err)
	}
	if len(g.Moves) != count || json.Unmarshal([]byte(options), &g.Options) != nil || json.Unmarshal([]byte(seats), &g.Seats) != nil {
		return nil, ErrUnreadable
	}
	return g, nil
}

// Forget deletes one of the player's games, and takes it out of their statistics.
func (p *Player) Forget(id string) error {
	return p.write(func(tx *sql.Tx) error {
		var name string
		var counted bool
		err := tx.QueryRow(`DELETE FROM games WHERE player = `+playerID+` AND id = ?2 RETURNING game, over AND counts`, p.key, id).Scan(&name, &counted)
		if errors.Is(err, sql.ErrNoRows) {
			return ErrNoGame
		} else if err != nil || !counted {
			return err
		}
		return p.recount(tx, name)
	})
}
