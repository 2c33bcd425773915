package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"errors"
)

// A Tally holds counts under names of a game's own choosing.
type Tally map[string]int

// Value stores a tally as JSON.
func (t Tally) Value() (driver.Value, error) {
	if t == nil {
		return "{}", nil
	}
	text, err := json.Marshal(t)
	return string(text), err
}

// readTally gives what it can of a stored tally: one that is spoilt must not hide the rest.
func readTally(text string) Tally {
	var tally Tally
	_ = json.Unmarshal([]byte(text), &tally)
	return tally
}

// An Outcome is what one finished game adds to its player's statistics.
type Outcome struct {
	Won   bool
	Tally Tally
}

// Totals sums a player's outcomes at one game.
type Totals struct {
	Games, Wins        int
	Streak, BestStreak int
	Tally              Tally
}

func (t *Totals) add(o Outcome) {
	t.Games++
	t.Streak++
	if o.Won {
		t.Wins++
	} else {
		t.Streak = 0
	}
	t.BestStreak = max(t.BestStreak, t.Streak)
	if t.Tally == nil {
		t.Tally = Tally{}
	}
	for name, count := range o.Tally {
		t.Tally[name] += count
	}
}

const totalsQuery = `SELECT games, wins, streak, best_streak, tally FROM totals WHERE player = ` + playerID + ` AND game = ?2`

// Totals returns the player's statistics for a game.
func (p *Player) Totals(game string) (Totals, error) {
	totals, err := scanTotals(p.store.db.QueryRow(totalsQuery, p.key, game))
	return totals, p.store.explain(err)
}

func scanTotals(row *sql.Row) (Totals, error) {
	var t Totals
	var tally string
	err := row.Scan(&t.Games, &t.Wins, &t.Streak, &t.BestStreak, &tally)
	if errors.Is(err, sql.ErrNoRows) {
		return t, nil
	}
	t.Tally = readTally(tally)
	return t, err
}

func (p *Player) addToTotals(tx *sql.Tx, game string, outcome Outcome) error {
	totals, err := scanTotals(tx.QueryRow(totalsQuery, p.key, game))
	if err != nil {
		return err
	}
	totals.add(outcome)
	return p.putTotals(tx, game, totals)
}

// recount sums the stored outcomes afresh, since a streak cannot be undone by subtraction.
func (p *Player) recount(tx *sql.Tx, game string) error {
	var totals Totals
	err := each(tx.Query(`SELECT won <> 0, tally FROM games WHERE player = `+playerID+` AND game = ?2 AND over AND counts
		ORDER BY updated, number`, p.key, game))(func(rows *sql.Rows) error {
		var won bool
		var tally string
		err := rows.Scan(&won, &tally)
		totals.add(Outcome{won, readTally(tally)})
		return err
	})
	if err != nil {
		return err
	}
	return p.putTotals(tx, game, totals)
}

func (p *Player) putTotals(tx *sql.Tx, game string, t Totals) error {
	_, err := tx.Exec(`REPLACE INTO totals VALUES (`+playerID+`, ?2, ?3, ?4, ?5, ?6, ?7)`,
		p.key, game, t.Games, t.Wins, t.Streak, t.BestStreak, t.Tally)
	return err
}
