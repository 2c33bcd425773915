package cli

import (
	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/prose"
)

func rulesCommand(h *host) *cobra.Command {
	var names []string
	for _, g := range h.games {
		names = append(names, g.Name)
	}
	cmd := &cobra.Command{
		Use:     "rules GAME",
		Short:   "Read a game's rules",
		Example: "  parlour rules hangman\n  parlour rules uno --rules official --with stacking",
		GroupID: playGroup,
		Args:    cobra.ArbitraryArgs,
		RunE: func(cmd *cobra.Command, args []string) error {
			if len(args) == 0 {
				return usageError(cmd, "rules needs a game: "+prose.List(names, "or"))
			}
			return front.UsageError("there is no game " + prose.Quote(args[0]) + "; choose " + prose.List(names, "or"))
		},
	}
	for _, g := range h.games {
		cmd.AddCommand(gameRulesCommand(h, g))
	}
	return cmd
}

// gameRulesCommand takes the game's own options, and tells the rules that they give.
func gameRulesCommand(h *host, g *front.Game) *cobra.Command {
	var flags lookFlags
	cmd := &cobra.Command{
		Use:     g.Name,
		Short:   "Read the rules of " + g.Title,
		Example: "  parlour rules " + g.Name,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			console, err := flags.unsavedConsole(cmd, h)
			if err != nil {
				return err
			}
			options, err := optionsOf(cmd, g)
			if err != nil {
				return err
			}
			if _, err := g.Prepare(options); err != nil {
				return err
			}
			return console.PrintRules(g, options)
		},
	}
	registerOptions(cmd, g)
	flags.register(cmd)
	return cmd
}
