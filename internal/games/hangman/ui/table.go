package ui

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
	"parlour/internal/table"
	"parlour/internal/wordlist"
)

const (
	computerSets, personSets = "computer", "person"
	mostPeople               = 40
)

// tableGame is Hangman at a shared table.
func (l *library) tableGame() *front.Game {
	return &front.Game{
		Name:  "hangman-table",
		Title: "Hangman table",
		Blurb: "One word, guessed in turn",
		Examples: `  parlour open hangman --pack animals --lives 10
  parlour open hangman --setter person`,
		Banner:  func() []paint.Text { return []paint.Text{banner()} },
		Colour:  paint.Orange,
		Seating: &front.Seating{Name: "hangman", Least: leastPeople, Most: mostPeople, About: aboutTable},
		Flags: slices.Concat([]front.Flag{
			{Name: "setter", Default: computerSets, Displaces: []string{"pack", "level"}, Usage: "have `WHO` set the word: computer, or person for each in turn"},
			{Name: "pack", Displaces: []string{"setter"}, Usage: "take the words from the pack called `NAME`"},
			{Name: "level", Displaces: []string{"setter"}, Usage: "keep to the words of this `LEVEL`: " + prose.List(wordlist.Levels(), "or")},
		}, front.PickFlags(flags(), "lives", "accents", "picture"), []front.Flag{front.TimerFlag()}),
		Fields:  l.tableFields,
		Rules:   tableRules,
		Moves:   func(options front.Options) []front.Usage { return moves(withMode(options)) },
		Prepare: l.prepareTable,
		Open:    openTable,
	}
}

// withMode turns a table's options into those of the mode that it is most like.
func withMode(options front.Options) front.Options {
	if options["setter"] == personSets {
		return options.With("mode", string(hangman.Friend))
	}
	return options.With("mode", string(hangman.Guess))
}

func leastPeople(options front.Options) int {
	if options["setter"] == personSets {
		return 2
	}
	return 1
}

func aboutTable(options front.Options) string {
	if options["setter"] == personSets {
		return "Each in turn sets a word, and the others guess it."
	}
	return "The computer sets a word, and you guess it in turn."
}

func tableRules(options front.Options) []front.Section {
	return append([]front.Section{{Title: "At a table", Points: []string{
		aboutTable(options),
		"The guessers share the lives, and win or lose together. Each guess passes the turn on; asking for the clue does not.",
	}}}, rules(options.With("mode", string(hangman.Guess)))...)
}

func tableConfig(options front.Options) (config, error) {
	switch setters := []string{computerSets, personSets}; {
	case !slices.Contains(setters, options["setter"]):
		return config{}, front.NotAChoice("setter", options["setter"], setters)
	case options["setter"] == personSets && cmp.Or(options["pack"], options["level"]) != "":
		return config{}, front.UsageError("--pack and --level have no meaning with --setter person")
	}
	c, err := configOf(withMode(options))
	_, timingErr := front.TimingOf(options)
	return c, cmp.Or(err, timingErr)
}

func (l *library) prepareTable(options front.Options) (front.Dealer, error) {
	c, err := tableConfig(options)
	if err != nil {
		return front.Dealer{}, err
	}
	d, _, err := l.dealer(c)
	if err != nil {
		return front.Dealer{}, err
	}
	return front.Dealer{Deal: d.deal}, nil
}

func openTable(start front.Start) (*front.Round, error) {
	c, configErr := tableConfig(start.Options)
	setup, setupErr := front.ReadSetup[hangman.Setup](start.Setup)
	if err := cmp.Or(configErr, setupErr); err != nil {
		return nil, err
	}
	if c.Company = len(start.People); c.Company < leastPeople(start.Options) {
		return nil, errors.New("it has too few people")
	}
	state, err := hangman.New(setup, c.Rules, nil)
	if err != nil {
		return nil, err
	}
	standIns := bots{}
	for seat := range start.People {
		standIns[seat] = standIn{front.Fork(start.Random)}
	}
	round := c.round(table.New(state, front.PeopleSeats(start.People), standIns))
	round.Friendly = true
	return round, nil
}

// A standIn moves for a person who is away. It knows only which letters are
// common, so that it never takes the game away from those who are there.
type standIn struct{ random *rand.Rand }

func (s standIn) Move(v hangman.View, _ []hangman.Event) string {
	if len(v.Slots) == 0 {
		entries := wordlist.BuiltIn().Entries
		return "secret " + entries[s.random.IntN(len(entries))].Word
	}
	const commonestFirst = "eaoirtnslcu"
	for _, letter := range commonestFirst + v.Alphabet {
		if !v.Tried(letter) && strings.ContainsRune(v.Alphabet, letter) {
			return string(letter)
		}
	}
	return "reveal"
}

func (l *library) tableFields(options front.Options) []front.Field {
	c, _ := tableConfig(options) // The options in force have been checked.
	setter := options.With("pack", "").With("level", "").Choice("setter", "Word set by", aboutTable(options), computerSets, personSets)
	fields := []front.Field{setter}
	if c.Mode == hangman.Guess {
		c.options = options
		fields = append(fields, l.packField(c), levelField(options))
	}
	return append(append(fields, playFields(options)...), front.TimerField(options))
}
