package bingo

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/internal/games/bingo/cards"
)

var hallCard = StyleOf(cards.Ball75, 5, "")

func drawn(p Pattern, shape Shape) (ways []string) {
	for _, way := range p.Ways(shape) {
		ways = append(ways, strings.Join(way.Rows(shape), "/"))
	}
	return ways
}

func TestEveryPatternIsItsOwnAndLiesOnTheCard(t *testing.T) {
	for _, style := range []Style{hallCard, StyleOf(cards.Faery, 0, ""), StyleOf(cards.Words, 4, ""), StyleOf(cards.Words, 3, "Hi")} {
		seen := map[string]Pattern{}
		for _, pattern := range style.Patterns() {
			ways := slices.Sorted(slices.Values(drawn(pattern, style.Shape)))
			if twin := seen[fmt.Sprint(ways)]; twin != "" || len(ways) == 0 {
				t.Errorf("on %v, %s has %d ways, and is the same as %q", style.Shape, pattern, len(ways), twin)
			}
			seen[fmt.Sprint(ways)] = pattern
			for _, way := range pattern.Ways(style.Shape) {
				rows := strings.Join(way.Rows(style.Shape), "/")
				if _, err := style.ReadPattern(rows); err != nil || strings.Count(rows, "x") != len(way) {
					t.Errorf("on %v, %s lies as %v (%v)", style.Shape, pattern, way, err)
				}
			}
		}
	}
	if count := len(hallCard.Patterns()); count != 80 {
		t.Errorf("there are %d", count)
	}
}

func TestPatternsAreAsHallsKnowThem(t *testing.T) {
	for typed, want := range map[string]string{
		"Letter T":                      "[xxxxx/..x../..x../..x../..x..]",
		"picture frame":                 "[xxxxx/x...x/x...x/x...x/xxxxx]",
		"postage-stamp":                 "[...xx/...xx/...../...../..... ...../...../...../...xx/...xx ...../...../...../xx.../xx... xx.../xx.../...../...../.....]",
		"X...X/...../..x../...../x...x": "[x...x/...../..x../...../x...x]",
		"x.x/.x./x.x":                   "5 rows of 5",
		"x...o/...../..x../...../x...x": "5 rows of 5",
		"...../...../..x../...../.....": "one square that is not free",
		"hexagon":                       `75 others that parlour bingo patterns lists, but not "hexagon"`,
	} {
		pattern, err := hallCard.ReadPattern(typed)
		got := fmt.Sprint(err)
		if err == nil {
			got = fmt.Sprint(drawn(pattern, hallCard.Shape))
		}
		if !strings.Contains(got, want) {
			t.Errorf("%s: got %s, want %s", typed, got, want)
		}
	}
}
