package table

import (
	"slices"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// A Stage is how far a table has got.
type Stage string

// The stages.
const (
	Waiting Stage = "waiting"
	Playing Stage = "playing"
	Over    Stage = "over"
	Closed  Stage = "closed"
)

// State is a table as one person is told of it. It is also the JSON protocol's table.
type State struct {
	Code string `json:"code"`
	// Game is as people type it.
	Game      string   `json:"game"`
	Stage     Stage    `json:"stage"`
	People    []Member `json:"people"`
	Onlookers []string `json:"watching"`
	// Deadline is when the computer will move for the seat that is Awaited, or the next game will begin.
	Deadline time.Time `json:"deadline,omitzero"`
	// Saved is false while a restart would lose something.
	Saved bool `json:"saved"`
	// Link is the invitation for browsers, if whoever tells of the table knows one.
	Link string `json:"link,omitempty"`

	Kind    game.Kind    `json:"-"`
	Seating game.Seating `json:"-"`
	Awaited int          `json:"-"`
	// Deals counts the games so far.
	Deals int `json:"-"`
}

// A Member is somebody who has a seat, or will have one in the next game.
type Member struct {
	Name string `json:"name"`
	// Seat is game.Onlooker until they are dealt in.
	Seat  int  `json:"seat"`
	Here  bool `json:"here"`
	Host  bool `json:"host"`
	Ready bool `json:"ready"`
	You   bool `json:"you"`
	// Dozing is set for somebody who is not here, but has only just gone and would be dealt in.
	Dozing bool `json:"-"`
}

func (t *table) state(key string) State {
	s := State{
		Code: t.Code, Game: t.kind.Command, Stage: Waiting, People: make([]Member, len(t.Members)), Onlookers: t.onlookers(),
		Saved: t.trouble == nil, Kind: t.kind, Seating: t.seating, Awaited: game.Onlooker, Deals: t.deals,
	}
	if t.closed { // Its game may be what failed, and so is not asked.
		s.Stage = Closed
	} else if t.match != nil {
		status := t.match.Status()
		s.Stage, s.Awaited, s.Deadline = Playing, status.Awaited, status.Deadline
		if status.Over {
			s.Stage = Over
		}
	}
	if s.Stage == Over && len(t.ready) > 0 {
		s.Deadline = t.firstReady.Add(RematchWait)
	}
	s.Deadline = s.Deadline.UTC().Truncate(time.Millisecond)
	host := t.host()
	for i, m := range t.Members {
		here := t.isAwake(m)
		if t.match == nil {
			m.Seat = game.Onlooker
		}
		s.People[i] = Member{Name: m.Name, Seat: m.Seat, Here: here, Host: i == host, Ready: t.ready[m.Key], You: m.Key == key, Dozing: !here && t.isHere(m)}
	}
	return s
}

// You returns the person who is being told, and whether they are a member.
func (s State) You() (Member, bool) {
	if i := slices.IndexFunc(s.People, func(m Member) bool { return m.You }); i >= 0 {
		return s.People[i], true
	}
	return Member{Seat: game.Onlooker}, false
}

// Here counts the members who would be dealt in.
func (s State) Here() int { return len(s.names(func(m Member) bool { return m.Here || m.Dozing })) }

// TimeLeft is the time until a seat's turn runs out, or the next game begins. It is 0 if neither will.
func (s State) TimeLeft(seat int) time.Duration {
	if s.Deadline.IsZero() || s.Awaited != seat && s.Stage != Over {
		return 0
	}
	return time.Until(s.Deadline)
}

// MayAskAgain reports whether the person who is being told can ask for another game, once this one is over.
func (s State) MayAskAgain() bool {
	you, member := s.You()
	return member && !you.Ready
}

// MayStart reports whether the person who is being told can begin the first game.
func (s State) MayStart() bool {
	you, _ := s.You()
	return s.Stage == Waiting && you.Host && s.Here() >= s.Seating.Least
}

func (s State) names(holds func(Member) bool) []msg.Message {
	var names []msg.Message
	for _, m := range s.People {
		if holds(m) {
			names = append(names, msg.Raw(m.Name))
		}
	}
	return names
}

// Name is the stage in a player's word.
func (s Stage) Name() msg.Message {
	return msg.New(map[Stage]msg.Pattern{Waiting: "waiting", Playing: "playing", Over: "over", Closed: "closed"}[s])
}

// Summary says in a few words which table this is.
func (s State) Summary() msg.Message {
	summary := msg.New("{game} {code}, with nobody else yet")
	switch others := s.names(func(m Member) bool { return !m.You }); {
	case len(others) > 3:
		summary = msg.Plural(len(others)-1, "{game} {code}, with {name} and {count} other", "{game} {code}, with {name} and {count} others").
			With("name", others[0])
	case len(others) > 0:
		summary = msg.New("{game} {code}, with {names}").With("names", msg.And(others...))
	}
	return summary.With("game", s.Kind.Title.In(s.Kind.Colour|msg.Bold)).With("code", msg.Raw(s.Code).In(msg.Bold))
}

// TypeStart is the Advice for a host who plays by lines.
var TypeStart = msg.New("Type start when everybody is here.")

// Advice says what the table is waiting for before its first game, given what to tell a host who can start it.
func (s State) Advice(start msg.Message) msg.Message {
	if wanted := s.Seating.Least - s.Here(); wanted > 0 {
		return msg.Plural(wanted, "Waiting for {count} more person.", "Waiting for {count} more people.")
	} else if s.MayStart() {
		return start.In(msg.Bold)
	}
	host := s.names(func(m Member) bool { return m.Host })
	if host == nil {
		return msg.New("Waiting for somebody to come back.")
	}
	return msg.New("Waiting for {host} to start the game.").With("host", host[0])
}

// Rematch says whom the next game is waiting for, to somebody who has asked for it. To others it says nothing.
func (s State) Rematch() msg.Message {
	if you, _ := s.You(); !you.Ready {
		return msg.Message{}
	}
	return s.NotReady()
}

// NotReady says whom the next game is waiting for, once anybody has asked for it.
func (s State) NotReady() msg.Message {
	if !slices.ContainsFunc(s.People, func(m Member) bool { return m.Ready }) {
		return msg.Message{}
	}
	return msg.New("Waiting for {names}.").With("names", msg.And(s.names(func(m Member) bool { return (m.Here || m.Dozing) && !m.Ready })...))
}

// SeatKept is for a member who is going away in the middle of things.
func (s State) SeatKept() msg.Message {
	if !s.Saved {
		return msg.New("This table is not being saved, so your seat is kept only until the server stops.")
	}
	return msg.New("Your seat is kept.")
}

// A RollLine tells of somebody at a table.
type RollLine struct {
	// Name is "" for a computer player.
	Name string
	Text msg.Message
	// Absent is set for anybody who would not be playing.
	Absent bool
}

// Roll is the words of the RollLines.
func (s State) Roll() []msg.Message {
	return msg.Each(s.RollLines(), func(line RollLine) msg.Message { return line.Text })
}

// RollLines lists everybody at the table, each with a word on how they stand. Before the
// first game it ends with the computer players who would make up the numbers.
func (s State) RollLines() []RollLine {
	var roll []RollLine
	add := func(name string, absent bool, notes ...msg.Message) {
		line := msg.Raw(name).In(msg.Bold)
		if all := msg.List(notes...); !all.IsZero() {
			line = msg.New("{name} <em>({notes})</em>").With("name", line).With("notes", all).Em(msg.Dim)
		}
		roll = append(roll, RollLine{name, line, absent})
	}
	when := func(holds bool, note msg.Pattern) (m msg.Message) {
		if holds {
			m = msg.New(note)
		}
		return m
	}
	for _, m := range s.People {
		add(m.Name, !m.Here, when(m.You, "you"), when(m.Host && s.Stage == Waiting, "host"), when(!m.Here, "away"),
			when(m.Seat == game.Onlooker && s.Stage == Playing, "next game"), when(m.Ready, "ready"))
	}
	for _, name := range s.Onlookers {
		add(name, true, msg.New("watching"))
	}
	for seat := max(1, s.Here()); s.Stage == Waiting && seat < s.Seating.Seats; seat++ {
		roll = append(roll, RollLine{Text: msg.New("Computer ({level})").With("level", s.Seating.Filler).In(msg.Dim)})
	}
	return roll
}
