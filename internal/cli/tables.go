package cli

import (
	"context"

	"github.com/spf13/cobra"

	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/table"
)

const aCode = "a table's code"

func openCommand(h *host) *cobra.Command {
	cmd := &cobra.Command{
		Use: "open GAME", Short: "Open a table for friends to join", GroupID: tableGroup,
		Example: "  parlour open uno\n  parlour open hangman --setter person",
	}
	for _, kind := range h.specs.AtTables() {
		cmd.AddCommand(gameCommand(h, kind))
	}
	return needsGame(cmd)
}

func joinCommand(h *host, watch bool) *cobra.Command {
	var flags playFlags
	name, short := "join", "Sit at a table, or go back to your seat there"
	if watch {
		name, short = "watch", "Watch a table without playing"
	}
	cmd := &cobra.Command{
		Use: name + " CODE", Short: short, GroupID: tableGroup, Args: arguments(1, 1, aCode),
		Example: "  parlour " + name + " K3F9A\n  parlour " + name + " K3F9A --name Ada --no-art",
		RunE: flags.runGame(h, func(_ context.Context, p *player.Player, args []string) (*player.Game, error) {
			return p.Join(args[0], watch)
		}),
	}
	flags.registerForTable(cmd)
	return cmd
}

func tablesCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{Use: "tables", Short: "List the tables where you have a seat", Example: "  parlour tables", Args: arguments(0, 0, "")}
	f.registerJSON(cmd)
	pastCommand(h, &f, cmd, func(p *player.Player, _ []string) error {
		if f.json {
			return printJSON(h, map[string][]table.State{"tables": p.Remote.Seats()})
		}
		return f.console(h, p).PrintTables()
	}).GroupID = tableGroup
	return cmd
}

func unseatCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{Use: "unseat CODE", Short: "Give up your seat at a table", Example: "  parlour unseat K3F9A", Args: arguments(1, 1, aCode)}
	f.registerJSON(cmd)
	pastCommand(h, &f, cmd, func(p *player.Player, args []string) error {
		if err := p.Remote.GiveUp(args[0]); err != nil {
			return err
		}
		code := table.CleanCode(args[0])
		if f.json {
			return printJSON(h, map[string]string{"code": code})
		}
		return f.console(h, p).Print(msg.New("You have given up your seat at table {code}.").Str("code", code))
	}).GroupID = tableGroup
	return cmd
}
