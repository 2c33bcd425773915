// Package spec describes bingo with a caller. At home a person calls for cards
// on paper, and at a table the computer calls for cards on screens.
package spec

import (
	"io"

	"parlour/internal/game"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// Party is the name of the game's listing at home.
const Party = "party"

// New describes the game, with a shelf of packs. A word list called "-" is read from input, if that is not nil.
func New(shelf wordlist.Shelf, input io.Reader) *game.Spec {
	return &game.Spec{
		Home: &game.Listing{
			Name: Party, Command: Party, Title: msg.New("Bingo night"), Blurb: msg.New("Print cards, call and check claims"),
			Colour: msg.Green, Paced: true, Occasion: true,
		},
		Table: &game.Listing{
			Name: "bingo-table", Command: "bingo", Title: msg.New("Bingo table"), Blurb: msg.New("A card each, and the computer calls"),
			Colour: msg.Pink,
			Examples: `  parlour open bingo
  parlour open bingo --kind words --pack animals --pattern full --delay 6`,
		},
		NewConfig: func(atTable bool) game.Config { return &Config{atTable: atTable, shelf: shelf, input: input} },
		Text:      game.NewText(text.Tell, text.Prompt, text.Summary, text.Answers()...),
		Typed:     text.Typed,
		Uncounted: msg.New("bingo with a caller"),
	}
}
