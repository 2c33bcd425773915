package cli

import (
	"fmt"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"parlour/internal/front"
	"parlour/internal/prose"
)

func rootCommand(h *host) *cobra.Command {
	games := Games()
	var flags playFlags
	root := &cobra.Command{
		Use:   "parlour",
		Short: "Hangman, Faery Bingo and UNO in the terminal",
		Long:  "Parlour plays Hangman, Faery Bingo and UNO in the terminal.\nWith no command it opens a menu.",
		Example: `  parlour
  parlour uno --players me,normal,normal
  parlour hangman --plain --no-art`,
		Version:                    version(),
		Args:                       noSubcommand,
		SilenceErrors:              true,
		SilenceUsage:               true,
		SuggestionsMinimumDistance: 2,
		RunE: func(cmd *cobra.Command, _ []string) error {
			visit, err := flags.visit(cmd, games)
			if err != nil {
				return err
			}
			return flags.run(cmd.Context(), h, visit, nil)
		},
	}
	flags.register(root)
	root.SetOut(h.output)
	root.SetFlagErrorFunc(func(cmd *cobra.Command, err error) error { return usageError(cmd, explainFlag(err)) })

	for _, g := range games {
		root.AddCommand(gameCommand(h, games, g))
	}
	root.AddCommand(rulesCommand(h, games))
	for _, cmd := range root.Commands() {
		cmd.Version = root.Version
	}
	root.SetVersionTemplate("parlour {{.Version}}\n")
	return root
}

func version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(built from source)"
}

// usageError names a mistake and says where to read more.
func usageError(cmd *cobra.Command, mistake string) error {
	return front.UsageError(fmt.Sprintf("%s; see %s --help", mistake, cmd.CommandPath()))
}

func noSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	mistake := "there is no command " + prose.Quote(args[0])
	if near := cmd.SuggestionsFor(args[0]); len(near) > 0 {
		return front.UsageError(mistake + "; did you mean " + prose.List(near, "or") + "?")
	}
	return usageError(cmd, mistake)
}

// arguments accepts between least and most arguments, which are described by what.
func arguments(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, cmd.Name()+" needs "+what)
		case len(args) > most:
			return usageError(cmd, cmd.Name()+" does not take "+prose.Quote(strings.Join(args[most:], " ")))
		}
		return nil
	}
}
