package cli

import (
	"runtime/debug"

	"github.com/spf13/cobra"
)

// The headings of the list of commands.
const (
	playGroup  = "play"
	pastGroup  = "past"
	toolGroup  = "tools"
	tableGroup = "tables"
)

// CommandTree returns the root command, from which a release's man pages and completions are made.
func CommandTree() *cobra.Command { return rootCommand(systemHost()) }

func rootCommand(h *host) *cobra.Command {
	root := h.command(&cobra.Command{
		Use: "parlour", Short: "Hangman, Faery Bingo and UNO in the terminal or a browser", Args: noSubcommand,
		Long:    "Parlour plays Hangman, Faery Bingo and UNO in the terminal or a browser.\nWith no command it opens a menu.",
		Example: "  parlour\n  parlour uno --players me,normal,normal\n  parlour hangman --plain --no-art",
		Version: version(), SilenceErrors: true, SilenceUsage: true,
	}, nil, plays|noSave, (*call).menu)
	root.SetHelpCommand(helpCommand())
	root.AddGroup(&cobra.Group{ID: playGroup, Title: "Play:"}, &cobra.Group{ID: tableGroup, Title: "Play together:"},
		&cobra.Group{ID: pastGroup, Title: "Past games:"}, &cobra.Group{ID: toolGroup, Title: "Tools:"})
	root.SetOut(h.output)
	root.SetErr(h.errors)
	root.SetFlagErrorFunc(flagError)

	for _, kind := range h.Specs.AtHome() {
		if !kind.Occasion {
			root.AddCommand(gameCommand(h, kind))
		}
	}
	root.AddCommand(resumeCommand(h), rulesCommand(h))
	root.AddCommand(historyCommand(h), statsCommand(h), replayCommand(h), resultsCommand(h), exportCommand(h), forgetCommand(h), packsCommand(h))
	if h.remote == nil {
		addLocalCommands(root, h)
	} else {
		root.AddCommand(deleteMeCommand(h))
		addRemoteCommands(root, h)
	}
	for _, cmd := range root.Commands() {
		cmd.Version = root.Version
	}
	root.SetVersionTemplate("parlour {{.Version}}\n")
	return root
}

// addLocalCommands adds those that use this computer's files or much of its time.
func addLocalCommands(root *cobra.Command, h *host) {
	bingo, _, _ := root.Find([]string{"bingo"})
	bingo.Args = noSubcommand
	bingo.AddCommand(cardsCommand(h), callCommand(h), patternsCommand(h), oddsCommand(h))
	root.AddCommand(importCommand(h), wordsCommand(h), simCommands(h), webCommand(h), serveCommand(h), playersCommand(h))
	addCompletion(root)
}

// releaseVersion is set by the linker in a release; see .goreleaser.yaml.
var releaseVersion string

// version prefers a release's own name to the tag or commit that Go records when it builds in a clone.
func version() string {
	if releaseVersion != "" {
		return releaseVersion
	}
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" && info.Main.Version != "(devel)" {
		return info.Main.Version
	}
	return "(built from source)"
}
