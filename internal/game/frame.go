package game

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
)

// Onlooker stands for the seat of somebody who only watches. It has no moves, and knows only what all seats know.
const Onlooker = -1

// Person is the Kind of a seat that no computer plays.
const Person = "me"

// Guest is the Kind of a person who has come since the deal, and so is never at the same keyboard as another.
const Guest = "guest"

const join = "join: "

// Join is the move by which a guest takes the seat after all the others, or changes their name.
func Join(name string) string { return join + name }

// Joining returns the name in such a move, if it is one.
func Joining(move string) (name string, ok bool) { return strings.CutPrefix(move, join) }

// A Seat says who sits in one place.
type Seat struct {
	Name string `json:"name"`
	// Kind is Person, Guest or the level of a computer player.
	Kind string `json:"kind"`
	// Own marks the seat of whoever keeps this copy of a game that was played at a table.
	Own bool `json:"own,omitempty"`
}

// IsPerson reports whether a person plays the seat.
func (s Seat) IsPerson() bool { return s.Kind == Person || s.Kind == Guest }

// People gives each person a seat.
func People(names ...string) []Seat {
	seats := make([]Seat, len(names))
	for i, name := range names {
		seats[i] = Seat{Name: name, Kind: Person}
	}
	return seats
}

// FrameOf is a Frame in one game's own types.
type FrameOf[V View, E Event] struct {
	Viewer
	// Moves counts those made so far.
	Moves int
	View  V
	Legal []string
	// Events holds what has happened lately, as the viewer may know it. First is the
	// number of the first of them, which is the same for every viewer.
	Events []E
	First  int
	// Unseen counts those since First that the viewer may not know of at all.
	Unseen int
	// AllViews holds every seat's view if the viewer may see Secrets.
	AllViews []V
}

// Over reports whether the game has ended. With no View, it has not begun.
func (f FrameOf[V, E]) Over() bool { return View(f.View) != nil && f.View.Over() }

// A Frame is a game as one viewer may know it. It is only data.
type Frame = FrameOf[View, Event]

// A Viewer is who is looking at a game, and who else is playing it.
type Viewer struct {
	Seat  int
	Seats []Seat
	// AtTable is set when each person has a keyboard of their own, and Away then lists the seats of those who are not connected.
	AtTable bool
	Away    []int
	// Replay is set when the game is being looked back on, and Secrets if it is over too.
	Replay, Secrets bool
}

// Plays reports whether a person plays the seat, as opposed to watching.
func (v Viewer) Plays() bool { return v.Seat != Onlooker && v.Seats[v.Seat].IsPerson() }

// IsAway reports whether a seat's person is not connected.
func (v Viewer) IsAway(seat int) bool { return slices.Contains(v.Away, seat) }

// SharesKeyboard reports whether several people take turns at this screen.
func (v Viewer) SharesKeyboard() bool {
	first := slices.IndexFunc(v.Seats, Seat.IsPerson)
	return !v.AtTable && slices.ContainsFunc(v.Seats[first+1:], func(s Seat) bool { return s.Kind == Person })
}

// IsYou reports whether a seat is spoken to as "you". People who share a keyboard are called by name instead.
func (v Viewer) IsYou(seat int) bool { return seat == v.Seat && v.Plays() && !v.SharesKeyboard() }

// Name is how a seat is spoken of in a list, or when it cannot be the viewer's.
func (v Viewer) Name(seat int) msg.Message {
	if v.IsYou(seat) {
		return msg.New("you")
	}
	return v.Seats[seat].Label()
}

// Label is the seat's name for a reader. Those that the program has given are saved in English, and are translated here.
func (s Seat) Label() msg.Message {
	number, numbered := strings.CutPrefix(s.Name, numberedName)
	switch n, err := strconv.Atoi(number); {
	case s.Name == "": // Somebody who plays alone with no name may be seen on a big screen.
		return msg.New("Player")
	case s.Name == ComputerName:
		return msg.New("The computer")
	case numbered && err == nil && strconv.Itoa(n) == number:
		return msg.New("Player {number}").Int("number", n)
	}
	return msg.Raw(s.Name)
}

// ComputerName is for a computer player that has no other.
const ComputerName = "The computer"

// numberedName begins that of a person who has given none.
const numberedName = "Player "

// Between is Either for something that a seat does to a {target}. Languages have many words for "you", so it is never an argument here.
func (v Viewer) Between(seat, target int, byYou, toYou, other msg.Pattern) msg.Message {
	if v.IsYou(target) {
		return msg.New(toYou).With("player", v.Seats[seat].Label())
	}
	return v.Either(seat, byYou, other).With("target", v.Seats[target].Label())
}

// Either says one thing of a seat if it is the viewer's, and otherwise another, whose {player} is the seat's name.
func (v Viewer) Either(seat int, you, other msg.Pattern) msg.Message {
	return v.EitherOf(seat, msg.New(you), msg.New(other))
}

// EitherOf is Either for messages that are made already, such as plurals.
func (v Viewer) EitherOf(seat int, you, other msg.Message) msg.Message {
	if v.IsYou(seat) {
		return you
	}
	return other.With("player", v.Seats[seat].Label())
}
