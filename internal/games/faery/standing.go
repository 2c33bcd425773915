package faery

import (
	"encoding/json"
	"strconv"

	"parlour/internal/game"
)

// Standing is what a list of saved games shows of one.
type Standing struct {
	Cleared   int  `json:"cleared"`
	BallsLeft int  `json:"balls_left"`
	Over      bool `json:"over,omitempty"`
}

// Standing implements game.View.
func (v View) Standing(game.Viewer) ([]byte, error) {
	return json.Marshal(Standing{v.Board.Cleared(), v.BallsLeft(), v.Ended})
}

// clearedTally is stored, so it must not change.
func clearedTally(cleared int) string { return "cleared " + strconv.Itoa(cleared) }

// Outcome counts only the top prize as a win, since nearly every game wins something.
func (v View) Outcome(game.Viewer) game.Outcome {
	cleared := v.Board.Cleared()
	return game.Outcome{Won: Prize(cleared) == TopPrize, Tally: game.Tally{clearedTally(cleared): 1}}
}

// A Record is how a player's games have ended.
type Record struct {
	Best int     `json:"best"`
	Mean float64 `json:"mean"`
	// Cleared and Prizes count the games that ended with each number of cells, and with each tier.
	Cleared [Cells + 1]int    `json:"cleared"`
	Prizes  [TopPrize + 1]int `json:"prizes"`
}

// RecordOf reads the sum of some outcomes.
func RecordOf(totals game.Totals) Record {
	var r Record
	all := 0
	for cleared := range r.Cleared {
		games := totals.Tally[clearedTally(cleared)]
		r.Cleared[cleared] = games
		r.Prizes[Prize(cleared)] += games
		all += cleared * games
		if games > 0 {
			r.Best = cleared
		}
	}
	r.Mean = float64(all) / float64(max(1, totals.Games))
	return r
}
