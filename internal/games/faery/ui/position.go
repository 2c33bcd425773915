package ui

import (
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// position shows a view in the line front ends.
type position struct{ faery.View }

func (p position) MarshalView() ([]byte, error) {
	type board struct{ B, I, N, G, O []string } // a struct, because a map would sort the letters
	chances := p.Odds().Prizes()
	for tier, chance := range chances {
		chances[tier] = math.Round(chance*1e9) / 1e9 // The last digits are rounding error, which varies by processor.
	}
	var ball string
	if last, ok := p.LastRoll(); ok {
		ball = last.Ball.String()
	}
	return json.Marshal(struct {
		Board     board                       `json:"board"`
		Ball      string                      `json:"ball"`
		BallsLeft int                         `json:"balls_left"`
		Cleared   int                         `json:"cleared"`
		Chances   [faery.TopPrize + 1]float64 `json:"chances"`
	}{board{p.column(0), p.column(1), p.column(2), p.column(3), p.column(4)}, ball, p.BallsLeft(), p.Board.Cleared(), chances})
}

func (p position) column(c faery.Column) []string {
	var cells []string
	for _, cell := range p.Board[c] {
		cells = append(cells, cell.String())
	}
	return cells
}

func (p position) MarshalResult() ([]byte, error) {
	return json.Marshal(struct {
		Cleared int `json:"cleared"`
		Prize   int `json:"prize"`
	}{p.Board.Cleared(), faery.Prize(p.Board.Cleared())})
}

func (position) Prompt() paint.Text { return paint.Default.Bold("Type ROLL or QUIT:") }

func (p position) Lines(layout front.Layout) []paint.Text {
	var lines []paint.Text
	last, rolled := p.LastRoll()
	if !layout.AfterMove || rolled && last.Hit {
		lines = p.boardLines(layout)
	}
	if !p.Over() {
		return lines
	}
	prize := prizeFor(faery.Prize(p.Board.Cleared()))
	switch {
	case prize.name == "":
		return lines
	case !layout.Art:
		return append(lines, paint.Plain("Your prize is "+prize.name+". "+prize.inWords))
	}
	caption := paint.Format("Your prize: {}", paint.Yellow.Bold(prize.name))
	return slices.Concat(lines, []paint.Text{nil}, prize.fitted(layout.Width, math.MaxInt), []paint.Text{caption, nil})
}

func (p position) boardLines(layout front.Layout) []paint.Text {
	score := fmt.Sprintf("Freed %d of %d. Balls left: %d.", p.Board.Cleared(), faery.Cells, p.BallsLeft())
	if !p.Over() {
		score += " " + goal(p.View) + ". " + chancesText(p.Odds())
	}
	if layout.Art {
		return append(grid{padding: 1, framed: true}.lines(p.View), paint.Plain(score).Wrap(layout.Width)...)
	}
	var lines []paint.Text
	for c := range faery.Column(faery.Columns) {
		cells := strings.ReplaceAll(strings.Join(p.column(c), ", "), faery.Cell{Cleared: true}.String(), "freed")
		lines = append(lines, paint.Plain("Column "+c.String()+": "+cells+"."))
	}
	return append(lines, paint.Plain(score))
}
