package ui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

func modeNames() []string {
	return []string{string(hangman.Guess), string(hangman.Friend), string(hangman.Solve), string(hangman.Evil)}
}

func accentNames() []string { return []string{"fold", "strict"} }

func flags() []front.Flag {
	return slices.Concat([]front.Flag{
		{
			Name: "mode", Default: "guess", Displaces: []string{"words", "pack", "level", "daily"},
			Usage: "play in this `MODE`: " + prose.List(modeNames(), "or"),
		},
		{Name: "pack", Displaces: []string{"words", "mode"}, Usage: "take the words from the pack called `NAME` (see parlour packs)"},
		{
			Name: "words", File: true, Displaces: []string{"pack", "mode", "daily", "encoding", "word-column", "clue-column"},
			Usage: "take the words from `FILE`: a list, a spreadsheet or a flashcard export",
		},
		{Name: "level", Displaces: []string{"mode"}, Usage: "keep to the words of this `LEVEL`: " + prose.List(wordlist.Levels(), "or")},
		{Name: "daily", Switch: true, Displaces: []string{"words", "pack", "level", "mode", "lives"}, Usage: "play today's word, which is the same for everyone"},
		{Name: "lives", Default: strconv.Itoa(hangman.DefaultLives), Usage: "start with `N` lives, from 1 to 12"},
		{Name: "accents", Default: "fold", Usage: "treat accents in this `WAY`: fold, so that e finds é, or strict"},
		{Name: "picture", Default: "gallows", Usage: "draw this `PICTURE`: " + prose.List(pictureNames(), "or")},
	}, listflags.Flags("words"))
}

// config is the options, understood.
type config struct {
	hangman.Rules
	options front.Options
	level   int // a place in wordlist.Levels, or -1 for any
	daily   bool
	picture picture
}

// choice returns the place of an option's value among its choices, or -1 for none.
func choice(options front.Options, flag string, choices []string) (int, error) {
	i := slices.Index(choices, strings.ToLower(options[flag]))
	if i < 0 && options[flag] != "" {
		return 0, front.NotAChoice(flag, options[flag], choices)
	}
	return i, nil
}

// RulesOf understands the options that the rules need.
func RulesOf(options front.Options) (hangman.Rules, error) {
	mode, modeErr := choice(options, "mode", modeNames())
	accents, accentsErr := choice(options, "accents", accentNames())
	lives, err := strconv.Atoi(options["lives"])
	if err != nil || lives < hangman.MinLives || lives > hangman.MaxLives {
		err = front.UsageError(fmt.Sprintf("--lives takes a number from %d to %d, not %s", hangman.MinLives, hangman.MaxLives, prose.Quote(options["lives"])))
	}
	return hangman.Rules{Mode: hangman.Mode(modeNames()[max(0, mode)]), Lives: lives, Accents: accents == 1}, cmp.Or(modeErr, accentsErr, err)
}

func configOf(options front.Options) (config, error) {
	rules, rulesErr := RulesOf(options)
	level, levelErr := choice(options, "level", wordlist.Levels())
	drawn, pictureErr := choice(options, "picture", pictureNames())
	c := config{Rules: rules, options: options, level: level, daily: options["daily"] == "true", picture: pictures()[max(0, drawn)]}
	if err := cmp.Or(rulesErr, levelErr, pictureErr); err != nil {
		return c, err
	}
	if options["words"] != "" && options["pack"] != "" {
		return c, front.UsageError("choose one of --words and --pack")
	}
	for _, flag := range unusedBy(c.Mode) {
		if options[flag] != "" && options[flag] != "false" {
			return c, front.UsageError(fmt.Sprintf("--%s has no meaning with --mode %s", flag, c.Mode))
		}
	}
	return c, nil
}

// unusedBy lists the options that a mode has no use for.
func unusedBy(mode hangman.Mode) []string {
	switch mode {
	case hangman.Friend:
		return []string{"words", "pack", "level", "daily"}
	case hangman.Solve, hangman.Evil:
		return []string{"level", "daily"}
	}
	return nil
}
