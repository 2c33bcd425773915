package bingo

import (
	"slices"
	"strings"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// A holder is somebody with a book on their screen.
type holder struct {
	// cards and daubs are by round.
	cards []cards.Card
	daubs [][]string
	// claimed is one more than the epoch of their last claim.
	claimed int
}

func (h *holder) take(card cards.Card) {
	h.cards, h.daubs = append(h.cards, card), append(h.daubs, nil)
}

// These are held as errors, so that listing who may claim makes no garbage.
var (
	errNoBall     error = msg.New("No ball has been called yet.")
	errWonAlready error = msg.New("You have won already.")
	errClaimed    error = msg.New("Wait for the next ball before you claim again.")
)

// mayClaim lets a wrong claim cost nothing, but not be made again until the next ball.
func (s *State) mayClaim(seat int) error {
	switch {
	case len(s.called) == 0:
		return errNoBall
	case s.winOf(s.numberAt(seat)) >= 0:
		return errWonAlready
	case s.holders[seat].claimed > s.epoch:
		return errClaimed
	}
	return nil
}

func (s *State) holdersMoves(seat int) (moves []string) {
	if s.mayClaim(seat) == nil {
		moves = append(moves, "claim")
	}
	if s.switches.Daub {
		for _, square := range slices.DeleteFunc(slices.Concat(s.cardAt(seat)...), s.style.IsGiven) {
			moves = append(moves, DaubMove(square, slices.Contains(s.holders[seat].daubs[s.number-1], square)))
		}
	}
	return moves
}

// DaubMove is the move that marks a square or, if it is marked, wipes it.
func DaubMove(square string, marked bool) string {
	if marked {
		return "wipe " + square
	}
	return "daub " + square
}

func isClaim(typed string) bool {
	word := strings.ToLower(prose.Clean(typed))
	return word == "claim" || strings.TrimSuffix(word, "!") == "bingo"
}

// claim is judged by the calls alone. Beside cards on paper, a good one goes on show as a checked card does.
func (s *State) claim(seat int) ([]Event, error) {
	if err := s.mayClaim(seat); err != nil {
		return nil, err
	}
	s.holders[seat].claimed = s.epoch + 1
	check := s.judge(s.numberAt(seat))
	if check.Wins() && !s.rules.OnScreens {
		s.check = check
	}
	return []Event{{
		Kind: Claimed, Seat: seat, Pattern: s.pattern, Good: check.Wins(), Late: len(check.Earlier) > 0, Check: check, riddle: s.switches.Clues,
	}}, nil
}

// daub marks or wipes a square, whether or not it has been called. A square alone marks it.
func (s *State) daub(seat int, typed string) (move string, _ error) {
	if !s.switches.Daub && s.rules.ComputerCalls {
		return "", errComputerCalls
	} else if !s.switches.Daub {
		return "", msg.New("Type claim when your card has the pattern.")
	}
	verb, named := prose.FirstWord(typed)
	if verb != "daub" && verb != "wipe" {
		named = prose.Clean(typed)
	}
	squares := slices.DeleteFunc(slices.Concat(s.cardAt(seat)...), s.style.IsGiven)
	i := slices.Index(squares, named)
	if i < 0 {
		i = slices.IndexFunc(squares, func(square string) bool { return strings.EqualFold(square, named) })
	}
	if i < 0 {
		return "", msg.New("That is not on your card. Type daub or wipe and a square, or claim.")
	}
	daubs := &s.holders[seat].daubs[s.number-1]
	if *daubs = slices.DeleteFunc(*daubs, func(square string) bool { return square == squares[i] }); verb != "wipe" {
		*daubs = append(*daubs, squares[i])
	}
	return DaubMove(squares[i], verb == "wipe"), nil
}
