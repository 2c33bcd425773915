package cards_test

import (
	"slices"
	"strings"
	"testing"

	"parlour/internal/games/bingo/cards"
)

func TestBallsAreInBoardOrder(t *testing.T) {
	faeries := cards.Faery.Balls()
	if len(faeries) != 35 || faeries[1] != "B Yani" || faeries[7] != "I Faer" || faeries[34] != "O Ezen" {
		t.Errorf("faery balls = %q", faeries)
	}
	for kind, want := range map[cards.Kind][]string{cards.Ball75: numerals(75), cards.Ball90: numerals(90), cards.Words: nil} {
		if got := kind.Balls(); !slices.Equal(got, want) || (got == nil) != (want == nil) {
			t.Errorf("%s balls = %#v, want %#v", kind, got, want)
		}
	}
}

func TestHeadings(t *testing.T) {
	want := map[cards.Kind]string{cards.Faery: "B I N G O", cards.Ball75: "B I N G O"}
	for _, kind := range cards.Kinds() {
		if got := strings.Join(kind.Headings(), " "); got != want[kind] {
			t.Errorf("%s headings = %q, want %q", kind, got, want[kind])
		}
	}
}
