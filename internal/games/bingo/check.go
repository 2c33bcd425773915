package bingo

import (
	"slices"

	"parlour/internal/games/bingo/cards"
)

// A Check is how one card stands against the pattern. It never changes once made.
type Check struct {
	Number int
	Card   cards.Card
	// Way is the squares that won first or, if none has, those that are nearest to it.
	Way     []Square
	Missing []string
	// Since is the number of the call that completed the card, and Ball its ball.
	Since int
	Ball  string
	// Shared and Earlier list the cards already claimed that won on the same call, and before it.
	Shared, Earlier []int
}

// Wins reports whether the card has the pattern.
func (c *Check) Wins() bool { return len(c.Missing) == 0 }

// IsGiven reports whether a square needs no ball: a blank, or the free centre.
func IsGiven(kind cards.Kind, square string) bool {
	return square == "" || kind == cards.Ball75 && square == cards.Free
}

// bestWay looks only at balls that have been called, so that a check cannot hint at those to come.
func (s *State) bestWay(number int) *Check {
	card := s.setup.Cards[number-1]
	var calls [mostRows][mostColumns]int // the number of the call that marked each square, or 0
	for r, row := range card {
		for c, square := range row {
			calls[r][c] = slices.Index(s.setup.Balls[:s.called], square) + 1
		}
	}
	lacks := func(at Square) bool {
		return calls[at.Row][at.Column] == 0 && !IsGiven(s.setup.Kind, card[at.Row][at.Column])
	}

	best, fewest := &Check{Number: number, Card: card}, 0
	for i, way := range s.ways {
		missing, since := 0, 0
		for _, at := range way {
			if since = max(since, calls[at.Row][at.Column]); lacks(at) {
				missing++
			}
		}
		if i == 0 || missing < fewest || missing == 0 && since < best.Since {
			best.Way, best.Since, fewest = way, since, missing
		}
	}
	for _, at := range best.Way {
		if lacks(at) {
			best.Missing, best.Since = append(best.Missing, card[at.Row][at.Column]), 0
		}
	}
	if best.Wins() {
		best.Ball = s.setup.Balls[best.Since-1]
	}
	return best
}
