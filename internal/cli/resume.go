package cli

import (
	"strings"

	"github.com/spf13/cobra"
)

func resumeCommand(h *host) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:     "resume [ID]",
		Short:   "Continue your last unfinished game, or the one named",
		Example: "  parlour resume\n  parlour resume k3f9ab --plain",
		GroupID: playGroup,
		Args:    arguments(0, 1, ""),
		RunE: func(cmd *cobra.Command, args []string) error {
			v, err := flags.visit(cmd, h)
			if err != nil {
				return err
			}
			round, err := v.Resume(strings.Join(args, ""))
			if err != nil {
				return err
			}
			return flags.playRound(cmd.Context(), h, v, round)
		},
	}
	flags.register(cmd)
	flags.registerJSON(cmd)
	return cmd
}
