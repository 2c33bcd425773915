package uno

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/game"
)

// State is a match as a table runs it: moves as text, events, and a record of its luck.
type State struct {
	match   Match
	luck    luck
	opening []Event
	events  []Event // of the move being made
	sheet   []Win
}

// A Win is one line of the score sheet. A hand that nobody finished has no points.
type Win struct {
	Seat, Points int
}

// MatchView is what one seat knows of a match.
type MatchView struct {
	View
	Scores  []int
	Sheet   []Win
	Winners []int // once the match is over
}

// Over implements game.View.
func (v MatchView) Over() bool { return v.Phase == Finished }

// New starts a match from a setup that Resolve has completed. Later shuffles draw on random.
func New(setup Setup, rules Rules, seats int, random *rand.Rand) (*State, error) {
	if err := setup.check(rules, seats); err != nil {
		return nil, err
	}
	s := &State{luck: luck{random: random}}
	m := &s.match
	m.Rules, m.Seats, m.first, m.shuffler, m.listener = rules, seats, *setup.First, &s.luck, s.record
	m.lay(setup)
	s.opening = s.events
	return s, nil
}

func (s *State) record(e Event) {
	s.events = append(s.events, e)
	if e.Kind == Won {
		s.sheet = append(slices.Clip(s.sheet), Win{e.Seat, e.Count})
	}
}

// Opening implements game.State.
func (s *State) Opening() []Event { return slices.Clone(s.opening) }

// Actors implements game.State.
func (s *State) Actors() []int {
	m := &s.match
	if m.Over() {
		return nil
	}
	var actors []int
	for i, seat := 0, m.Turn; i < m.Left(); i, seat = i+1, m.After(seat) {
		if v := m.Lend(seat); v.ToAct() || m.Interrupters().Has(seat) || v.Allows(Move{Action: Call}) {
			actors = append(actors, seat)
		}
	}
	return actors
}

// Legal implements game.State.
func (s *State) Legal(seat int) []string {
	if seat == game.Onlooker {
		return nil
	}
	var legal []string
	for _, move := range s.match.Lend(seat).AppendMoves(nil) {
		legal = append(legal, move.String())
	}
	return legal
}

// Apply implements game.State.
func (s *State) Apply(request game.Move) (game.Move, []Event, error) {
	if s.match.Over() {
		return request, nil, game.ErrOver
	}
	move, err := s.match.Lend(request.Seat).Parse(request.Text)
	if err != nil {
		return request, nil, err
	}
	s.events, s.luck.given, s.luck.met = nil, request.Chance, nil
	if err := s.match.Apply(request.Seat, move); err != nil {
		return request, nil, err
	}
	return game.Move{Seat: request.Seat, Text: move.String(), Chance: s.luck.met}, s.events, nil
}

// View implements game.State.
func (s *State) View(seat int) MatchView {
	m := &s.match
	v := MatchView{View: View{Public: m.Public, Seat: seat}, Scores: slices.Clone(m.scores[:m.Seats]), Sheet: slices.Clone(s.sheet)}
	if seat != game.Onlooker {
		v.View = *m.Lend(seat)
	}
	for seat := range m.Seats {
		if m.winners.Has(seat) {
			v.Winners = append(v.Winners, seat)
		}
	}
	return v
}

// Witness implements game.State.
func (*State) Witness(seat int, e Event) Event { return Witness(seat, e) }
