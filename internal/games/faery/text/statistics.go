package text

import (
	"encoding/json"
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// Summary says how a game stands, to follow its title.
func Summary(s faery.Standing, _ bool) msg.Message {
	switch {
	case !s.Over:
		return msg.Plural(s.BallsLeft, "with {freed} freed, {count} ball left", "with {freed} freed, {count} balls left").Int("freed", s.Cleared)
	case s.Cleared == 0:
		return msg.New("with none freed")
	}
	return msg.New("with {freed} freed: {prize}").Int("freed", s.Cleared).With("prize", PrizeFor(faery.Prize(s.Cleared)).name)
}

// Analyse makes statistics of a player's totals.
func Analyse(totals game.Totals) game.Analysis {
	record := faery.RecordOf(totals)
	prizes := game.Chart{Title: msg.New("Prizes won:")}
	for tier := 1; tier <= faery.TopPrize; tier++ {
		won := record.Prizes[tier]
		prizes.Bars = append(prizes.Bars, game.Bar{Label: PrizeFor(tier).Label, Part: won, Whole: slices.Max(record.Prizes[:]), Note: msg.Number(won)})
	}
	return game.Analysis{
		Brief:   msg.New("best {freed}").Int("freed", record.Best),
		Winning: msg.New("Top prize"),
		Charts: []game.Chart{prizes, {
			Title: msg.New("Faeries freed: best {best}, {mean} on average.").Int("best", record.Best).With("mean", decimal(record.Mean, 1)),
			Bars:  game.Histogram(record.Cleared[:], func(cleared int) msg.Message { return msg.New("{number} freed").Int("number", cleared) }),
		}},
		Details: func() ([]byte, error) { return json.Marshal(record) },
	}
}
