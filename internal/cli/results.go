package cli

import (
	"fmt"
	"path/filepath"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/line"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
)

func resultsCommand(h *host) *cobra.Command {
	var asCSV bool
	file := &pageFile{example: "results.html"}
	cmd := h.command(&cobra.Command{
		Use: "results ID", Short: "Show the winners of a bingo night, or the results of a race that you hosted", GroupID: pastGroup,
		Args:    arguments(1, 1, "a game's ID, or its table's code"),
		Example: "  parlour results k3f9ab\n  parlour results k3f9ab --csv > spelling.csv",
	}, nil, look|saves|object, func(c *call) error {
		if asCSV && c.json {
			return c.misuse("choose one of --csv and --json")
		} else if err := file.check(c); err != nil {
			return err
		}
		// The ID is not followed to a later game, or nothing would lead to these results.
		id, in := player.CleanID(c.args[0]), c.player.Language()
		latest := c.player.Latest(c.ctx, id)
		results, err := c.player.Results(c.ctx, c.args[0])
		if err != nil {
			return err
		}
		content, wrote := func() ([]byte, error) { return front.ReportPage(results, id, in) }, msg.New("Wrote the results to {file}. Open it in a browser to print.")
		if asCSV || strings.EqualFold(filepath.Ext(file.path), ".csv") {
			content, wrote = func() ([]byte, error) { return results.Grids[0].CSV(in), nil }, msg.New("Wrote the results to {file}.")
		}
		if err := file.write(content); err != nil {
			return err
		} else if latest != id {
			c.warn(msg.New("These cards have been played again since. For the latest game's results, run: {command}").With("command", c.player.Suggest("results "+latest)))
		}
		if asCSV && file.path == "" {
			if _, err := c.output.Write(results.Grids[0].CSV(in)); err != nil {
				return fmt.Errorf("cannot write the output: %w", err)
			}
			return nil
		}
		return report(c, results.JSON, func(console *line.Console) error {
			if file.path != "" {
				return console.Print(front.NoWinners(results), wrote.Str("file", prose.Clean(file.path)))
			}
			return console.PrintLines(front.ReportLines(results, console.Layout())...)
		})
	})
	cmd.Flags().BoolVar(&asCSV, "csv", false, "print a table for a spreadsheet")
	if file.register(cmd, "write a sheet to print to `FILE`, as HTML; or with --csv, the table"); h.remote == nil {
		cmd.Example += "\n  parlour results k3f9ab -o winners.html"
	}
	return cmd
}
