// Package bingo holds the rules of bingo with a caller and many cards.
//
// Balls are called one by one and not put back. A claim is checked against the
// pattern being played, and nothing is ever said about a card that has not been
// claimed. Only the caller ends the game.
package bingo

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Rules says how a game is run.
type Rules struct {
	// Pattern is the first to be played for, in a round with no plan.
	Pattern Pattern
	// ComputerCalls holds the caller to one pattern, and to calling until somebody
	// wins. A person may also give clues, check cards and go on to other patterns and rounds.
	ComputerCalls bool
	// OnScreens gives each of the setup's cards a seat, before the caller's. Otherwise they are on paper.
	// In either case, each guest has a seat after the caller's, and a book on their screen.
	OnScreens bool
	// Switches are as the game begins.
	Switches Switches
}

// A State is a game in progress.
type State struct {
	setup    Setup
	style    Style
	rules    Rules
	switches Switches
	board    []string
	luck     *rand.Rand
	// round is the present one of the rounds.
	rounds []round
	*round
	// holders is by seat. The caller's has no cards.
	holders []holder
	names   map[int]string // of books on paper
	check   *Check         // on show, until the caller's next move
	// epoch counts the changes after which a wrong claim may be made again, and news the moves that are not daubs or comings.
	epoch, news int
	ended       bool
}

// New starts a game. Its luck is for the books that are made later.
func New(setup Setup, rules Rules, luck *rand.Rand) (*State, error) {
	if err := setup.check(); err != nil {
		return nil, err
	} else if rules.OnScreens && (len(setup.Cards) == 0 || len(setup.Cards) > MostScreens) {
		return nil, msg.New("it must have from 1 to {most} cards").Int("most", MostScreens)
	}
	s := &State{setup: setup, style: setup.Style(), rules: rules, switches: rules.Switches, board: setup.Board(), luck: luck, names: map[int]string{}}
	first, err := s.style.ReadPattern(string(rules.Pattern))
	if err != nil {
		return nil, err
	}
	s.switches.Clues = s.switches.Clues && len(setup.Clues) > 0
	s.holders = make([]holder, s.Caller()+1)
	for i, plan := range setup.AllRounds() {
		if plan.Goals = slices.Clone(plan.Goals); len(plan.Goals) == 0 {
			plan.Goals = []Goal{{Pattern: first}}
		}
		for seat := range s.Caller() {
			s.holders[seat].take(plan.Cards[seat])
		}
		if rules.OnScreens {
			plan.Cards = nil
		}
		s.rounds = append(s.rounds, round{Round: plan, number: i + 1, calls: map[string]int{}, late: map[int]int{}})
		s.rounds[i].playFor(plan.Goals[0].Pattern, s.style)
	}
	s.round = &s.rounds[0]
	return s, nil
}

// Caller is the caller's seat.
func (s *State) Caller() int {
	if s.rules.OnScreens {
		return len(s.setup.Cards)
	}
	return 0
}

func (s *State) holdsCard(seat int) bool {
	return seat >= 0 && seat < len(s.holders) && seat != s.Caller()
}

// News counts the moves that anybody but the mover could notice.
func (s *State) News() int { return s.news }

// Opening implements game.State.
func (s *State) Opening() []Event {
	events := []Event{{Kind: Started, Count: len(s.setup.Cards), Pattern: s.rounds[0].Goals[0].Pattern}}
	if first := s.setup.AllRounds()[0]; len(s.rounds) > 1 || first.Name != "" {
		events = append(events, Event{Kind: Begun, Count: 1, Text: first.Name, Pattern: events[0].Pattern})
	}
	return events
}

// Actors implements game.State. Play waits only for the caller.
func (s *State) Actors() []int {
	if s.ended {
		return nil
	}
	actors := append(make([]int, 0, len(s.holders)), s.Caller())
	for seat := range s.holders {
		if s.holdsCard(seat) && (s.switches.Daub || s.mayClaim(seat) == nil) {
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
	case s.holdsCard(seat):
		return s.holdersMoves(seat)
	}
	return nil
}

// Apply implements game.State.
func (s *State) Apply(m game.Move) (game.Move, []Event, error) {
	var events []Event
	var err error
	made := game.Move{Seat: m.Seat}
	_, joining := game.Joining(m.Text)
	switch verb, rest := prose.FirstWord(m.Text); {
	case s.ended:
		err = game.ErrOver
	case joining && m.Seat > s.Caller() && m.Seat <= len(s.holders):
		made.Text = m.Text
		made.Chance, err = s.admit(m.Seat, m.Chance)
		return made, nil, err
	case m.Seat == s.Caller():
		made, events, err = s.callersMove(m, verb, rest)
	case !s.holdsCard(m.Seat):
		err = game.ErrNotYourTurn
	case isClaim(m.Text):
		made.Text = "claim"
		events, err = s.claim(m.Seat)
	default:
		if made.Text, err = s.daub(m.Seat, m.Text); err == nil {
			return made, nil, nil
		}
	}
	if err != nil {
		return m, nil, err
	}
	s.news++
	return made, events, nil
}

// IsAside reports whether a move that was made unseen, in another window, leaves the caller's next as good as it was.
func (s *State) IsAside(m game.Move) bool {
	verb, _ := prose.FirstWord(m.Text)
	return m.Seat != s.Caller() || verb == "add" || verb == "name"
}
