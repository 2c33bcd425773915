// Package spec describes Hangman: its options, and how a game is dealt and opened.
package spec

import (
	"parlour/internal/game"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// New describes Hangman, with a shelf of packs to take words from.
func New(shelf wordlist.Shelf) *game.Spec {
	shared := &minds{known: map[subject]*mind{}}
	return &game.Spec{
		Home: &game.Listing{
			Name: "hangman", Command: "hangman", Colour: msg.Orange, Ranked: true,
			Title: msg.New("Hangman"), Blurb: msg.New("Guess the word, letter by letter"),
			Examples: `  parlour hangman
  parlour hangman --words spellings.txt --lives 10 --picture snowman
  parlour hangman --pack spanish --accents own
  parlour hangman --teams Owls,Foxes
  parlour hangman --practise
  parlour hangman --mode friend --names Ada,Gran
  parlour hangman --mode solve`,
		},
		Table: &game.Listing{
			Name: "hangman-table", Command: "hangman", Colour: msg.Orange,
			Title: msg.New("Hangman table"), Blurb: msg.New("One word in turn, or a race for a class"),
			Examples: `  parlour open hangman --pack animals --lives 10
  parlour open hangman --setter person
  parlour open hangman --mode race --pack animals --count 10 --teams 2 --host-only`,
		},
		NewConfig: func(atTable bool) game.Config { return &Config{atTable: atTable, shelf: shelf, minds: shared} },
		Text:      game.WithChanges(game.NewText(text.Tell, text.Prompt, text.Summary, text.Answers()...), text.Changes),
		Typed:     text.Typed,
		Analyse:   text.Analyse,
		LooksBack: true,
		Sequels:   game.NewSequels(text.Sequels),
		Uncounted: msg.New("Hangman with friends, in teams or with the computer guessing"),
	}
}
