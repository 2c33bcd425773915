package cli

import (
	"github.com/spf13/cobra"

	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
)

func oddsCommand(h *host) *cobra.Command {
	var flags reportFlags
	cmd := &cobra.Command{
		Use:     "odds",
		Short:   "Draw the exact odds of Faery Bingo",
		Example: "  parlour bingo odds",
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			console, err := flags.unsavedConsole(cmd, h)
			if err != nil {
				return err
			}
			if !flags.json {
				return console.PrintLines(text.OddsLines(nil, console.Layout())...)
			}
			odds := faery.FreshOdds()
			return printJSON(h, struct {
				Cleared faery.Odds `json:"cleared"`
				Mean    float64    `json:"mean"`
			}{odds, odds.Mean()})
		},
	}
	flags.register(cmd)
	return cmd
}
