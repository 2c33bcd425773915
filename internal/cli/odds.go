package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front/line"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/sim"
	"parlour/internal/games/faery/text"
	"parlour/internal/outside"
	"parlour/internal/prose"
)

func oddsCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "odds", Short: "Draw the exact odds of Faery Bingo", Example: "  parlour bingo odds",
	}, nil, look|object, func(c *call) error {
		odds := faery.FreshOdds()
		return report(c, struct {
			Cleared faery.Odds `json:"cleared"`
			Mean    float64    `json:"mean"`
		}{odds, odds.Mean()}, func(console *line.Console) error { return console.PrintLines(text.OddsLines(nil, console.Layout())...) })
	})
}

// simBingoCommand sets what happens beside the odds.
func simBingoCommand(h *host) *cobra.Command {
	var games int
	cmd := h.simCommand(&cobra.Command{
		Use: "bingo", Short: "Play Faery Bingo many times, beside its exact odds", Example: "  parlour sim bingo --games 1000000",
	}, nil, 0, func(c *call) error {
		tables, seconds, err := simulate(c, games, 1, func(*outside.Roster) *sim.Table { return &sim.Table{} })
		if err != nil {
			return err
		}
		cleared := make([]int, faery.Cells+1)
		for _, table := range tables {
			for cells, count := range table.Cleared {
				cleared[cells] += count
			}
		}
		return report(c, struct {
			Games   int     `json:"games"`
			Cleared []int   `json:"cleared"`
			Seconds float64 `json:"seconds"`
		}{games, cleared, seconds}, func(console *line.Console) error {
			took := paint.Plain(fmt.Sprintf("%s in %.2f seconds.", prose.Count(games, "game", "games"), seconds))
			return console.PrintLines(append(text.OddsLines(cleared, console.Layout()), took)...)
		})
	})
	cmd.Flags().IntVar(&games, "games", 100_000, "play `N` games")
	return cmd
}
