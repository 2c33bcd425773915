package cli

import (
	"errors"
	"fmt"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"parlour/internal/front"
	"parlour/internal/prose"
)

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

// needsGame completes a command whose subcommands are games.
func needsGame(cmd *cobra.Command) *cobra.Command {
	var names []string
	for _, game := range cmd.Commands() {
		names = append(names, game.Name())
	}
	cmd.Args = cobra.ArbitraryArgs
	cmd.RunE = func(cmd *cobra.Command, args []string) error {
		if len(args) == 0 {
			return usageError(cmd, cmd.Name()+" needs a game: "+prose.List(names, "or"))
		}
		return front.UsageError("there is no game " + prose.Quote(args[0]) + "; choose " + prose.List(names, "or"))
	}
	return cmd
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

// explainFlag rewords the flag parser's errors, which mention Go's own functions.
func explainFlag(err error) string {
	if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok {
		dashes := "--"
		if unknown.GetSpecifiedShortnames() != "" {
			dashes = "-"
		}
		return "this command has no flag " + prose.Quote(dashes+unknown.GetSpecifiedName())
	}
	if missing, ok := errors.AsType[*pflag.ValueRequiredError](err); ok {
		return "--" + missing.GetFlag().Name + " needs a value"
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok {
		return "--" + invalid.GetFlag().Name + " cannot be " + prose.Quote(invalid.GetValue())
	}
	return err.Error()
}

// helpCommand differs from Cobra's in that an unknown topic is wrong usage.
func helpCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "help [COMMAND]",
		Short: "Explain a command",
		RunE: func(cmd *cobra.Command, args []string) error {
			topic, rest, err := cmd.Root().Find(args)
			if err != nil || len(rest) > 0 {
				return noSubcommand(topic, rest)
			}
			return topic.Help()
		},
	}
}
