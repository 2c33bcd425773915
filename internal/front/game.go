// Package front is where games and front ends meet. A game describes itself
// with a Game; a front end deals a Round from a Visit and shows its Frames.
// Neither side knows the other.
package front

import (
	"encoding/json"
	"math/rand/v2"

	"parlour/internal/paint"
	"parlour/internal/store"
	"parlour/internal/strictjson"
)

// A Game is everything that the front ends know about one game.
type Game struct {
	Name     string // of its command
	Title    string
	Blurb    string
	Examples string // for its command's help

	// Emblem is its picture in the menu, and Banner its title in plain mode.
	Emblem, Banner func() []paint.Text
	// Colour marks the game in the menu, and Ink, if set, is the colour of its text on a dark terminal.
	Colour, Ink paint.Colour
	// Greets is set for a game that wants the player's name.
	Greets bool
	// Paced is set for a game in which the computer moves.
	Paced bool

	Flags []Flag
	// Fields lays out the options screen. It is nil for a game with no options.
	Fields func(Options) []Field
	// Rules tells the rules in force under some options.
	Rules func(Options) []Section
	// Moves explains what can be typed.
	Moves []Usage

	// Analyse makes statistics of a player's totals.
	Analyse func(store.Totals) Analysis

	// Prepare checks options and reads whatever they name.
	Prepare func(Options) (Dealer, error)
	// Open starts a round from a setup that the Dealer has resolved.
	Open func(Start) (*Round, error)
}

// A Dealer decides how games begin.
type Dealer struct {
	// Deal completes a setup, which is nil if all is left to chance.
	Deal func(setup []byte, random *rand.Rand) (json.RawMessage, error)
	// Notice is anything that the player should be told before the first game.
	Notice string
}

// Start is what a round begins from.
type Start struct {
	Options Options
	Setup   json.RawMessage
	Player  string // the person's name, or ""
	Random  *rand.Rand
}

// Fork returns a new random stream that depends on nothing but its place in
// another, so that using one never changes what the other gives.
func Fork(random *rand.Rand) *rand.Rand {
	return rand.New(rand.NewPCG(random.Uint64(), random.Uint64()))
}

// ReadSetup decodes a setup file's text, or returns an empty setup if there is none.
func ReadSetup[S any](data []byte) (S, error) {
	if data == nil {
		data = []byte("{}")
	}
	return strictjson.Decode[S](data)
}
