package bingo

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

var (
	errAllCalled     = msg.New("Every ball has been called.")
	errComputerCalls = msg.New("Type claim when your card has the pattern. The computer calls the balls.")
)

func (s *State) ballsLeft() bool { return s.called < len(s.setup.Balls) }

func (s *State) patterns() []Pattern { return Patterns(s.setup.Kind, s.setup.shape()) }

// callersMoves leaves out "clue", which changes nothing.
func (s *State) callersMoves() []string {
	if s.rules.ComputerCalls {
		return []string{s.computersMove()}
	}
	var moves []string
	if s.ballsLeft() {
		moves = append(moves, "roll")
	}
	for i := range s.setup.Cards {
		moves = append(moves, "check "+strconv.Itoa(i+1))
	}
	for _, pattern := range s.patterns() {
		moves = append(moves, "pattern "+string(pattern))
	}
	return append(moves, "end")
}

// computersMove stops the calling at the first good claim. Any other that comes before the end shares the win.
func (s *State) computersMove() string {
	if len(s.wins) > 0 || !s.ballsLeft() {
		return "end"
	}
	return "roll"
}

// call makes a move of the caller's.
func (s *State) call(typed string) (event Event, err error) {
	switch verb, rest := prose.FirstWord(typed); {
	case s.rules.ComputerCalls && verb != s.computersMove():
		err = errComputerCalls
	case verb == "roll" && rest == "":
		event, err = s.roll()
	case verb == "clue" && rest == "":
		event, err = s.nextClue()
	case verb == "check":
		event, err = s.checkCard(rest)
	case verb == "pattern":
		err = s.playFor(Pattern(strings.ReplaceAll(strings.ToLower(rest), " ", "-")))
		event = Event{Kind: Chosen, Pattern: s.pattern}
	case verb == "end" && rest == "":
		event = s.end()
	default:
		err = msg.New("Type roll, check and a card's number, pattern and its name, or end.")
	}
	if err == nil {
		s.check = event.Check
	}
	return event, err
}

func (s *State) roll() (Event, error) {
	if !s.ballsLeft() {
		return Event{}, errAllCalled
	}
	ball := s.setup.Balls[s.called]
	s.called, s.claimed = s.called+1, nil
	return Event{Kind: Called, Ball: ball, Clue: s.setup.Clues[ball], Count: s.called}, nil
}

func (s *State) nextClue() (Event, error) {
	switch {
	case len(s.setup.Clues) == 0:
		return Event{}, msg.New("This party has no clues.")
	case !s.ballsLeft():
		return Event{}, errAllCalled
	}
	return Event{Kind: Clued, Clue: s.setup.Clues[s.setup.Balls[s.called]], Count: s.called + 1}, nil
}

func (s *State) checkCard(typed string) (Event, error) {
	if len(s.setup.Cards) == 0 {
		return Event{}, msg.New("This party has no cards of Parlour's to check: compare the claim with the board.")
	}
	number, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	if err != nil || number < 1 || number > len(s.setup.Cards) {
		return Event{}, msg.New("The cards are numbered from 1 to {last}.").Int("last", len(s.setup.Cards))
	}
	check := s.judge(number)
	return Event{Kind: Checked, Count: number, Ball: check.Ball, Pattern: s.pattern, Check: check}, nil
}

func (s *State) playFor(pattern Pattern) error {
	if allowed := s.patterns(); !slices.Contains(allowed, pattern) {
		names := msg.Each(allowed, func(p Pattern) msg.Message { return msg.Raw(string(p)) })
		return msg.New("The patterns for these cards are {patterns}.").With("patterns", msg.And(names...))
	}
	s.pattern, s.ways = pattern, pattern.Ways(s.setup.shape())
	return nil
}

func (s *State) end() Event {
	s.ended = true
	event := Event{Kind: Ended, Count: s.called}
	if s.rules.OnScreens {
		event.Winners = seatsOf(s.winners())
	}
	return event
}
