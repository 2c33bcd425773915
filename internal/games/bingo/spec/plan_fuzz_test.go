package spec

import (
	"strings"
	"testing"
	"unicode"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
)

func FuzzPatterns(f *testing.F) {
	styles := []bingo.Style{
		bingo.StyleOf(cards.Ball75, 5, ""), bingo.StyleOf(cards.Ball90, 0, ""), bingo.StyleOf(cards.Words, 3, "Hi"), bingo.StyleOf(cards.Words, 4, ""), bingo.StyleOf(cards.Faery, 0, ""),
	}
	for i, seed := range []string{`Warm-up: line=£5, Full House="one, two"`, "two lines=1,000,full", "x.x/.X./x. x", "..../..../..../....", ":=,\"\x1b"} {
		f.Add(uint8(i), seed)
	}
	f.Fuzz(func(t *testing.T, which uint8, typed string) {
		style := styles[int(which)%len(styles)]
		round, err := readRound(style, "round-1", typed)
		if err != nil {
			return
		}
		for _, goal := range round.Goals {
			if again, err := style.ReadPattern(string(goal.Pattern)); err != nil || again != goal.Pattern || strings.ContainsFunc(round.Name+goal.Prize, unicode.IsControl) {
				t.Fatalf("%q gave %+v, whose pattern reads as %q (%v)", typed, round, again, err)
			}
			ways := goal.Pattern.Ways(style.Shape)
			if len(ways) == 0 || len(ways[0].Rows(style.Shape)) != style.Shape.Rows {
				t.Errorf("%q cannot be won", goal.Pattern)
			}
		}
	})
}
