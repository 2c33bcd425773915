package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/prose"
)

func rulesCommand(h *host, games []*front.Game) *cobra.Command {
	var names []string
	for _, g := range games {
		names = append(names, g.Name)
	}
	var flags lookFlags
	cmd := &cobra.Command{
		Use:       "rules GAME",
		Short:     "Read a game's rules",
		Example:   "  parlour rules uno",
		Args:      arguments(1, 1, "a game: "+prose.List(names, "or")),
		ValidArgs: names,
		RunE: func(cmd *cobra.Command, args []string) error {
			settings := front.DefaultSettings()
			if err := flags.apply(cmd, &settings); err != nil {
				return err
			}
			for _, g := range games {
				if strings.EqualFold(args[0], g.Name) {
					return h.console(settings, !flags.noArt).PrintRules(g, g.Defaults())
				}
			}
			return front.UsageError("there is no game " + prose.Quote(args[0]) + "; choose " + prose.List(names, "or"))
		},
	}
	flags.register(cmd)
	return cmd
}
