package ui

import (
	"fmt"
	"path/filepath"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/hangman"
	"parlour/internal/prose"
	"parlour/internal/textfile"
	"parlour/internal/words"
)

func flags() []front.Flag {
	return []front.Flag{
		{Name: "words", File: true, Usage: "take the words from `FILE`, one word or phrase a line"},
		{Name: "lives", Default: strconv.Itoa(hangman.DefaultLives), Usage: "start with `N` lives, from 1 to 12"},
	}
}

func livesOf(options front.Options) (int, error) {
	lives, err := strconv.Atoi(options["lives"])
	if err != nil || lives < hangman.MinLives || lives > hangman.MaxLives {
		return 0, front.UsageError(fmt.Sprintf("--lives takes a number from %d to %d, not %s",
			hangman.MinLives, hangman.MaxLives, prose.Quote(options["lives"])))
	}
	return lives, nil
}

func listOf(options front.Options) (*words.List, error) {
	switch path := options["words"]; path {
	case "":
		return words.BuiltIn()
	case "-":
		return nil, front.UsageError("--words needs a file here, because the moves come from standard input")
	default:
		return words.Load(path)
	}
}

func skippedNotice(list *words.List) string {
	if len(list.Skipped) == 0 {
		return ""
	}
	first := list.Skipped[0]
	return fmt.Sprintf("Skipped %s of the word list: line %d %s.", prose.Count(len(list.Skipped), "line", "lines"), first.Line, first.Reason)
}

func fields(options front.Options) []front.Field {
	lives, _ := livesOf(options) // The options in force have been checked.
	source := "built-in"
	if path := options["words"]; path != "" {
		source = filepath.Base(path)
	}
	return []front.Field{
		{
			Label: "Lives", Value: strconv.Itoa(lives), Help: "How many misses it takes to finish the figure.",
			Step: func(by int) front.Options {
				return options.With("lives", strconv.Itoa((lives-1+by+hangman.MaxLives)%hangman.MaxLives+1))
			},
		},
		{
			Label: "Words", Value: source, Help: "Use your own text file, with one word or phrase on each line.",
			Question: "Which file? (None means built-in.)",
			Enter:    func(typed string) front.Options { return options.With("words", textfile.TypedPath(typed)) },
		},
	}
}
