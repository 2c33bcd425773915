package store

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
)

// Unsaved is the number of saved moves of a game that is not in the store at all.
const Unsaved = -1

// saving holds the statements that moves run, since preparing one costs more than running it.
type saving struct{ advance, advanceTable, addMove, countMoves *sql.Stmt }

func (s *saving) prepare(db *sql.DB) (err error) {
	s.advance, err = db.Prepare(`UPDATE games SET moves = ?4, updated = ?5, over = ?6, standing = ?7, won = ?8, tally = ?9,
		recency = 1 + (SELECT max(recency) FROM games WHERE player = ` + playerID + `)
		WHERE player = ` + playerID + ` AND id = ?2 AND moves = ?3 RETURNING number`)
	if err == nil { // Nobody lists a table's own copy, so this leaves the indexes alone, and halves the pages that are written.
		s.advanceTable, err = db.Prepare(`UPDATE games SET moves = ?4, updated = ?5 WHERE player = ` + playerID + ` AND id = ?2 AND moves = ?3 RETURNING number`)
	}
	if err == nil {
		s.addMove, err = db.Prepare(`INSERT INTO moves VALUES (?, ?, ?, ?, ?)`)
	}
	if err == nil { // An occasion's windows ask this many times a second.
		s.countMoves, err = db.Prepare(movesQuery)
	}
	return err
}

// Save commits the moves after the first saved of them, and the game itself if it
// is Unsaved. If somebody else has saved a move since, it returns ErrMovedOn.
func (p *Player) Save(ctx context.Context, g *Game, saved int, progress Progress) error {
	if saved != Unsaved {
		return p.store.write(ctx, func(tx *sql.Tx) error { return p.advance(tx, g, saved, progress) })
	}
	return p.write(ctx, func(tx *sql.Tx) error {
		if err := p.insert(tx, g); err != nil {
			return err
		}
		return p.advance(tx, g, 0, progress)
	})
}

func (p *Player) insert(tx *sql.Tx, g *Game) error {
	options, optionsErr := json.Marshal(g.Options)
	seats, seatsErr := json.Marshal(g.Seats)
	if err := errors.Join(optionsErr, seatsErr); err != nil {
		return err
	}
	_, err := tx.Exec(`INSERT INTO games (player, id, game, started, counts, options, seats, setup, updated, moves, over, won, tally)
		VALUES (`+playerID+`, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?4, 0, FALSE, FALSE, '{}')`,
		p.key, g.ID, g.Game, g.Started.UnixMicro(), g.Counts, string(options), string(seats), string(g.Setup))
	return err
}

//nolint:sqlclosecheck // A transaction closes its own statements.
func (p *Player) advance(tx *sql.Tx, g *Game, saved int, progress Progress) error {
	var number int64
	var row *sql.Row
	if strings.HasPrefix(p.key, tablePrefix) {
		row = tx.Stmt(p.store.saving.advanceTable).QueryRow(p.key, g.ID, saved, len(g.Moves), progress.Updated.UnixMicro())
	} else {
		row = tx.Stmt(p.store.saving.advance).QueryRow(p.key, g.ID, saved, len(g.Moves), progress.Updated.UnixMicro(), progress.Over,
			progress.Standing, progress.Outcome.Won, writeTally(progress.Outcome.Tally))
	}
	err := row.Scan(&number)
	if errors.Is(err, sql.ErrNoRows) {
		return cmp.Or(found(tx.QueryRow(movesQuery, p.key, g.ID).Scan(&number)), ErrMovedOn)
	} else if err != nil {
		return err
	}
	for i, move := range g.Moves[saved:] {
		if _, err := tx.Stmt(p.store.saving.addMove).Exec(number, saved+i+1, move.Seat, move.Text, strings.Join(move.Chance, "\n")); err != nil {
			return err
		}
	}
	if progress.Over && g.Counts {
		return p.addToTotals(tx, g.Game, progress.Outcome)
	}
	return nil
}
