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

// pastFlags are those of the commands about past games.
type pastFlags struct {
	playerFlags
	reportFlags
}

// pastCommand completes a command that works on a player's saved games.
func pastCommand(h *host, f *pastFlags, cmd *cobra.Command, run func(p *player.Player, args []string) error) *cobra.Command {
	f.playerFlags.register(cmd)
	cmd.GroupID = pastGroup
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		p, err := f.arrive(cmd, h, player.Config{}, true)
		if err != nil {
			return err
		}
		return run(p, args)
	}
	return cmd
}

// printJSON writes the one object of a command run with --json.
func printJSON[T any](h *host, value T) error {
	return line.WriteJSON(h.output, value)
}

const anID = "a game's ID, from parlour history"

func historyCommand(h *host) *cobra.Command {
	var f pastFlags
	var limit int
	cmd := &cobra.Command{
		Use: "history", Short: "List your games, the last played first", Args: arguments(0, 0, ""),
		Example: "  parlour history\n  parlour history --name Ada --limit 5 --json",
	}
	f.lookFlags.register(cmd)
	f.registerJSON(cmd)
	cmd.Flags().IntVar(&limit, "limit", 0, "list at most `N` games (default: all, or 20 on a terminal)")
	return pastCommand(h, &f, cmd, func(p *player.Player, _ []string) error {
		switch given := cmd.Flags().Changed("limit"); {
		case given && limit < 0:
			return usageError(cmd, "--limit cannot be negative")
		case !given && h.outputTTY && !f.json:
			limit = line.HistoryPage
		case !given:
			limit = store.NoLimit
		}
		if !f.json {
			return f.console(h, p).PrintHistory(cmd.Context(), limit)
		}
		entries, err := p.History.List(cmd.Context(), limit)
		if err != nil {
			return err
		}
		return printJSON(h, map[string][]player.Entry{"games": entries})
	})
}

func statsCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{
		Use: "stats", Short: "Chart your record at each game", Args: arguments(0, 0, ""),
		Example: "  parlour stats\n  parlour stats --name Ada --json",
	}
	f.lookFlags.register(cmd)
	f.registerJSON(cmd)
	return pastCommand(h, &f, cmd, func(p *player.Player, _ []string) error {
		if !f.json {
			return f.console(h, p).PrintStatistics(cmd.Context())
		}
		stats, err := p.History.Statistics(cmd.Context())
		if err != nil {
			return err
		}
		return printJSON(h, stats)
	})
}

func replayCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{
		Use: "replay ID", Short: "Step through a game again", Args: arguments(1, 1, anID),
		Example: "  parlour replay k3f9ab\n  parlour replay k3f9ab --plain",
	}
	f.lookFlags.register(cmd)
	return pastCommand(h, &f, cmd, func(p *player.Player, args []string) error {
		if !f.fullScreen(h) {
			return f.console(h, p).PrintTranscript(cmd.Context(), args[0])
		}
		m, err := p.History.Load(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		return h.show(cmd.Context(), p, func(app *tui.App) { app.Replay(m) })
	})
}

func exportCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{
		Use: "export ID", Short: "Print a game as a JSON document", Args: arguments(1, 1, anID),
		Example: "  parlour export k3f9ab > game.json",
	}
	f.registerJSON(cmd)
	return pastCommand(h, &f, cmd, func(p *player.Player, args []string) error {
		document, err := p.History.Export(cmd.Context(), args[0])
		if err != nil {
			return err
		}
		if f.json {
			return printJSON(h, json.RawMessage(document))
		}
		if _, err := h.output.Write(document); err != nil {
			return fmt.Errorf("cannot write the output: %w", err)
		}
		return nil
	})
}

func importCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{
		Use: "import FILE", Short: "Add an exported game to your history", Args: arguments(1, 1, "a file from parlour export, or - for standard input"),
		Example: "  parlour import game.json",
	}
	f.registerJSON(cmd)
	return pastCommand(h, &f, cmd, func(p *player.Player, args []string) error {
		imported, err := p.History.Import(cmd.Context(), args[0], h.input)
		if err != nil {
			return err
		}
		if f.json {
			return printJSON(h, imported)
		}
		return f.console(h, p).Print(imported.Message())
	})
}

func forgetCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{
		Use: "forget ID", Short: "Delete a game, and take it out of your statistics", Args: arguments(1, 1, anID),
		Example: "  parlour forget k3f9ab",
	}
	f.registerJSON(cmd)
	return pastCommand(h, &f, cmd, func(p *player.Player, args []string) error {
		if err := p.History.Forget(cmd.Context(), args[0]); err != nil {
			return err
		}
		id := player.CleanID(args[0])
		if f.json {
			return printJSON(h, map[string]string{"id": id})
		}
		return f.console(h, p).Print(msg.New("Game {id} is forgotten.").Str("id", id))
	})
}
