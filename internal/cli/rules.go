package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/prose"
)

func rulesCommand(h *host) *cobra.Command {
	var names []string
	for _, g := range h.games {
		names = append(names, g.Name)
	}
	var flags lookFlags
	cmd := &cobra.Command{
		Use:       "rules GAME",
		Short:     "Read a game's rules",
		Example:   "  parlour rules uno",
		Args:      arguments(1, 1, "a game: "+prose.List(names, "or")),
		GroupID:   playGroup,
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			console, err := flags.unsavedConsole(cmd, h)
			if err != nil {
				return err
			}
			for _, g := range h.games {
				if strings.EqualFold(args[0], g.Name) {
					return console.PrintRules(g, g.Defaults())
				}
			}
			return front.UsageError("there is no game " + prose.Quote(args[0]) + "; choose " + prose.List(names, "or"))
		},
	}
	flags.register(cmd)
	return cmd
}
