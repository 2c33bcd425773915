package ui

import (
	"fmt"
	"slices"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/games/faery"
	"parlour/internal/prose"
	"parlour/internal/store"
)

// clearedTally is stored, so it must not change.
func clearedTally(cleared int) string { return "cleared " + strconv.Itoa(cleared) }

func (p position) Summary() string {
	cleared := p.Board.Cleared()
	switch {
	case !p.Over():
		return fmt.Sprintf("with %d freed, %s left", cleared, prose.Count(p.BallsLeft(), "ball", "balls"))
	case cleared == 0:
		return "with none freed"
	}
	return fmt.Sprintf("with %d freed: %s", cleared, prizeFor(faery.Prize(cleared)).name)
}

// Outcome counts only the top prize as a win, since nearly every game wins something.
func (p position) Outcome() store.Outcome {
	cleared := p.Board.Cleared()
	return store.Outcome{Won: faery.Prize(cleared) == faery.TopPrize, Tally: store.Tally{clearedTally(cleared): 1}}
}

type analysis struct {
	Best    int     `json:"best"`
	Mean    float64 `json:"mean"`
	Cleared []int   `json:"cleared"`
	Prizes  []int   `json:"prizes"`
}

func analyse(totals store.Totals) front.Analysis {
	a := analysis{Cleared: make([]int, faery.Cells+1), Prizes: make([]int, faery.TopPrize+1)}
	all := 0
	for cleared := range a.Cleared {
		games := totals.Tally[clearedTally(cleared)]
		a.Cleared[cleared] = games
		a.Prizes[faery.Prize(cleared)] += games
		all += cleared * games
		if games > 0 {
			a.Best = cleared
		}
	}
	a.Mean = float64(all) / float64(max(1, totals.Games))
	return a
}

func (a analysis) Brief() string { return "best " + strconv.Itoa(a.Best) }
func (analysis) Winning() string { return "Top prize" }

func (a analysis) Charts() []front.Chart {
	prizes := front.Chart{Title: "Prizes won:", Art: shelf(a.Prizes)}
	for tier := 1; tier <= faery.TopPrize; tier++ {
		prizes.Bars = append(prizes.Bars, front.Bar{
			Label: shortPrizeName(tier),
			Part:  a.Prizes[tier], Whole: slices.Max(a.Prizes), Note: strconv.Itoa(a.Prizes[tier]),
		})
	}
	return []front.Chart{prizes, {
		Title: fmt.Sprintf("Faeries freed: best %d, %.1f on average.", a.Best, a.Mean),
		Bars:  front.Histogram(a.Cleared, func(cleared int) string { return strconv.Itoa(cleared) + " freed" }),
	}}
}
