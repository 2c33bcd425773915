// Package spec describes UNO to the rest of the program: its listings, its options, and how it is dealt and opened.
package spec

import (
	"parlour/internal/game"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// New describes UNO.
func New() *game.Spec {
	return &game.Spec{
		Home: &game.Listing{
			Name: "uno", Command: "uno", Title: msg.New("UNO"), Blurb: msg.New("Be first to play all your cards"),
			Examples: `  parlour uno
  parlour uno --players me,hard,easy,easy
  parlour uno --players me,me --names Ada,Gran
  parlour uno --rules official --with stacking,jump-in --to 500`,
			Colour: msg.Cyan, Ranked: true, Paced: true,
		},
		Table: &game.Listing{
			Name: "uno-table", Command: "uno", Title: msg.New("UNO table"), Blurb: msg.New("2 to 10, with computers in the empty seats"),
			Examples: `  parlour open uno
  parlour open uno --seats 6 --computer hard --rules official --to 200`,
			Colour: msg.Cyan, Ranked: true,
		},
		NewConfig: func(atTable bool) game.Config { return &Config{atTable: atTable} },
		Text:      game.WithChanges(game.NewText(text.Tell, text.Prompt, text.Summary, text.Answers()...), text.Changes),
		Typed:     text.Typed,
		Analyse:   text.Analyse,
	}
}
