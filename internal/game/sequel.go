package game

import (
	"encoding/json"

	"parlour/internal/msg"
)

// Again is the move that asks for another game.
const Again = "again"

// A Sequel is a game that can follow one which is over.
type Sequel struct {
	// Move asks for it, and Label is its button's.
	Move  string
	Label msg.Message
	// Prompt, which only the first of them needs, asks in plain mode for any of them.
	Prompt msg.Message
	// Midway is set if it goes on with something that has an end, such as a list. The game before it can then be resumed.
	Midway bool
}

// PlayAgain is the only sequel of most games.
var PlayAgain = Sequel{Move: Again, Label: msg.New("play again"), Prompt: msg.New("Play again? Type again or leave:")}

// NewSequels makes a Spec's Sequels of a function that takes a game's own standing.
func NewSequels[S any](sequels func(standing S) []Sequel) func([]byte) []Sequel {
	return func(stored []byte) []Sequel {
		var standing S
		if json.Unmarshal(stored, &standing) != nil {
			return []Sequel{PlayAgain}
		}
		return sequels(standing)
	}
}

// A Past is one of a player's saved games, without its moves.
type Past struct {
	Options         Values
	Setup, Standing []byte
}

// NothingToDeal is Deal's error when all is well, but there is no game to be had.
type NothingToDeal struct{ msg.Message }
