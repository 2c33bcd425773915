package line

import (
	"slices"
	"strings"
	"testing"

	bingo "parlour/internal/games/bingo/text"
	faery "parlour/internal/games/faery/text"
	hangman "parlour/internal/games/hangman/text"
	uno "parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

func TestEveryTypedWordMeansOneThing(t *testing.T) {
	for _, own := range []msg.Vocabulary{bingo.Typed, faery.Typed, hangman.Typed, uno.Typed} {
		words := own.And(commandWords).And(tableWords)
		for _, l := range msg.Languages()[1:] {
			for _, word := range slices.Concat(words.First, words.Anywhere) {
				english := msg.New(word).String()
				for typed := range strings.SplitSeq(english+","+l.String(msg.New(word)), ",") {
					if got := l.Understand(typed, words); got != english || len(strings.TrimSpace(typed)) == 1 {
						t.Errorf("in %s, %q is read as %q, want %q", l.Code(), typed, got, english)
					}
				}
			}
		}
	}
}
