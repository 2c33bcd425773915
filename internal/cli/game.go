package cli

import (
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/front"
	"parlour/internal/textfile"
	"parlour/internal/visit"
)

const maxSetupSize = textfile.MiB

// gameCommand plays one game, with a flag for each of its options.
func gameCommand(h *host, g *front.Game) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:     g.Name,
		Short:   "Play " + g.Title,
		Long:    g.Title + ": " + g.Blurb + ".\nFor the rules, run: parlour rules " + g.Name,
		Example: g.Examples,
		Args:    arguments(0, 0, ""),
		GroupID: playGroup,
		RunE: func(cmd *cobra.Command, _ []string) error {
			options, err := givenOptions(cmd, g)
			if err != nil {
				return err
			}
			v, err := flags.visit(cmd, h)
			if err != nil {
				return err
			}
			if err := v.UseFlags(g, options); err != nil {
				return err
			}
			if err := preset(cmd, v, g); err != nil {
				return err
			}
			return flags.playNew(cmd.Context(), h, v, g)
		},
	}
	registerOptions(cmd, g)
	flags.register(cmd)
	flags.registerJSON(cmd)
	flags.registerNoSave(cmd)
	cmd.Flags().String("setup", "", "begin the first game as the JSON in `FILE` says")
	markLocal(cmd, "setup")
	return cmd
}

func registerOptions(cmd *cobra.Command, g *front.Game) {
	for _, flag := range g.Flags {
		switch {
		case flag.List:
			cmd.Flags().StringSlice(flag.Name, nil, flag.Usage)
		case flag.Switch:
			cmd.Flags().Bool(flag.Name, false, flag.Usage)
		default:
			cmd.Flags().String(flag.Name, flag.Default, flag.Usage)
		}
		if g.ConcernsFile(flag) {
			markLocal(cmd, flag.Name)
		}
	}
}

// givenOptions returns the options that flags have given.
func givenOptions(cmd *cobra.Command, g *front.Game) (front.Options, error) {
	options := front.Options{}
	for _, declared := range g.Flags {
		flag := cmd.Flags().Lookup(declared.Name)
		if !flag.Changed {
			continue
		}
		if declared.Needs != "" && !cmd.Flags().Changed(declared.Needs) {
			return nil, usageError(cmd, "--"+flag.Name+" goes with --"+declared.Needs)
		}
		value := flag.Value.String()
		if list, ok := flag.Value.(pflag.SliceValue); ok {
			value = strings.Join(list.GetSlice(), ",")
		} else if value == "" {
			return nil, usageError(cmd, "--"+flag.Name+" needs a value")
		}
		options[flag.Name] = value
	}
	return options, nil
}

// optionsOf lays the flags that were given over a game's defaults.
func optionsOf(cmd *cobra.Command, g *front.Game) (front.Options, error) {
	given, err := givenOptions(cmd, g)
	if err != nil {
		return nil, err
	}
	return g.Complete(given)
}

func preset(cmd *cobra.Command, v *visit.Visit, g *front.Game) error {
	flag := cmd.Flags().Lookup("setup")
	path := flag.Value.String()
	switch {
	case !flag.Changed:
		return nil
	case path == "":
		return usageError(cmd, "--setup needs a value")
	case path == "-":
		return front.UsageError("--setup needs a file, because the moves come from standard input")
	}
	text, err := textfile.Read(path, maxSetupSize)
	if err == nil {
		err = v.Preset(g, []byte(text))
	}
	if err != nil {
		return fmt.Errorf("cannot use the setup file %s: %w", path, err)
	}
	return nil
}
