// Package bingo holds the rules of bingo with a caller and many cards.
//
// Balls are called one by one and not put back. A claim is checked against the
// pattern being played, and nothing is ever said about a card that has not been
// claimed. Only the caller ends the game.
package bingo

import (
	"parlour/internal/game"
	"parlour/internal/msg"
)

// Rules says how a game is run.
type Rules struct {
	// Pattern is the first to be played for.
	Pattern Pattern
	// ComputerCalls holds the caller to one pattern, and to calling until somebody
	// wins. A person may also give clues, check cards and go on to other patterns.
	ComputerCalls bool
	// OnScreens gives each card a seat, from which it is seen and claimed. Cards on
	// paper have none. The caller always has the last seat.
	OnScreens bool
}

// A State is a game in progress.
type State struct {
	setup   Setup
	rules   Rules
	board   []string
	called  int
	pattern Pattern
	ways    [][]Square // of making the pattern
	wins    []win      // that have been claimed
	claimed []int      // the seats that have claimed since the last ball
	check   *Check     // the caller's, until their next move
	ended   bool
}

// New starts a game.
func New(setup Setup, rules Rules) (*State, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	if rules.OnScreens && len(setup.Cards) == 0 {
		return nil, msg.New("it has no cards")
	}
	s := &State{setup: setup, rules: rules, board: setup.Board()}
	if err := s.playFor(rules.Pattern); err != nil {
		return nil, err
	}
	return s, nil
}

// Caller is the caller's seat.
func (s *State) Caller() int {
	if s.rules.OnScreens {
		return len(s.setup.Cards)
	}
	return 0
}

func (s *State) holdsCard(seat int) bool { return seat >= 0 && seat < s.Caller() }

// Opening implements game.State.
func (s *State) Opening() []Event {
	return []Event{{Kind: Started, Count: len(s.setup.Cards), Pattern: s.rules.Pattern}}
}

// Actors implements game.State. Play waits only for the caller.
func (s *State) Actors() []int {
	if s.ended {
		return nil
	}
	actors := append(make([]int, 0, s.Caller()+1), s.Caller())
	for seat := range s.Caller() {
		if s.mayClaim(seat) == nil {
			actors = append(actors, seat)
		}
	}
	return actors
}

// Legal implements game.State.
func (s *State) Legal(seat int) []string {
	switch {
	case s.ended:
	case seat == s.Caller():
		return s.callersMoves()
	case s.holdsCard(seat) && s.mayClaim(seat) == nil:
		return []string{"claim"}
	}
	return nil
}

// Apply implements game.State.
func (s *State) Apply(m game.Move) (game.Move, []Event, error) {
	var event Event
	var err error
	switch {
	case s.ended:
		err = game.ErrOver
	case m.Seat == s.Caller():
		event, err = s.call(m.Text)
	case s.holdsCard(m.Seat):
		event, err = s.claim(m.Seat, m.Text)
	default:
		err = game.ErrNotYourTurn
	}
	if err != nil {
		return m, nil, err
	}
	return game.Move{Seat: m.Seat, Text: event.move()}, []Event{event}, nil
}
