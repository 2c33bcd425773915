package cli

import (
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/game"
)

// registerOptions gives a command a flag for each option.
func registerOptions(cmd *cobra.Command, options game.Options) {
	for _, option := range options {
		switch {
		case option.Type.List:
			cmd.Flags().StringSlice(option.Name, nil, option.FlagHelp())
		case option.Type.Switch:
			cmd.Flags().Bool(option.Name, false, option.FlagHelp())
		default:
			cmd.Flags().String(option.Name, option.Default, option.FlagHelp())
		}
		if options.ConcernsFile(option) {
			markLocal(cmd, option.Name)
		}
	}
}

// givenValues returns the values that flags have given to some options.
func givenValues(cmd *cobra.Command, options game.Options) (game.Values, error) {
	values := game.Values{}
	for _, option := range options {
		flag := cmd.Flags().Lookup(option.Name)
		if !flag.Changed {
			continue
		}
		if option.Needs != "" && !cmd.Flags().Changed(option.Needs) {
			return nil, usageError(cmd, "--"+flag.Name+" goes with --"+option.Needs)
		}
		value := flag.Value.String()
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			value = strings.Join(list.GetSlice(), ",")
		} else if value == "" {
			return nil, usageError(cmd, "--"+flag.Name+" needs a value")
		}
		values[flag.Name] = value
	}
	return values, nil
}
