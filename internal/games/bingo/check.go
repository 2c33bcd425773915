package bingo

import (
	"slices"

	"parlour/internal/games/bingo/cards"
)

// A Check is how one card stands against the pattern. It never changes once made.
type Check struct {
	Number int
	Card   cards.Card
	// Marks lists the squares that count as marked, apart from any that is given.
	Marks []string
	// Way is the squares that won first or, if none has, those that are nearest to it.
	Way     Way
	Missing []string
	// Since is the number of the call that completed the card, and Ball its ball. A card that its holder marks has neither.
	Since int
	Ball  string
	// Shared, Earlier and Later list the cards already claimed that won on the same call, before it and after it.
	Shared, Earlier, Later []int
}

// Wins reports whether the card has the pattern.
func (c *Check) Wins() bool { return len(c.Missing) == 0 }

// IsMarked reports whether a square is among the Marks.
func (c *Check) IsMarked(square string) bool { return slices.Contains(c.Marks, square) }

// bestWay is given the number of the call that marked each square, or 0. It knows nothing of the balls to come, and so cannot hint at them.
func (s *State) bestWay(card cards.Card, marked func(square string) int) *Check {
	const mostRows, mostColumns = 5, 9
	var calls [mostRows][mostColumns]int
	best, fewest := &Check{Card: card}, 0
	for r, row := range card {
		for c, square := range row {
			if s.style.IsGiven(square) {
				continue
			} else if calls[r][c] = marked(square); calls[r][c] > 0 {
				best.Marks = append(best.Marks, square)
			} else {
				calls[r][c] = -1
			}
		}
	}
	for i, way := range s.ways {
		missing, since := 0, 0
		for _, at := range way {
			if since = max(since, calls[at.Row][at.Column]); calls[at.Row][at.Column] < 0 {
				missing++
			}
		}
		if i == 0 || missing < fewest || missing == 0 && since < best.Since {
			best.Way, best.Since, fewest = way, since, missing
		}
	}
	for _, at := range best.Way {
		if calls[at.Row][at.Column] < 0 {
			best.Missing, best.Since = append(best.Missing, card[at.Row][at.Column]), 0
		}
	}
	return best
}

// byCalls checks a card against the first so many calls.
func (s *State) byCalls(card cards.Card, count int) *Check {
	check := s.bestWay(card, func(square string) int {
		if call := s.calls[square]; call <= count {
			return call
		}
		return 0
	})
	if check.Wins() {
		check.Ball = s.called[check.Since-1]
	}
	return check
}

func (s *State) hasPattern(card cards.Card) bool { return s.byCalls(card, len(s.called)).Wins() }

// ownCheck is a seat's card as its screen has it: by its own daubs, or else by the words that have been shown.
func (s *State) ownCheck(seat int) (own *Check) {
	switch daubs := s.holders[seat].daubs[s.number-1]; {
	case s.switches.Daub:
		own = s.bestWay(s.cardAt(seat), func(square string) int { return slices.Index(daubs, square) + 1 })
		own.Since = 0
	case s.withheld:
		own = s.byCalls(s.cardAt(seat), len(s.called)-1)
	default:
		own = s.byCalls(s.cardAt(seat), len(s.called))
	}
	own.Number = s.numberAt(seat)
	return own
}
