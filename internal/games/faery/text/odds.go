package text

import (
	"fmt"
	"slices"
	"strconv"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// Percent never rounds a chance to certainty or to none.
func Percent(chance float64) msg.Message {
	const roundingError = 1e-12
	switch {
	case chance > 0 && chance < 0.005:
		return msg.New("<1%")
	case chance >= 0.995 && chance < 1-roundingError:
		return msg.New(">99%")
	}
	return msg.New("{percent}%").With("percent", decimal(100*chance, 0))
}

func decimal(n float64, places int) msg.Message {
	return msg.Decimal(strconv.FormatFloat(n, 'f', places, 64))
}

// PrizeRange is how many faeries must be freed for a prize, and no better one.
func PrizeRange(tier int) msg.Message {
	return msg.New("{least}-{most}").Int("least", (tier-1)*faery.CellsPerPrize+1).Int("most", tier*faery.CellsPerPrize)
}

// chances gives the chance of ending with each prize.
func chances(odds faery.Odds) msg.Message {
	var each []msg.Message
	for tier := 1; tier <= faery.TopPrize; tier++ {
		each = append(each, msg.New("{prize} {chance}").With("prize", PrizeFor(tier).Label).With("chance", Percent(odds.Prizes()[tier])))
	}
	return msg.New("Chances: {chances}.").With("chances", msg.List(each...))
}

// OddsLines draws the odds of a fresh game, beside the counts of a simulation if there are any.
func OddsLines(counts []int, layout ui.Layout) []paint.Text {
	const resolution = 1000
	odds, games, freed := faery.FreshOdds(), 0, 0
	for cleared, count := range counts {
		games, freed = games+count, freed+cleared*count
	}
	chart := game.Chart{Title: msg.New("The exact chance of freeing each number of faeries with {balls} balls:").Int("balls", faery.Rolls)}
	for cleared, chance := range odds {
		note := msg.New("{percent}%")
		if games > 0 {
			note = msg.New("{percent}%, expected {expected}, got {got}").With("expected", decimal(chance*float64(games), 1)).Int("got", counts[cleared])
		}
		chart.Bars = append(chart.Bars, game.Bar{
			Label: msg.New("{number} freed").Str("number", fmt.Sprintf("%2d", cleared)),
			Note:  note.Str("percent", fmt.Sprintf("%9.5f", 100*chance)),
			Part:  int(resolution * chance), Whole: int(resolution * slices.Max(odds[:])),
		})
	}
	lines := append(ui.ChartLines([]game.Chart{chart}, nil, paint.Pink, layout), nil,
		layout.Say(msg.New("Exact average: {mean}.").With("mean", decimal(odds.Mean(), 6))))
	if games > 0 {
		lines = append(lines, layout.Say(msg.New("Average of these games: {mean}.").With("mean", decimal(float64(freed)/float64(games), 6))))
	}
	for tier := 1; tier <= faery.TopPrize; tier++ {
		lines = append(lines, layout.Say(msg.New("{prize} ({range} freed): {percent}%.").
			With("prize", PrizeFor(tier).Label).With("range", PrizeRange(tier)).With("percent", decimal(100*odds.Prizes()[tier], 4))))
	}
	return lines
}
