package cli

import (
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"parlour/internal/bulk"
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman/sim"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/games/hangman/ui"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// hangmanResult is what sim hangman prints.
type hangmanResult struct {
	Games    int        `json:"games"`
	Wins     int        `json:"wins"`
	Seconds  float64    `json:"seconds"`
	Interval [2]float64 `json:"interval"`
	Misses   float64    `json:"misses"`
	GuessMS  float64    `json:"guess_ms"`
}

func simHangmanCommand(h *host) *cobra.Command {
	var flags simFlags
	g := &front.Game{Flags: slices.Concat(
		[]front.Flag{
			{Name: "words", Usage: "let the computer know the words in `FILE` (default: the built-in dictionary)"},
			{Name: "test", Usage: "take the secrets from `FILE` (default: the known words)"},
		},
		front.PickFlags(ui.Game(h.shelf).Flags, "lives", "accents"), listflags.Flags("words"))}
	cmd := &cobra.Command{
		Use:     "hangman",
		Short:   "Measure how well the computer guesses",
		Example: "  parlour sim hangman --words known.txt --test secrets.txt",
		Args:    arguments(0, 0, ""),
		RunE: func(cmd *cobra.Command, _ []string) error {
			options, err := optionsOf(cmd, g)
			if err != nil {
				return err
			}
			result, err := simulateHangman(cmd, h, &flags, options)
			if err != nil {
				return err
			}
			if flags.json {
				return printJSON(h, result)
			}
			console, _ := flags.unsavedConsole(cmd, h) // The flags have been checked.
			return console.Print(
				rateLine("Guessed", result.Wins, result.Games, console.Art),
				paint.Plain(fmt.Sprintf("%s in %.2f seconds, with %.2f misses a game and %.3f ms a guess.",
					prose.Count(result.Games, "secret", "secrets"), result.Seconds, result.Misses, result.GuessMS)))
		},
	}
	registerOptions(cmd, g)
	flags.register(cmd)
	return cmd
}

func simulateHangman(cmd *cobra.Command, h *host, flags *simFlags, options front.Options) (hangmanResult, error) {
	rules, err := ui.RulesOf(options)
	if err != nil {
		return hangmanResult{}, err
	}
	known, tested, err := simulationLists(h, options)
	if err != nil {
		return hangmanResult{}, err
	}
	guesser, secrets := solver.NewGuesser(solver.NewLexicon(known.Words, rules.Accents)), slices.Collect(tested.Words)
	tables, seconds, err := simulate(cmd, h, flags, len(secrets), func() *sim.Table {
		return &sim.Table{Guesser: guesser, Rules: rules, Secrets: secrets}
	})
	count := sim.Total(tables)
	low, high := bulk.Interval(count.Wins, len(secrets))
	return hangmanResult{
		Games: len(secrets), Wins: count.Wins, Seconds: seconds, Interval: [2]float64{low, high},
		Misses: float64(count.Misses) / float64(len(secrets)), GuessMS: 1000 * count.Thinking.Seconds() / float64(max(1, count.Guesses)),
	}, err
}

func simulationLists(h *host, options front.Options) (known, tested *wordlist.List, err error) {
	if options["words"] == "-" && options["test"] == "-" {
		return nil, nil, front.UsageError("only one of --words and --test can be standard input")
	}
	if options["words"] == "" {
		known = ui.Dictionary()
	} else if known, err = listflags.Read(options["words"], h.input, options); err != nil {
		return nil, nil, err
	}
	if options["test"] == "" {
		return known, known, nil
	}
	tested, err = listflags.Read(options["test"], h.input, options)
	return known, tested, err
}
