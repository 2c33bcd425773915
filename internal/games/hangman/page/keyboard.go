package page

import (
	"slices"
	"strings"

	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// outcome gives the class and the name of a letter that has been tried.
func outcome(v hangman.View, letter rune) (class string, name msg.Message) {
	class, name = "miss", msg.New("{letter}: wrong")
	if slices.Contains(v.Correct, letter) {
		class, name = "hit", msg.New("{letter}: correct")
	}
	return class, name.Str("letter", hangman.Capital(letter))
}

// nextKey is the untried letter after the latest guess, so that the focus moves on by one key and not back to the first.
func (s *scene) nextKey() rune {
	e, _ := s.lastGuess()
	before, after, _ := strings.Cut(s.View.Alphabet, string(e.Letter))
	for _, letter := range after + before {
		if !s.View.Tried(letter) {
			return letter
		}
	}
	return 0
}
