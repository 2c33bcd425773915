package game

import (
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"parlour/internal/msg"
)

// A Spec is the one description of a game.
type Spec struct {
	// Home and Table list the game as it is played at one keyboard, and by people who each have their own. Either may be nil.
	Home, Table *Listing
	// NewConfig returns the game's options, none of them set yet.
	NewConfig func(atTable bool) Config
	Text      Text
	// Typed is the words of its moves, for plain mode to take in other languages.
	Typed msg.Vocabulary
	// Analyse makes statistics of a player's totals, for a listing that is Ranked.
	Analyse func(Totals) Analysis
	// LooksBack is set if Analyse needs the Past in its totals.
	LooksBack bool
	// Sequels, which NewSequels makes, lists what can follow a game at home, the likeliest first. If nil, that is PlayAgain.
	Sequels func(standing []byte) []Sequel
	// Uncounted names those of its games that statistics leave out, if any.
	Uncounted msg.Message
}

// A Listing is what a game is called in one place.
type Listing struct {
	// Name is the game's in saved games, history and statistics. Command is what people type.
	Name, Command string
	Title, Blurb  msg.Message
	Examples      string // for its command's help
	Colour        msg.Tone
	// Ranked is set if it has statistics, Paced if the player's pace applies, and AsksName if it greets them.
	Ranked, Paced, AsksName bool
	// Occasion is set for a game that the player runs for others. Its options come
	// before it in the menu, and it has no emblem or command of its own.
	Occasion bool
}

// A Config is one game's options, in a struct of its own, and all that follows from them.
// Every method but Options is called only once they are set, and every one after Check only if that passes.
type Config interface {
	// Options declares them, each bound to its field. It is called again for an
	// options screen, so what it says of one may depend on the others.
	Options() Options
	// Check refuses options that do not go together.
	Check() error
	Rules() []Section
	// Moves explains what can be typed.
	Moves() []Usage
	// Seating is asked only at a table.
	Seating() Seating
	// Prepare reads whatever the options name, and returns anything that the player should be told of it.
	Prepare() (notice msg.Message, err error)
	// Deal returns a complete setup. It needs Prepare.
	Deal(Draw) (json.RawMessage, error)
	// Open begins a game from a complete setup. It does not need Prepare, since a saved game must open without its files.
	// The context lasts as long as the game is played.
	Open(context.Context, Start) (Opened, error)
}

// An Occasion is a Config whose game at home can take guests, from a table of their own.
type Occasion interface {
	// ForGuests returns the Config that has their Rules, Moves and Seating.
	ForGuests() Config
}

// A Section is one part of a game's rules.
type Section struct {
	Title  msg.Message
	Points []msg.Message
}

// A Usage explains one key or one thing that can be typed.
type Usage struct {
	Form, Does msg.Message
}

// Seating says who can sit at a game's table, and how long it waits for them.
type Seating struct {
	// Least and Most bound the number of people.
	Least, Most int
	// About says in a sentence or two what will be played.
	About msg.Message
	// Seats is the number that computer players of the level Filler make up, if any.
	Seats  int
	Filler msg.Message
	// Pairs is set if seats opposite each other are partners, whom the host may choose.
	Pairs bool
	// Reserved lists names that the game uses itself, which no person may have.
	Reserved []string
	// Turn is the time that a person has for a move, or 0 for no limit, and Delay the pause before a computer's.
	Turn, Delay time.Duration
	// LongTurns is set if moves in a row by one seat are one turn, which the computer finishes for somebody who is away.
	LongTurns bool
	// Reflexes is set if people race the computer to move out of turn, which then waits twice as long.
	Reflexes bool
	// Contest is set if its games are. AtOnce is set if everybody moves when they like, and no move spoils another's.
	Contest, AtOnce bool
}

// Size is how many seats a game has when some people sit down to it.
func (s Seating) Size(people int) int {
	if s.Pairs {
		people += people % 2
	}
	return max(people, s.Seats)
}

// A Draw is what a game is dealt from.
type Draw struct {
	// Setup is the text of a setup file, or nil if all is left to chance.
	Setup []byte
	// Previous is the setup of the game that this one follows, if it is played again.
	Previous []byte
	// At home, Standing is how that game ended, and Sequel the move that has asked for this one.
	Standing []byte
	Sequel   string
	// Past, which is nil if nothing is saved, lists the player's latest games of the kind, the last played first.
	Past func() ([]Past, error)
	// Seeded is set if the game is not to depend on earlier runs.
	Seeded bool
	// People counts those who sit at a table. It is 0 at home.
	People int
	Random *rand.Rand
	Now    time.Time
	Played Played
}

// Played remembers what a player or a table has been dealt, so that it need not come again.
type Played interface {
	// Recall lists the items, the earliest first.
	Recall() []string
	// Note adds an item, after forgetting some.
	Note(item string, forget []string)
}

// Start is what a game is opened from.
type Start struct {
	Setup json.RawMessage
	// People names those at a table, in the order of their seats. At home it holds just the player's name, which may be "".
	People []string
	// Seated lists those seats, which unless it has Pairs are the first. If nil, they are.
	Seated []int
	Random *rand.Rand
	Pool   Pool
	// Lessons, if set, lists what the player's games of this kind have taught the computer: see Taught. It may be slow.
	Lessons func() []string
}

// Opened is a game that is ready for its first move.
type Opened struct {
	State State[View, Event]
	Seats []Seat
	// Agents holds one for each seat that is not a person's.
	Agents map[int]Agent
	// StandIn makes a quick agent to move for a person whose time is up, or for an agent that has failed.
	// It is nil for a game that never waits for a person at a table, and whose agents cannot fail.
	StandIn func(seat int) Agent
	Coach   Coach // nil if the game has none
	// Guests is set if its State takes the move that Join makes, or refuses it when it is too late.
	Guests bool
	// News, if set, counts the moves that somebody other than the mover could notice, so that the rest need wake nobody.
	News func() int
	// Aside is set for a game at home that other windows play in too. It reports whether one of their moves spoils none that is made in ignorance of it.
	Aside func(Move) bool
	// Report, if set, returns the results so far. One person's copy of a contest has none.
	Report func(seats []Seat) (Report, bool)
	// Previous, if set, returns what is to be the Previous of the next Draw, in place of the setup. It is given the saved game's ID.
	Previous func(id string) json.RawMessage
	// Contest is set for a game at a table in which everybody plays at once.
	Contest Contest
	// Afterword, if set, returns the first word of a move that the game will still take although it is over, or "".
	// Text.Prompt asks for it. It must not change the game's Outcome, so only a Friendly game may have one.
	Afterword func() string
	// Printout, if set, returns what the game puts on paper. Such a game is saved before its first move.
	Printout func() Printout
	// Friendly is set for a game that does not belong in the statistics.
	Friendly bool
	// SameView is set if every seat sees the same, so that a keyboard can change hands with nothing to hide.
	SameView bool
}

// Reprinted is part of a stored standing, if the game is played with what was printed for an earlier one.
type Reprinted struct {
	// Printed is that game's ID.
	Printed string `json:"printed,omitempty"`
}

// A Printout is some cards to print from a browser. The ID is the saved game's, or "".
type Printout interface {
	HTML(id string, in *msg.Language) ([]byte, error)
	// From leaves out those numbered before first.
	From(first int) Printout
	// FileName is one to suggest, and Command the arguments with which the program writes it.
	FileName(id string) string
	Command(id string) string
}
