package front

import (
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/store"
	"parlour/internal/table"
)

// A Frame is the game as one seat is shown it, in any front end.
type Frame struct {
	Audience
	// Reports tells what the seat had not yet been told.
	Reports  []Report
	Position Position
	Legal    []string
	Over     bool
}

// A Report is an event put into words. It is also the JSON protocol's event, so
// every fact in Text is in one of the other fields as well.
type Report struct {
	// Number is the event's place in the game, which is the same for every seat.
	Number int `json:"-"`

	Type         string     `json:"type"`
	Seat         *int       `json:"seat,omitempty"`
	Target       *int       `json:"target,omitempty"`
	Card         string     `json:"card,omitempty"`
	Cards        []string   `json:"cards,omitempty"`
	Colour       string     `json:"colour,omitempty"`
	Count        *int       `json:"count,omitempty"`
	Letter       string     `json:"letter,omitempty"`
	Ball         string     `json:"ball,omitempty"`
	Name         string     `json:"name,omitempty"`
	Word         string     `json:"word,omitempty"`
	Clue         string     `json:"clue,omitempty"`
	Topic        string     `json:"topic,omitempty"`
	Prize        *int       `json:"prize,omitempty"`
	Bluff        *bool      `json:"bluff,omitempty"`
	Penalty      bool       `json:"penalty,omitempty"`
	Jumped       bool       `json:"jumped,omitempty"`
	Scores       []int      `json:"scores,omitempty"`
	Move         string     `json:"move,omitempty"`
	Chance       *float64   `json:"chance,omitempty"`
	Better       string     `json:"better,omitempty"`
	BetterChance *float64   `json:"better_chance,omitempty"`
	Unsure       bool       `json:"unsure,omitempty"`
	Date         string     `json:"date,omitempty"`
	Pattern      string     `json:"pattern,omitempty"`
	Shared       bool       `json:"shared,omitempty"`
	Good         *bool      `json:"good,omitempty"`
	Missing      []string   `json:"missing,omitempty"`
	Winners      []int      `json:"winners,omitempty"`
	Text         paint.Text `json:"text"`
}

// A Position is a seat's view, ready for the line front ends.
type Position interface {
	// MarshalView and MarshalResult give the JSON protocol's fields.
	MarshalView() ([]byte, error)
	MarshalResult() ([]byte, error)
	// Lines shows the position in plain mode.
	Lines(Layout) []paint.Text
	// Prompt asks for a move.
	Prompt() paint.Text
	// Summary says in a few words how the game stands, to follow its title in a list.
	Summary() string
	// Outcome is what a finished game adds to the seat's statistics.
	Outcome() store.Outcome
}

// A Confidant is a Position that may want its next move typed unseen.
type Confidant interface {
	// SecretVerb is the word to put before what is typed, or "" if the move is an ordinary one.
	SecretVerb() string
}

// Layout says how plain mode wants a position shown.
type Layout struct {
	Width int
	// Art is false when pictures must be told in words.
	Art bool
	// AfterMove is set when the position was on show before the last move, so
	// that what has not changed may be left out.
	AfterMove bool
}

// An Audience is who is being told about a game, and who else is at the table.
type Audience struct {
	Seat  int
	Seats []table.Seat
	// Replay is set when the game is being looked back on, and Open when its secrets may be shown.
	Replay, Open bool
	// Apart is set when each person has a keyboard of their own.
	Apart bool
}

// Plays reports whether a person plays the seat, as opposed to watching.
func (a Audience) Plays() bool { return a.Seat != game.Onlooker && a.Seats[a.Seat].IsPerson() }

// SharesKeyboard reports whether several people take turns at this screen.
func (a Audience) SharesKeyboard() bool { return !a.Apart && People(a.Seats) > 1 }

// People counts the seats that people play.
func People(seats []table.Seat) int {
	people := 0
	for _, seat := range seats {
		if seat.IsPerson() {
			people++
		}
	}
	return people
}

// IsYou reports whether a seat is spoken to as "you". People who share a
// keyboard are called by name instead.
func (a Audience) IsYou(seat int) bool {
	return seat == a.Seat && a.Plays() && !a.SharesKeyboard()
}

// Name is how a seat is spoken of in the middle of a sentence.
func (a Audience) Name(seat int) string {
	if a.IsYou(seat) {
		return "you"
	}
	return a.Seats[seat].Name
}

// Does begins a sentence about a seat with the right form of a verb: "You play", "Robin plays".
func (a Audience) Does(seat int, you, other string) paint.Text {
	if a.IsYou(seat) {
		return paint.Plain("You " + you)
	}
	return paint.Plain(a.Seats[seat].Name + " " + other)
}

// Alone returns the seats of a game for one person.
func Alone(name string) []table.Seat { return []table.Seat{{Name: name, Kind: table.Person}} }
