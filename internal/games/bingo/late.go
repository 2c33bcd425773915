package bingo

import (
	"slices"

	"parlour/internal/games/bingo/cards"
)

// WithCard returns the setup with one more card, and whether that has the pattern already.
// It is not ok if somebody has won, or has the same card.
func (s *State) WithCard(card cards.Card) (setup Setup, wins, ok bool) {
	if s.ended || len(s.wins) > 0 || slices.ContainsFunc(s.setup.Cards, card.SameAs) {
		return Setup{}, false, false
	}
	wider := *s
	wider.setup.Cards = append(slices.Clip(s.setup.Cards), card)
	return wider.setup, wider.bestWay(len(wider.setup.Cards)).Wins(), true
}
