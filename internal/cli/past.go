package cli

import (
	"encoding/json"
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front/line"
	"parlour/internal/front/tui"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/store"
)

var anID = arguments(1, 1, "a game's ID, from parlour history")

func historyCommand(h *host) *cobra.Command {
	var limit int
	cmd := h.command(&cobra.Command{
		Use: "history", Short: "List your games, the last played first", GroupID: pastGroup,
		Example: "  parlour history\n  parlour history --name Ada --limit 5 --json",
	}, nil, look|saves|object, func(c *call) error {
		switch given := c.has("limit"); {
		case given && limit < 0:
			return c.misuse("--limit cannot be negative")
		case !given && h.outputTTY && !c.json:
			limit = line.HistoryPage
		case !given:
			limit = store.NoLimit
		}
		if !c.json {
			return c.console().PrintHistory(c.ctx, limit)
		}
		entries, err := c.player.History.List(c.ctx, limit)
		if err != nil {
			return err
		}
		return line.WriteJSON(c.output, map[string][]player.Entry{"games": entries})
	})
	cmd.Flags().IntVar(&limit, "limit", 0, "list at most `N` games (default: all, or 20 on a terminal)")
	return cmd
}

func statsCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "stats", Short: "Chart your record at each game", GroupID: pastGroup, Example: "  parlour stats\n  parlour stats --name Ada --json",
	}, nil, look|saves|object, func(c *call) error {
		if !c.json {
			return c.console().PrintStatistics(c.ctx)
		}
		stats, err := c.player.History.Statistics(c.ctx)
		if err != nil {
			return err
		}
		return line.WriteJSON(c.output, stats)
	})
}

func replayCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "replay ID", Short: "Step through a game again", GroupID: pastGroup, Args: anID,
		Example: "  parlour replay k3f9ab\n  parlour replay k3f9ab --plain",
	}, nil, look|saves, func(c *call) error {
		if !c.fullScreen() {
			return c.console().PrintTranscript(c.ctx, c.args[0])
		}
		m, err := c.player.History.Load(c.ctx, c.args[0])
		if err != nil {
			return err
		}
		return c.show(func(app *tui.App) { app.Replay(m) })
	})
}

func exportCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "export ID", Short: "Print a game as a JSON document", GroupID: pastGroup, Args: anID, Example: "  parlour export k3f9ab > game.json",
	}, nil, saves|object, func(c *call) error {
		document, err := c.player.History.Export(c.ctx, c.args[0])
		if err != nil {
			return err
		} else if c.json {
			return line.WriteJSON(c.output, json.RawMessage(document))
		}
		if _, err := c.output.Write(document); err != nil {
			return fmt.Errorf("cannot write the output: %w", err)
		}
		return nil
	})
}

func importCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "import FILE", Short: "Add an exported game to your history", GroupID: pastGroup, Example: "  parlour import game.json",
		Args: arguments(1, 1, "a file from parlour export, or - for standard input"),
	}, nil, saves|object, func(c *call) error {
		imported, err := c.player.History.Import(c.ctx, c.args[0], h.input)
		if err != nil {
			return err
		}
		return report(c, imported, saying(imported.Message()))
	})
}

func forgetCommand(h *host) *cobra.Command {
	return h.command(&cobra.Command{
		Use: "forget ID", Short: "Delete a game, and take it out of your statistics", GroupID: pastGroup, Args: anID, Example: "  parlour forget k3f9ab",
	}, nil, saves|object, func(c *call) error {
		id := player.CleanID(c.args[0])
		if err := c.player.History.Forget(c.ctx, id); err != nil {
			return err
		}
		return report(c, map[string]string{"id": id}, saying(msg.New("Game {id} is forgotten.").Str("id", id)))
	})
}
