package bingo

import "slices"

// A win is a card that has been found to have a pattern.
type win struct {
	pattern Pattern
	card    int
	// call is the one that it counts from. On paper that is the call that completed
	// the card. A screen marks itself, so there it is the call on which it was claimed.
	call int
}

// winOf is the place among the wins of a card's for the present pattern, or -1.
func (s *State) winOf(card int) int {
	return slices.IndexFunc(s.wins, func(w win) bool { return w.pattern == s.pattern && w.card == card })
}

// judge checks a card, and sets one that wins beside the others.
func (s *State) judge(card int) *Check {
	check := s.bestWay(card)
	if !check.Wins() {
		return check
	}
	if s.winOf(card) < 0 {
		call := check.Since
		if s.rules.OnScreens {
			call = s.called
		}
		s.wins = append(slices.Clip(s.wins), win{s.pattern, card, call})
	}
	this := s.wins[s.winOf(card)]
	for _, other := range s.wins {
		switch {
		case other.pattern != s.pattern, other.card == card:
		case other.call == this.call:
			check.Shared = append(check.Shared, other.card)
		case other.call < this.call:
			check.Earlier = append(check.Earlier, other.card)
		}
	}
	return check
}

// winners lists the cards that share the earliest win of the present pattern.
func (s *State) winners() []int {
	var winners []int
	first := s.called
	for _, w := range s.wins {
		if w.pattern != s.pattern || w.call > first {
			continue
		}
		if w.call < first {
			first, winners = w.call, nil
		}
		winners = append(winners, w.card)
	}
	return winners
}
