package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/sim"
	"parlour/internal/games/faery/text"
	"parlour/internal/prose"
)

func simBingoCommand(h *host) *cobra.Command {
	var flags simFlags
	var games int
	cmd := &cobra.Command{
		Use:     "bingo",
		Short:   "Play Faery Bingo many times, beside its exact odds",
		Example: "  parlour sim bingo --games 1000000",
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			tables, seconds, err := simulate(cmd, h, &flags, games, func() *sim.Table { return &sim.Table{} })
			if err != nil {
				return err
			}
			cleared := make([]int, faery.Cells+1)
			for _, table := range tables {
				for cells, count := range table.Cleared {
					cleared[cells] += count
				}
			}
			if flags.json {
				return printJSON(h, struct {
					Games   int     `json:"games"`
					Cleared []int   `json:"cleared"`
					Seconds float64 `json:"seconds"`
				}{games, cleared, seconds})
			}
			console, _ := flags.unsavedConsole(cmd, h) // The flags have been checked.
			took := paint.Plain(fmt.Sprintf("%s in %.2f seconds.", prose.Count(games, "game", "games"), seconds))
			return console.PrintLines(append(text.OddsLines(cleared, console.Layout()), took)...)
		},
	}
	cmd.Flags().IntVar(&games, "games", 100_000, "play `N` games")
	flags.register(cmd)
	return cmd
}
