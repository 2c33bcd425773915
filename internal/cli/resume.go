package cli

import (
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/visit"
)

func resumeCommand(h *host) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:     "resume [ID]",
		Short:   "Continue your last unfinished game, or the one named",
		Example: "  parlour resume\n  parlour resume k3f9ab --plain",
		GroupID: playGroup,
		Args:    arguments(0, 1, ""),
		RunE: flags.runRound(h, func(_ *cobra.Command, v *visit.Visit, args []string) (*visit.Round, error) {
			return v.Resume(strings.Join(args, ""))
		}),
	}
	flags.register(cmd)
	flags.registerJSON(cmd)
	return cmd
}
