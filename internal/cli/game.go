package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/textfile"
)

const maxSetupSize = textfile.MiB

// gameCommand plays one game, with a flag for each of its options.
func gameCommand(h *host, games []*front.Game, g *front.Game) *cobra.Command {
	var flags playFlags
	cmd := &cobra.Command{
		Use:     g.Name,
		Short:   "Play " + g.Title,
		Long:    g.Title + ": " + g.Blurb + ".\nFor the rules, run: parlour rules " + g.Name,
		Example: g.Examples,
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			visit, err := flags.visit(cmd, games)
			if err != nil {
				return err
			}
			options, err := givenOptions(cmd, g, visit.Options(g))
			if err != nil {
				return err
			}
			if err := visit.SetOptions(g, options); err != nil {
				return err
			}
			if err := preset(cmd, visit, g); err != nil {
				return err
			}
			return flags.run(cmd.Context(), h, visit, g)
		},
	}
	registerOptions(cmd, g)
	flags.register(cmd)
	cmd.Flags().BoolVar(&flags.json, "json", false, "play by the JSON protocol, for programs")
	cmd.Flags().String("setup", "", "begin the first game as the JSON in `FILE` says")
	cmd.Flags().SortFlags = false
	return cmd
}

func registerOptions(cmd *cobra.Command, g *front.Game) {
	for _, flag := range g.Flags {
		cmd.Flags().String(flag.Name, flag.Default, flag.Usage)
	}
}

// givenOptions lays the flags that were given over some options.
func givenOptions(cmd *cobra.Command, g *front.Game, options front.Options) (front.Options, error) {
	for _, declared := range g.Flags {
		flag := cmd.Flags().Lookup(declared.Name)
		if !flag.Changed {
			continue
		}
		if flag.Value.String() == "" {
			return nil, usageError(cmd, "--"+flag.Name+" needs a value")
		}
		options = options.With(flag.Name, flag.Value.String())
	}
	return options, nil
}

func preset(cmd *cobra.Command, visit *front.Visit, g *front.Game) error {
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
		err = visit.Preset(g, []byte(text))
	}
	if err != nil {
		return fmt.Errorf("cannot use the setup file %s: %w", path, err)
	}
	return nil
}
