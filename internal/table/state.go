package table

import (
	"slices"
	"time"

	"parlour/internal/game"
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
		if s.Stage, s.Awaited, s.Deadline = Playing, status.Awaited, status.Deadline; status.Over {
			s.Stage = Over
		}
	}
	if s.Stage == Over && len(t.ready) > 0 {
		s.Deadline = t.firstReady.Add(RematchWait)
	}
	s.Deadline = s.Deadline.UTC().Truncate(time.Millisecond)
	hosted := false
	for i, m := range t.Members {
		here := t.isHere(m)
		if t.match == nil {
			m.Seat = game.Onlooker
		}
		s.People[i] = Member{Name: m.Name, Seat: m.Seat, Here: here, Host: here && !hosted, Ready: t.ready[m.Key], You: m.Key == key}
		hosted = hosted || here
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

// Here counts the members who are connected.
func (s State) Here() int { return len(s.names(func(m Member) bool { return m.Here })) }

// MayStart reports whether the person who is being told can begin the first game.
func (s State) MayStart() bool {
	you, _ := s.You()
	return s.Stage == Waiting && you.Host && s.Here() >= s.Seating.Least
}
