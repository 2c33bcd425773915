package cli

import (
	"errors"
	"slices"
	"strings"

	"github.com/kballard/go-shellquote"
	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// readNext reads what follows next at a table as open would: a game, which may be left out, and its flags.
func (c *call) readNext(kind game.Kind, typed string) (game.Kind, game.Values, error) {
	args, err := shellquote.Split(typed)
	if err != nil {
		return kind, nil, misuse("that line has a quote or a backslash that is not finished")
	}
	if len(args) > 0 && !strings.HasPrefix(args[0], "-") {
		kinds, names := c.Specs.AtTables(), []string(nil)
		for _, kind := range kinds {
			names = append(names, kind.Command)
		}
		i := slices.Index(names, strings.ToLower(args[0]))
		if i < 0 {
			return kind, nil, noSuchGame(args[0], names)
		}
		kind, args = kinds[i], args[1:]
	}
	// Its name is for errors, which say where to read more.
	cmd := &cobra.Command{Use: kind.Command}
	(&cobra.Command{Annotations: map[string]string{cobra.CommandDisplayNameAnnotation: c.player.Command("open")}}).AddCommand(cmd)
	registerOptions(cmd, kind.Options())
	if err := cmd.ParseFlags(args); errors.Is(err, pflag.ErrHelp) {
		return kind, nil, usageError(cmd, "next takes the flags of open")
	} else if err != nil {
		return kind, nil, flagError(cmd, err)
	} else if extra := cmd.Flags().Args(); len(extra) > 0 {
		return kind, nil, usageError(cmd, "next does not take "+prose.Quote(strings.Join(extra, " ")))
	}
	if err := refuseLocal(cmd); err != nil {
		return kind, nil, err
	}
	values, err := givenValues(cmd, kind.Options())
	return kind, values, err
}
