package ui

import (
	"fmt"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// percent never rounds a chance to certainty or to none.
func percent(chance float64) string {
	const roundingError = 1e-12
	switch {
	case chance > 0 && chance < 0.005:
		return "<1%"
	case chance >= 0.995 && chance < 1-roundingError:
		return ">99%"
	}
	return fmt.Sprintf("%.0f%%", 100*chance)
}

func shortPrizeName(tier int) string { return strings.TrimPrefix(prizeFor(tier).name, "the ") }

// prizeRange is how many faeries must be freed for a prize, and no better one.
func prizeRange(tier int) string {
	return fmt.Sprintf("%d-%d", (tier-1)*faery.CellsPerPrize+1, tier*faery.CellsPerPrize)
}

// chancesText gives the chance of ending with each prize.
func chancesText(odds faery.Odds) string {
	var chances []string
	for tier := 1; tier <= faery.TopPrize; tier++ {
		chances = append(chances, shortPrizeName(tier)+" "+percent(odds.Prizes()[tier]))
	}
	return "Chances: " + strings.Join(chances, ", ") + "."
}

// OddsLines draws the odds of a fresh game, beside the counts of a simulation if there are any.
func OddsLines(counts []int, layout front.Layout) []paint.Text {
	const resolution = 1000
	odds, games, freed := faery.FreshOdds(), 0, 0
	for cleared, count := range counts {
		games, freed = games+count, freed+cleared*count
	}
	chart := front.Chart{Title: fmt.Sprintf("The exact chance of freeing each number of faeries with %d balls:", faery.Rolls)}
	for cleared, chance := range odds {
		bar := front.Bar{
			Label: fmt.Sprintf("%2d freed", cleared), Note: fmt.Sprintf("%9.5f%%", 100*chance),
			Part: int(resolution * chance), Whole: int(resolution * slices.Max(odds[:])),
		}
		if games > 0 {
			bar.Note += fmt.Sprintf(", expected %.1f, got %d", chance*float64(games), counts[cleared])
		}
		chart.Bars = append(chart.Bars, bar)
	}
	lines := append(front.ChartLines([]front.Chart{chart}, paint.Pink, layout), nil, paint.Plain(fmt.Sprintf("Exact average: %.6f.", odds.Mean())))
	if games > 0 {
		lines = append(lines, paint.Plain(fmt.Sprintf("Average of these games: %.6f.", float64(freed)/float64(games))))
	}
	for tier := 1; tier <= faery.TopPrize; tier++ {
		lines = append(lines, paint.Plain(fmt.Sprintf("%s (%s freed): %.4f%%.", shortPrizeName(tier), prizeRange(tier), 100*odds.Prizes()[tier])))
	}
	return lines
}
