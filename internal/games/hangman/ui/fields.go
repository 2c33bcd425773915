package ui

import (
	"slices"
	"strconv"

	"parlour/internal/front"
	"parlour/internal/games/hangman"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

func modeHelp(mode hangman.Mode) string {
	return map[hangman.Mode]string{
		hangman.Guess:  "The computer picks a word, and you guess it.",
		hangman.Friend: "One of you types a word unseen and the other guesses. Then you change places.",
		hangman.Solve:  "You think of a word, and the computer guesses it.",
		hangman.Evil:   "The computer keeps changing its word to dodge your guesses, but never lies.",
	}[mode]
}

func (l *library) fields(options front.Options) []front.Field {
	c, _ := configOf(options) // The options in force have been checked.
	fields := []front.Field{{Label: "Mode", Value: string(c.Mode), Help: modeHelp(c.Mode), Step: func(by int) front.Options {
		mode := front.Cycle(modeNames(), string(c.Mode), by)
		changed := options.With("mode", mode)
		for _, flag := range unusedBy(hangman.Mode(mode)) {
			changed[flag] = ""
		}
		return changed
	}}}
	if c.Mode != hangman.Friend {
		fields = append(append(fields, l.packField(c)), listflags.Fields(options)...)
	}
	if c.Mode == hangman.Guess {
		daily := options.Choice("daily", "Daily word", "Begin with today's word, which is the same for everyone.", "", "true").Unset("off")
		if c.daily {
			daily.Value = "on"
		}
		fields = append(fields, levelField(options), daily)
	}
	return append(fields, playFields(options)...)
}

func levelField(options front.Options) front.Field {
	return options.Choice("level", "Level", "By how many misses a word usually costs, not by its length.", slices.Insert(wordlist.Levels(), 0, "")...).Unset("any")
}

// playFields are those of every mode.
func playFields(options front.Options) []front.Field {
	var lives []string
	for n := hangman.MinLives; n <= hangman.MaxLives; n++ {
		lives = append(lives, strconv.Itoa(n))
	}
	return []front.Field{
		options.Choice("lives", "Lives", "How many misses it takes to finish the picture.", lives...),
		options.Choice("picture", "Picture", "What the misses draw.", pictureNames()...),
		options.Choice("accents", "Accents", "With fold, a plain letter also finds its accented forms.", accentNames()...),
	}
}

func (l *library) packField(c config) front.Field {
	field := c.options.Choice("pack", "Words", "One of the packs.", slices.Insert(l.shelf.Names(), 0, "")...)
	switch {
	case c.options["words"] != "":
		field.Step = func(int) front.Options { return c.options.With("words", "") }
		return field.Unset("own file")
	case c.Mode == hangman.Guess:
		return field.Unset("all English")
	}
	return field.Unset("dictionary")
}
