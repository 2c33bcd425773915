package ui

import (
	"cmp"
	"path/filepath"
	"slices"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/hangman"
	"parlour/internal/words"
	"parlour/internal/words/listflags"
)

func modeHelp(mode hangman.Mode) string {
	return map[hangman.Mode]string{
		hangman.Guess:  "The computer picks a word, and you guess it.",
		hangman.Friend: "One of you types a word unseen and the other guesses. Then you change places.",
		hangman.Solve:  "You think of a word, and the computer guesses it.",
		hangman.Evil:   "The computer keeps changing its word to dodge your guesses, but never lies.",
	}[mode]
}

func fields(options front.Options) []front.Field {
	c, _ := configOf(options) // The options in force have been checked.
	cycle := func(label, flag, none, help string, choices []string) front.Field {
		return front.Field{Label: label, Value: cmp.Or(options[flag], none), Help: help, Step: func(by int) front.Options {
			return options.With(flag, front.Cycle(choices, options[flag], by))
		}}
	}
	fields := []front.Field{{Label: "Mode", Value: string(c.Mode), Help: modeHelp(c.Mode), Step: func(by int) front.Options {
		mode := front.Cycle(modeNames(), string(c.Mode), by)
		changed := options.With("mode", mode)
		for _, flag := range unusedBy(hangman.Mode(mode)) {
			changed[flag] = ""
		}
		return changed
	}}}
	if c.Mode != hangman.Friend {
		fields = append(fields, listFields(c)...)
	}
	if c.Mode == hangman.Guess {
		daily := cycle("Daily word", "daily", "off", "Begin with today's word, which is the same for everyone.", []string{"", "true"})
		if c.daily {
			daily.Value = "on"
		}
		fields = append(fields, cycle("Level", "level", "any", "By how many misses a word usually costs, not by its length.", append([]string{""}, words.Levels()...)), daily)
	}
	var lives []string
	for n := hangman.MinLives; n <= hangman.MaxLives; n++ {
		lives = append(lives, strconv.Itoa(n))
	}
	return append(fields,
		cycle("Lives", "lives", "", "How many misses it takes to finish the picture.", lives),
		cycle("Picture", "picture", "", "What the misses draw.", pictureNames()),
		cycle("Accents", "accents", "", "With fold, a plain letter also finds its accented forms.", accentNames()))
}

func listFields(c config) []front.Field {
	options := c.options
	pack, file := "all English", "none"
	if c.Mode != hangman.Guess {
		pack = "dictionary"
	}
	if options["words"] != "" {
		pack, file = "own file", filepath.Base(options["words"])
	}
	fields := []front.Field{
		{Label: "Words", Value: cmp.Or(options["pack"], pack), Help: "One of the built-in packs.", Step: func(by int) front.Options {
			if options["words"] != "" {
				return options.With("words", "")
			}
			return options.With("pack", front.Cycle(slices.Insert(words.PackNames(), 0, ""), options["pack"], by))
		}},
		{
			Label: "Own file", Value: file, Help: "Pick a list, a spreadsheet or a flashcard export of your own.", File: true,
			Enter: func(path string) front.Options { return options.With("words", path).With("pack", "") },
		},
	}
	return append(fields, listflags.Fields(options)...)
}
