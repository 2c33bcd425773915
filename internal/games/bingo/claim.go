package bingo

import (
	"slices"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// These are held as errors, so that listing who may claim makes no garbage.
var (
	errNoBall     error = msg.New("No ball has been called yet.")
	errWonAlready error = msg.New("You have won already.")
	errClaimed    error = msg.New("Wait for the next ball before you claim again.")
)

// cardOf is the number of the card on a seat's screen.
func cardOf(seat int) int { return seat + 1 }

// seatsOf lists the seats whose screens have some cards.
func seatsOf(numbers []int) []int {
	seats := make([]int, len(numbers))
	for i, number := range numbers {
		seats[i] = number - 1
	}
	return seats
}

// mayClaim lets a wrong claim cost nothing, but not be made again until the next ball.
func (s *State) mayClaim(seat int) error {
	switch {
	case s.called == 0:
		return errNoBall
	case s.winOf(cardOf(seat)) >= 0:
		return errWonAlready
	case slices.Contains(s.claimed, seat):
		return errClaimed
	}
	return nil
}

// claim makes the move of a seat that holds a card.
func (s *State) claim(seat int, typed string) (Event, error) {
	if word := strings.ToLower(prose.Clean(typed)); word != "claim" && strings.TrimSuffix(word, "!") != "bingo" {
		if s.rules.ComputerCalls {
			return Event{}, errComputerCalls
		}
		return Event{}, msg.New("Type claim when your card has the pattern.")
	}
	if err := s.mayClaim(seat); err != nil {
		return Event{}, err
	}
	s.claimed = append(slices.Clip(s.claimed), seat)
	check := s.judge(cardOf(seat))
	return Event{Kind: Claimed, Seat: seat, Pattern: s.pattern, Good: check.Wins(), Check: check}, nil
}
