package cli

import (
	"context"
	"fmt"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/textfile"
)

const maxSetupSize = textfile.MiB

// gameCommand plays one game, with a flag for each of its options. For a game at a table, it opens one.
func gameCommand(h *host, kind game.Kind) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use: kind.Command, Short: kind.Blurb.String(), Long: kind.Title.String() + ": " + kind.Blurb.String() + ".",
		Example: kind.Examples, Args: arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			given, err := givenValues(cmd, kind.Options())
			if err != nil {
				return err
			}
			p, err := flags.player(cmd, h)
			if err != nil {
				return err
			}
			if err := p.Series(kind).UseFlags(given); err != nil {
				return err
			}
			if err := preset(cmd, p.Series(kind)); err != nil {
				return err
			}
			return flags.playNew(cmd.Context(), h, p, kind)
		},
	}
	if registerOptions(cmd, kind.Options()); kind.AtTable() {
		flags.registerForTable(cmd)
		return cmd
	}
	cmd.Short, cmd.GroupID = "Play "+kind.Title.String(), playGroup
	cmd.Long += "\nFor the rules, run: parlour rules " + kind.Command
	flags.register(cmd)
	flags.registerJSON(cmd)
	flags.registerNoSave(cmd)
	cmd.Flags().String("setup", "", "begin the first game as the JSON in `FILE` says")
	markLocal(cmd, "setup")
	return cmd
}

func preset(cmd *cobra.Command, series *player.Series) error {
	path, _ := cmd.Flags().GetString("setup") // A table has no such flag.
	switch {
	case !cmd.Flags().Changed("setup"):
		return nil
	case path == "":
		return usageError(cmd, "--setup needs a value")
	case path == "-":
		return misuse("--setup needs a file, because the moves come from standard input")
	}
	text, err := textfile.Read(path, maxSetupSize)
	if err == nil {
		err = series.Preset(cmd.Context(), []byte(text))
	}
	if err != nil {
		return fmt.Errorf("cannot use the setup file %s: %w", path, err)
	}
	return nil
}

func resumeCommand(h *host) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use: "resume [ID]", Short: "Continue your last unfinished game, or the one named", GroupID: playGroup, Args: arguments(0, 1, ""),
		Example: "  parlour resume\n  parlour resume k3f9ab --plain",
		RunE: flags.runGame(h, func(ctx context.Context, p *player.Player, args []string) (*player.Game, error) {
			return p.Resume(ctx, strings.Join(args, ""))
		}),
	}
	flags.register(cmd)
	flags.registerJSON(cmd)
	return cmd
}
