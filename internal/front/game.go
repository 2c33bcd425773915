// Package front is where games and front ends meet. A game describes itself
// with a Game; a front end deals a Round from a Visit and shows its Frames.
// Neither side knows the other.
package front

import (
	"encoding/json"
	"math/rand/v2"
	"time"

	"parlour/internal/front/paint"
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
	// Hosted is set for an occasion that the player runs for others. Its options
	// come before it in the menu, and it has no emblem, statistics or command of its own.
	Hosted bool
	// Paced is set for a game in which the computer moves.
	Paced bool
	// AtTable is the game as people play it together, each at their own keyboard. Only such a game has Seating.
	AtTable *Game
	Seating *Seating

	Flags []Flag
	// Fields lays out the options screen. It is nil for a game with no options.
	Fields func(Options) []Field
	// Rules tells the rules in force under some options.
	Rules func(Options) []Section
	// Moves explains what can be typed.
	Moves func(Options) []Usage

	// Analyse makes statistics of a player's totals.
	Analyse func(store.Totals) Analysis

	// Prepare checks options and reads whatever they name.
	Prepare func(Options) (Dealer, error)
	// Open starts a round from a setup that the Dealer has resolved.
	Open func(Start) (*Round, error)
}

// A Dealer decides how games begin.
type Dealer struct {
	// Deal returns a complete setup.
	Deal func(Draw) (json.RawMessage, error)
	// Open, if set, does the work of the Game's with what the dealer has read already.
	Open func(Start) (*Round, error)
	// Notice is anything that the player should be told before the first game.
	Notice string
}

// A Draw is what a dealer decides from.
type Draw struct {
	// Setup is nil if all is left to chance.
	Setup []byte
	// Previous is the setup of the game that this one follows, if it is played again.
	Previous []byte
	// People counts those who sit at a shared table.
	People int
	Random *rand.Rand
	Now    time.Time
	Played Played
}

// Played remembers what a player has been dealt, so that it need not come again.
type Played interface {
	// Recall lists the items, the earliest first.
	Recall() []string
	// Note adds an item, after forgetting some.
	Note(item string, forget []string)
}

// Start is what a round begins from.
type Start struct {
	Options Options
	Setup   json.RawMessage
	Player  string // the person's name, or ""
	// People names those who sit at a shared table, who have its first seats.
	People []string
	Random *rand.Rand
	Pool   Pool
}

// A Pool bounds how many slow searches run at once. A nil one sets no bound.
type Pool chan struct{}

// Do waits for a place in the pool, and works in it.
func (p Pool) Do(work func()) {
	if p != nil {
		p <- struct{}{}
		defer func() { <-p }()
	}
	work()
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
