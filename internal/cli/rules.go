package cli

import (
	"github.com/spf13/cobra"

	"parlour/internal/front"
)

func rulesCommand(h *host) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules GAME",
		Short:   "Read a game's rules",
		Example: "  parlour rules hangman\n  parlour rules uno --rules official --with stacking",
		GroupID: playGroup,
	}
	for _, g := range h.games {
		cmd.AddCommand(gameRulesCommand(h, g))
	}
	return needsGame(cmd)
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
