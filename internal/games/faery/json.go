package faery

import (
	"encoding/json"
	"math"

	"parlour/internal/game"
)

// JSON implements game.View.
func (v View) JSON(game.Viewer) ([]byte, error) {
	type board struct{ B, I, N, G, O [Rows]string } // a struct, because a map would sort the letters
	column := func(c Column) (cells [Rows]string) {
		for row, cell := range v.Board[c] {
			cells[row] = cell.String()
		}
		return cells
	}
	chances := v.Odds().Prizes()
	for tier, chance := range chances {
		chances[tier] = math.Round(chance*1e9) / 1e9 // The last digits are rounding error, which varies by processor.
	}
	var ball string
	if last, ok := v.LastRoll(); ok {
		ball = last.Ball.String()
	}
	return json.Marshal(struct {
		Board     board                 `json:"board"`
		Ball      string                `json:"ball"`
		BallsLeft int                   `json:"balls_left"`
		Cleared   int                   `json:"cleared"`
		Chances   [TopPrize + 1]float64 `json:"chances"`
	}{board{column(0), column(1), column(2), column(3), column(4)}, ball, v.BallsLeft(), v.Board.Cleared(), chances})
}

// Result implements game.View.
func (v View) Result() ([]byte, error) {
	return json.Marshal(struct {
		Cleared int `json:"cleared"`
		Prize   int `json:"prize"`
	}{v.Board.Cleared(), Prize(v.Board.Cleared())})
}

// JSON implements game.Event.
func (e Event) JSON(to game.Viewer) ([]byte, error) {
	facts := struct {
		Count int    `json:"count"`
		Ball  string `json:"ball,omitempty"`
		Name  string `json:"name,omitempty"`
		Prize *int   `json:"prize,omitempty"`
	}{Count: e.Count}
	switch e.Kind {
	case Started:
		facts.Name = to.Seats[Player].Name
	case Freed, Missed:
		facts.Ball = e.Ball.String()
	case Ended:
		facts.Prize = new(Prize(e.Count))
	}
	return game.Facts(facts)
}
