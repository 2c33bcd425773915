package bingo

import "slices"

// A win is a card that has been found to have a pattern.
type win struct {
	pattern Pattern
	card    int
	// since is the call that completed the card, seen the one on which it was claimed, and call the one that it counts from.
	since, seen, call int
}

// winOf is the place among the wins of a card's for the present pattern, or -1.
func (s *State) winOf(card int) int {
	return slices.IndexFunc(s.wins, func(w win) bool { return w.pattern == s.pattern && w.card == card })
}

// countsFrom is the call that completed a card, or that it was dealt after. With only screens it is the call of the
// claim. So it is for a screen that claims after play has gone on past a win, since no caller is there to turn it away.
func (s *State) countsFrom(check *Check) int {
	passed := slices.ContainsFunc(s.wins, func(w win) bool { return w.pattern == s.pattern && w.seen < len(s.called) })
	if s.rules.OnScreens || passed && s.holdsCard(s.seatWith(check.Number)) {
		return len(s.called)
	}
	return max(check.Since, min(s.late[check.Number], len(s.called)))
}

// judge checks a card, and sets one that wins beside the others.
func (s *State) judge(card int) *Check {
	check := s.byCalls(s.card(card), len(s.called))
	if check.Number = card; !check.Wins() {
		return check
	}
	if s.winOf(card) < 0 {
		s.wins = append(s.wins, win{s.pattern, card, check.Since, len(s.called), s.countsFrom(check)})
	}
	this := s.wins[s.winOf(card)]
	for _, other := range s.wins {
		switch {
		case other.pattern != s.pattern, other.card == card:
		case other.call == this.call:
			check.Shared = append(check.Shared, other.card)
		case other.call < this.call:
			check.Earlier = append(check.Earlier, other.card)
		default:
			check.Later = append(check.Later, other.card)
		}
	}
	return check
}

// winsOf lists those that share the earliest win of a pattern.
func (r *round) winsOf(pattern Pattern) (first []win) {
	for _, w := range r.wins {
		switch {
		case w.pattern != pattern:
		case first == nil || w.call < first[0].call:
			first = []win{w}
		case w.call == first[0].call:
			first = append(first, w)
		}
	}
	return first
}
