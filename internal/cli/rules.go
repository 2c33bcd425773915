package cli

import (
	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/match"
)

func rulesCommand(h *host) *cobra.Command {
	cmd := &cobra.Command{
		Use:     "rules GAME",
		Short:   "Read a game's rules",
		Example: "  parlour rules hangman\n  parlour rules uno --rules official --with stacking",
		GroupID: playGroup,
	}
	for _, kind := range h.specs.AtHome() {
		if !kind.Occasion || h.remote == nil {
			cmd.AddCommand(gameRulesCommand(h, kind))
		}
	}
	return needsGame(cmd)
}

// gameRulesCommand takes the game's own options, and tells the rules that they give.
func gameRulesCommand(h *host, kind game.Kind) *cobra.Command {
	var flags lookFlags
	cmd := &cobra.Command{
		Use:     kind.Command,
		Short:   "Read the rules of " + kind.Title.String(),
		Example: "  parlour rules " + kind.Command,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			console, err := flags.unsavedConsole(cmd, h)
			if err != nil {
				return err
			}
			given, err := givenValues(cmd, kind.Options())
			if err != nil {
				return err
			}
			dealer, err := match.NewDealer(kind, given)
			if err != nil {
				return err
			}
			return console.PrintRules(kind, dealer.Config)
		},
	}
	registerOptions(cmd, kind.Options())
	flags.register(cmd)
	return cmd
}
