package match

import (
	"encoding/json"
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// Status is how a match stands, apart from its position.
type Status struct {
	// ID is the saved game's, or "" if it is not to be saved.
	ID    string
	Moves int
	// News changes with each move that everybody can see.
	News int
	Over bool
	// Afterword is the first word of a move that the game will still take although it is over, or "".
	Afterword string
	// Awaited is the seat that play is waiting for, or game.Onlooker. Deadline, if set, is when its time is up.
	Awaited  int
	Deadline time.Time
	// Focus is the seat to show on a shared screen: the person whom play is waiting
	// for, or else the person who last moved. With no people it is the first seat.
	Focus int
	// Busy is set while a computer player has something to decide, which Step has it do.
	Busy bool
	// Shared is set while other windows may play in it, which Step follows.
	Shared bool
	// Saved is set if the store holds the game as it stands. Trouble says why not, if an attempt has failed.
	Saved   bool
	Trouble error
	// Reloads counts the times that it has had to catch up with another window.
	Reloads int

	// Prints is set if it has a Printout.
	SameView, Prints bool
}

// Status returns how the match stands.
func (m *Match) Status() Status {
	m.mu.Lock()
	defer m.mu.Unlock()
	actors := m.State.Actors()
	s := Status{
		Moves: len(m.record.Moves), Over: len(actors) == 0, Awaited: first(actors), Deadline: m.deadline(first(actors)),
		Focus: m.focus(first(actors)), Busy: m.toDecide(actors) != nobody, Trouble: m.trouble, Reloads: m.reloads,
		SameView: m.SameView, Prints: m.Opened.Printout != nil, News: m.news(), Shared: m.isShared() && len(actors) > 0,
	}
	if m.Afterword != nil {
		s.Afterword = m.Afterword()
	}
	if m.owner != nil {
		s.ID, s.Saved = m.record.ID, m.saved == s.Moves
	}
	return s
}

func (m *Match) news() int {
	if m.News != nil {
		return m.News()
	}
	return len(m.record.Moves)
}

func (m *Match) focus(awaited int) int {
	if m.isPerson(awaited) {
		return awaited
	}
	for _, move := range slices.Backward(m.record.Moves) {
		if m.isPerson(move.Seat) {
			return move.Seat
		}
	}
	return max(0, slices.IndexFunc(m.record.Seats, game.Seat.IsPerson))
}

// Winners lists the people's seats that have won a game that is over.
func (m *Match) Winners() []int {
	m.mu.Lock()
	defer m.mu.Unlock()
	var winners []int
	for seat := range m.record.Seats {
		if m.isPerson(seat) && m.State.View(seat).Outcome(m.viewer(seat)).Won {
			winners = append(winners, seat)
		}
	}
	return winners
}

// A Notice is something that the program has to say besides the game. With its text, it is an event of the protocol.
type Notice struct {
	Type string `json:"-"`
	Seat *int   `json:"seat,omitempty"`
	Name string `json:"name,omitempty"`
	// Was is the name that somebody had before.
	Was string `json:"was,omitempty"`
	// Reaction is the word for one, and Emoji its picture, for a screen that can show that after the Text.
	Reaction string `json:"reaction,omitempty"`
	Emoji    string `json:"emoji,omitempty"`
	// Frame is the one that an outside program failed on.
	Frame json.RawMessage `json:"frame,omitempty"`

	// Text is zero if the notice is only for whoever has the Seat.
	Text msg.Message `json:"-"`
	// Yours, if set, is said in place of Text to whoever has the Seat.
	Yours msg.Message `json:"-"`
}

// The types of notice that a match gives.
const (
	Warned   = "notice"
	Hurry    = "hurry"
	TimedOut = "timeout"
)

// Warning is a notice of something that has not gone as the player would expect.
func Warning(text msg.Message) Notice { return Notice{Type: Warned, Text: text.In(msg.Orange)} }

// Notices returns, once each, those that the match has for whoever runs it.
func (m *Match) Notices() []Notice {
	m.mu.Lock()
	defer m.mu.Unlock()
	notices := m.notices
	m.notices = nil
	return notices
}
