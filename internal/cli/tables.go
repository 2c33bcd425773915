package cli

import (
	"github.com/spf13/cobra"

	"parlour/internal/front/line"
	"parlour/internal/msg"
	"parlour/internal/table"
)

func tableCommands(h *host) []*cobra.Command {
	open := &cobra.Command{
		Use: "open GAME", Short: "Open a table for friends to join", GroupID: tableGroup,
		Example: "  parlour open uno\n  parlour open hangman --setter person",
	}
	for _, kind := range h.specs.AtTables() {
		open.AddCommand(gameCommand(h, kind))
	}
	aCode := arguments(1, 1, "a table's code")
	join := func(name, short string, watch bool) *cobra.Command {
		return h.command(&cobra.Command{
			Use: name + " CODE", Short: short, GroupID: tableGroup, Args: aCode,
			Example: "  parlour " + name + " K3F9A\n  parlour " + name + " K3F9A --name Ada --no-art",
		}, nil, look|saves|protocol, func(c *call) error { return c.play(c.player.Join(c.args[0], watch)) })
	}
	return []*cobra.Command{
		needsGame(open),
		join("join", "Sit at a table, or go back to your seat there", false),
		join("watch", "Watch a table without playing", true),
		h.command(&cobra.Command{
			Use: "tables", Short: "List the tables where you have a seat", GroupID: tableGroup, Example: "  parlour tables",
		}, nil, saves|object, func(c *call) error {
			return report(c, map[string][]table.State{"tables": c.player.Remote.Seats()}, (*line.Console).PrintTables)
		}),
		h.command(&cobra.Command{
			Use: "unseat CODE", Short: "Give up your seat at a table", GroupID: tableGroup, Args: aCode, Example: "  parlour unseat K3F9A",
		}, nil, saves|object, unseat),
	}
}

func unseat(c *call) error {
	if err := c.player.Remote.GiveUp(c.args[0]); err != nil {
		return err
	}
	code := table.CleanCode(c.args[0])
	return report(c, map[string]string{"code": code}, saying(msg.New("You have given up your seat at table {code}.").Str("code", code)))
}
