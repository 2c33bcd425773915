package store

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"parlour/internal/game"
)

func writeTally(tally game.Tally) string {
	if tally == nil {
		return "{}"
	}
	text, _ := json.Marshal(tally) // Counts by name always encode.
	return string(text)
}

// readTally gives what it can of a stored tally: one that is spoilt must not hide the rest.
func readTally(text string) game.Tally {
	var tally game.Tally
	_ = json.Unmarshal([]byte(text), &tally)
	return tally
}

const totalsQuery = `SELECT games, wins, streak, best_streak, tally FROM totals WHERE player = ` + playerID + ` AND game = ?2`

// Totals returns the player's statistics for a game.
func (p *Player) Totals(ctx context.Context, name string) (totals game.Totals, err error) {
	err = p.store.read(ctx, func(db *sql.DB) error {
		totals, err = scanTotals(db.QueryRow(totalsQuery, p.key, name))
		return err
	})
	return totals, err
}

func scanTotals(row *sql.Row) (game.Totals, error) {
	var t game.Totals
	var tally string
	err := row.Scan(&t.Games, &t.Wins, &t.Streak, &t.BestStreak, &tally)
	if errors.Is(err, sql.ErrNoRows) {
		return t, nil
	}
	t.Tally = readTally(tally)
	return t, err
}

func (p *Player) addToTotals(tx *sql.Tx, name string, outcome game.Outcome) error {
	totals, err := scanTotals(tx.QueryRow(totalsQuery, p.key, name))
	if err != nil {
		return err
	}
	totals.Add(outcome)
	return p.putTotals(tx, name, totals)
}

// recount sums the stored outcomes afresh, since a streak cannot be undone by subtraction.
func (p *Player) recount(tx *sql.Tx, name string) error {
	rows, err := tx.Query(`SELECT won <> 0, tally FROM games WHERE player = `+playerID+` AND game = ?2 AND over AND counts
		ORDER BY recency, number`, p.key, name)
	if err != nil {
		return err
	}
	outcomes, err := collect(rows, func(rows *sql.Rows, o *game.Outcome) error {
		var tally string
		err := rows.Scan(&o.Won, &tally)
		o.Tally = readTally(tally)
		return err
	})
	if err != nil {
		return err
	}
	var totals game.Totals
	for _, outcome := range outcomes {
		totals.Add(outcome)
	}
	return p.putTotals(tx, name, totals)
}

func (p *Player) putTotals(tx *sql.Tx, name string, t game.Totals) error {
	_, err := tx.Exec(`REPLACE INTO totals VALUES (`+playerID+`, ?2, ?3, ?4, ?5, ?6, ?7)`,
		p.key, name, t.Games, t.Wins, t.Streak, t.BestStreak, writeTally(t.Tally))
	return err
}
