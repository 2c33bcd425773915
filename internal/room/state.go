package room

import (
	"slices"
	"strings"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/prose"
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
	// Name is the game's, as people open it.
	Name      string   `json:"game"`
	Stage     Stage    `json:"stage"`
	People    []Sitter `json:"people"`
	Onlookers []string `json:"watching"`
	// Deadline is when the computer will move for the seat that is Awaited, or the next game will begin.
	Deadline time.Time `json:"deadline,omitzero"`

	Game    *front.Game `json:"-"`
	Awaited int         `json:"-"`
}

// A Sitter is a member of a table.
type Sitter struct {
	Name string `json:"name"`
	// Seat is game.Onlooker until they are dealt in.
	Seat  int  `json:"seat"`
	Here  bool `json:"here"`
	Host  bool `json:"host"`
	Ready bool `json:"ready"`
	You   bool `json:"you"`
}

func (r *room) state(key string) State {
	s := State{
		Code: r.Code, Name: r.kind.Seating.Name, Game: r.kind, Stage: r.stage(), People: []Sitter{},
		Onlookers: append([]string{}, r.onlookers()...), Awaited: r.awaited(), Deadline: r.deadline(),
	}
	if len(r.ready) > 0 {
		s.Deadline = r.firstReady.Add(RematchWait)
	}
	s.Deadline = s.Deadline.UTC().Truncate(time.Millisecond)
	hosted := false
	for _, m := range r.Members {
		here := r.isHere(m)
		if r.round == nil {
			m.Seat = game.Onlooker
		}
		s.People = append(s.People, Sitter{Name: m.Name, Seat: m.Seat, Here: here, Host: here && !hosted, Ready: r.ready[m.Key], You: m.Key == key})
		hosted = hosted || here
	}
	return s
}

func (r *room) stage() Stage {
	switch {
	case r.closed:
		return Closed
	case r.round == nil:
		return Waiting
	case r.playing():
		return Playing
	}
	return Over
}

// You returns the person who is being told, and whether they are a member.
func (s State) You() (Sitter, bool) {
	if i := slices.IndexFunc(s.People, func(p Sitter) bool { return p.You }); i >= 0 {
		return s.People[i], true
	}
	return Sitter{Seat: game.Onlooker}, false
}

// Names lists the members for whom something holds.
func (s State) Names(holds func(Sitter) bool) []string {
	var names []string
	for _, p := range s.People {
		if holds(p) {
			names = append(names, p.Name)
		}
	}
	return names
}

// Summary says in a few words which table this is.
func (s State) Summary() paint.Text {
	company := "with nobody else yet"
	switch others := s.Names(func(p Sitter) bool { return !p.You }); {
	case len(others) > 3:
		company = "with " + others[0] + " and " + prose.Count(len(others)-1, "other", "others")
	case len(others) > 0:
		company = "with " + prose.List(others, "and")
	}
	return paint.Format("{} {}, {}", s.Game.Colour.Bold(s.Game.Title), paint.Default.Bold(s.Code), paint.Plain(company))
}

// Rematch says whom the next game is waiting for, to somebody who has asked for it. Otherwise it is nil.
func (s State) Rematch() paint.Text {
	if you, _ := s.You(); !you.Ready {
		return nil
	}
	return paint.Plain("Waiting for " + prose.List(s.Names(func(p Sitter) bool { return p.Here && !p.Ready }), "and") + ".")
}

// Roll lists everybody at the table, each with a word on how they stand.
func (s State) Roll() []paint.Text {
	var lines []paint.Text
	add := func(name string, notes ...string) {
		line := paint.Default.Bold(name)
		if notes = slices.DeleteFunc(notes, func(note string) bool { return note == "" }); len(notes) > 0 {
			line = paint.Join(line, paint.Dim.Text(" ("+strings.Join(notes, ", ")+")"))
		}
		lines = append(lines, line)
	}
	when := func(holds bool, note string) string { return map[bool]string{true: note}[holds] }
	for _, p := range s.People {
		add(p.Name, when(p.You, "you"), when(p.Host && s.Stage == Waiting, "host"), when(!p.Here, "away"),
			when(p.Seat == game.Onlooker && s.Stage == Playing, "next game"), when(p.Ready, "ready"))
	}
	for _, name := range s.Onlookers {
		add(name, "watching")
	}
	return lines
}
