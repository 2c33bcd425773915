package party

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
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
	// Shared and Earlier list the cards already checked that won on the same call, and before it.
	Shared, Earlier []int
}

// Wins reports whether the card has the pattern.
func (c *Check) Wins() bool { return len(c.Missing) == 0 }

type win struct {
	pattern     Pattern
	card, since int
}

func (p *Party) checkCard(typed string) (Event, error) {
	if len(p.setup.Cards) == 0 {
		return Event{}, game.Refusal("This party has no cards of Parlour's to check: compare the claim with the board.")
	}
	number, err := strconv.Atoi(strings.TrimPrefix(typed, "#"))
	if err != nil || number < 1 || number > len(p.setup.Cards) {
		return Event{}, game.Refusal(fmt.Sprintf("The cards are numbered from 1 to %d.", len(p.setup.Cards)))
	}
	check := p.bestWay(p.setup.Cards[number-1])
	if check.Number = number; check.Wins() {
		p.claim(check)
	}
	return Event{Kind: Checked, Count: number, Pattern: p.pattern, Check: check}, nil
}

// bestWay looks only at balls that have been called, so that a check cannot hint at those to come.
func (p *Party) bestWay(card cards.Card) *Check {
	called := p.setup.Balls[:p.called]
	var best *Check
	for _, way := range p.pattern.Ways(p.setup.shape()) {
		check := &Check{Card: card, Way: way}
		for _, at := range way {
			square := card[at.Row][at.Column]
			if call := slices.Index(called, square) + 1; call > 0 {
				check.Since = max(check.Since, call)
			} else if !IsGiven(p.setup.Kind, square) {
				check.Missing = append(check.Missing, square)
			}
		}
		if best == nil || len(check.Missing) < len(best.Missing) || check.Wins() && check.Since < best.Since {
			best = check
		}
	}
	if !best.Wins() {
		best.Since = 0
	}
	return best
}

// IsGiven reports whether a square needs no ball: a blank, or the free centre.
func IsGiven(kind cards.Kind, square string) bool {
	return square == "" || kind == cards.Ball75 && square == cards.Free
}

// claim sets a winning card beside the others that have been checked.
func (p *Party) claim(check *Check) {
	check.Ball = p.setup.Balls[check.Since-1]
	for _, other := range p.wins {
		switch {
		case other.pattern != p.pattern, other.card == check.Number:
		case other.since == check.Since:
			check.Shared = append(check.Shared, other.card)
		case other.since < check.Since:
			check.Earlier = append(check.Earlier, other.card)
		}
	}
	if this := (win{p.pattern, check.Number, check.Since}); !slices.Contains(p.wins, this) {
		p.wins = append(slices.Clip(p.wins), this)
	}
}

func (p *Party) winners() []int {
	var winners []int
	first := p.called
	for _, w := range p.wins {
		if w.pattern != p.pattern || w.since > first {
			continue
		}
		if w.since < first {
			first, winners = w.since, nil
		}
		winners = append(winners, w.card)
	}
	return winners
}
