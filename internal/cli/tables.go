package cli

import (
	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/room"
	"parlour/internal/visit"
)

const aCode = "a table's code"

func openCommand(h *host) *cobra.Command {
	cmd := &cobra.Command{
		Use: "open GAME", Short: "Open a table for friends to join", GroupID: tableGroup,
		Example: "  parlour open uno\n  parlour open hangman --setter person",
	}
	for _, g := range h.games {
		if g.AtTable != nil {
			cmd.AddCommand(openGameCommand(h, g.AtTable))
		}
	}
	return needsGame(cmd)
}

func openGameCommand(h *host, g *front.Game) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use: g.Seating.Name, Short: g.Blurb, Long: g.Title + ": " + g.Blurb + ".", Example: g.Examples, Args: arguments(0, 0, ""),
		RunE: flags.runRound(h, func(cmd *cobra.Command, v *visit.Visit, _ []string) (*visit.Round, error) {
			options, err := givenOptions(cmd, g)
			if err == nil {
				err = v.UseFlags(g, options)
			}
			if err != nil {
				return nil, err
			}
			return v.Deal(g)
		}),
	}
	registerOptions(cmd, g)
	flags.registerForTable(cmd)
	return cmd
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
		RunE: flags.runRound(h, func(_ *cobra.Command, v *visit.Visit, args []string) (*visit.Round, error) {
			return v.Join(args[0], watch)
		}),
	}
	flags.registerForTable(cmd)
	return cmd
}

func tablesCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{Use: "tables", Short: "List the tables where you have a seat", Example: "  parlour tables", Args: arguments(0, 0, "")}
	f.registerJSON(cmd)
	pastCommand(h, &f, cmd, func(v *visit.Visit, _ []string) error {
		if f.json {
			return printJSON(h, map[string][]room.State{"tables": append([]room.State{}, v.Tables()...)})
		}
		return f.console(h, v).PrintTables(v)
	}).GroupID = tableGroup
	return cmd
}

func unseatCommand(h *host) *cobra.Command {
	var f pastFlags
	cmd := &cobra.Command{Use: "unseat CODE", Short: "Give up your seat at a table", Example: "  parlour unseat K3F9A", Args: arguments(1, 1, aCode)}
	f.registerJSON(cmd)
	pastCommand(h, &f, cmd, func(v *visit.Visit, args []string) error {
		if err := v.GiveUp(args[0]); err != nil {
			return err
		}
		code := room.CleanCode(args[0])
		if f.json {
			return printJSON(h, map[string]string{"code": code})
		}
		return f.console(h, v).Print(paint.Plain("You have given up your seat at table " + code + "."))
	}).GroupID = tableGroup
	return cmd
}
