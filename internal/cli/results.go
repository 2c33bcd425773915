package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/line"
)

func resultsCommand(h *host) *cobra.Command {
	var asCSV bool
	cmd := h.command(&cobra.Command{
		Use: "results ID", Short: "Show the results of a race that you hosted", GroupID: pastGroup, Args: arguments(1, 1, "a game's ID, or its table's code"),
		Example: "  parlour results k3f9ab\n  parlour results k3f9ab --csv > spelling.csv",
	}, nil, look|saves|object, func(c *call) error {
		if asCSV && c.json {
			return c.misuse("choose one of --csv and --json")
		}
		results, err := c.player.Results(c.ctx, c.args[0])
		if err != nil {
			return err
		} else if !asCSV {
			return report(c, results.JSON, func(console *line.Console) error {
				return console.PrintLines(front.ReportLines(results, console.Layout())...)
			})
		} else if _, err := c.output.Write(results.Grids[0].CSV(c.theme().Language)); err != nil {
			return fmt.Errorf("cannot write the output: %w", err)
		}
		return nil
	})
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print a table for a spreadsheet")
	return cmd
}
