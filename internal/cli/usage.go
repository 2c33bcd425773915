package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// misuse is the error for a mistake in a command line. Like the help for flags, it stays in English.
func misuse(mistake string) error { return game.Misuse(msg.Raw(mistake)) }

// usageError names a mistake and says where to read more.
func usageError(cmd *cobra.Command, mistake string) error {
	return misuse(fmt.Sprintf("%s; see %s --help", mistake, cmd.CommandPath()))
}

// slipError is usageError with what was probably meant, if anything, in place of where to read more.
func slipError(cmd *cobra.Command, mistake, meant string) error {
	if meant != "" {
		return misuse(mistake + "; did you mean " + meant + "?")
	}
	return usageError(cmd, mistake)
}

func subcommands(cmd *cobra.Command) []string {
	var names []string
	for _, sub := range cmd.Commands() {
		if !sub.Hidden {
			names = append(names, sub.Name())
		}
	}
	return names
}

func noSubcommand(cmd *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	return slipError(cmd, "there is no command "+prose.Quote(args[0]), prose.Nearest(args[0], subcommands(cmd)))
}

// needsGame completes a command whose subcommands are games.
func needsGame(cmd *cobra.Command) *cobra.Command {
	names := subcommands(cmd)
	cmd.Args = cobra.ArbitraryArgs
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError(cmd, cmd.Name()+" needs a game: "+prose.List(names, "or"))
		}
		return noSuchGame(args[0], names)
	}
	return cmd
}

func noSuchGame(typed string, names []string) error {
	mistake := "there is no game " + prose.Quote(typed)
	if meant := prose.Nearest(typed, names); meant != "" {
		return misuse(mistake + "; did you mean " + meant + "?")
	}
	return misuse(mistake + "; choose " + prose.List(names, "or"))
}

// arguments accepts between least and most arguments, which are described by what.
func arguments(least, most int, what string) cobra.PositionalArgs {
	return func(cmd *cobra.Command, args []string) error {
		switch {
		case len(args) < least:
			return usageError(cmd, cmd.Name()+" needs "+what)
		case len(args) > most:
			return usageError(cmd, "this command does not take "+prose.Quote(strings.Join(args[most:], " ")))
		}
		return nil
	}
}

// flagError rewords the flag parser's errors, which mention Go's own functions.
func flagError(cmd *cobra.Command, err error) error {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		typed, meant := "--"+unknown.GetSpecifiedName(), unknown.GetSpecifiedName()
		if short := unknown.GetSpecifiedShortnames(); short != "" {
			typed, meant = "-"+unknown.GetSpecifiedName(), short // perhaps a long flag, short of a dash
		}
		var names []string
		cmd.Flags().VisitAll(func(flag *pflag.Flag) {
			if !flag.Hidden {
				names = append(names, flag.Name)
			}
		})
		if meant = prose.Nearest(meant, names); meant != "" {
			meant = "--" + meant
		}
		return slipError(cmd, "this command has no flag "+prose.Quote(typed), meant)
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return usageError(cmd, "--"+missing.GetFlag().Name+" needs a value")
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return usageError(cmd, "--"+invalid.GetFlag().Name+" cannot be "+prose.Quote(invalid.GetValue()))
	}
	return usageError(cmd, err.Error())
}

// helpCommand differs from Cobra's in that an unknown topic is wrong usage.
func helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:     "help [COMMAND]",
		Short:   "Explain a command",
		Example: "  parlour help uno",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err != nil || len(rest) > 0 {
				return noSubcommand(topic, rest)
			}
			return topic.Help()
		},
	}
}
