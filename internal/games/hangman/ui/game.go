// Package ui shows Hangman in every front end: its options, words, art and screen.
package ui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/wordlist"
)

const (
	bannerText = ">>>>>>>>HANGMAN<<<<<<<<<<"
	promptText = "Enter a single letter:"
)

// Game describes Hangman, with a shelf of packs, to the front ends.
func Game(shelf wordlist.Shelf) *front.Game {
	l := newLibrary(shelf)
	return &front.Game{
		Name:  "hangman",
		Title: "Hangman",
		Blurb: "Guess the word, letter by letter",
		Examples: `  parlour hangman
  parlour hangman --words spellings.txt --lives 10 --picture snowman
  parlour hangman --pack spanish --accents strict
  parlour hangman --mode solve`,
		Emblem:  emblem,
		Banner:  func() []paint.Text { return []paint.Text{banner()} },
		Colour:  paint.Orange,
		Flags:   flags(),
		Fields:  l.fields,
		Rules:   rules,
		Moves:   moves,
		Analyse: analyse,
		Prepare: l.prepare,
		Open:    l.open,
		AtTable: l.tableGame(),
	}
}
