package cards_test

import (
	"slices"
	"strings"
	"testing"

	"parlour/internal/games/bingo/cards"
)

// parse reads cards with "/" between rows, "," between squares.
func parse(texts ...string) []cards.Card {
	parsed := make([]cards.Card, len(texts))
	for i, text := range texts {
		for row := range strings.SplitSeq(text, "/") {
			parsed[i] = append(parsed[i], strings.Split(row, ","))
		}
	}
	return parsed
}

func TestCheckAcceptsNoCards(t *testing.T) {
	for _, kind := range cards.Kinds() {
		if err := cards.Check(kind, kind.Balls(), "", nil); err != nil {
			t.Errorf("%s: %v", kind, err)
		}
	}
}

func TestCheckRefuses(t *testing.T) {
	const (
		words  = "1,2,3/4,5,6/7,8,9"
		ball75 = "1,16,31,46,61/2,17,32,47,62/3,18,FREE,48,63/4,19,34,49,64/5,20,35,50,65"
		ticket = "1,10,20,30,40,,,,/,,,,41,50,60,70,80/2,11,21,31,42,,,,"
	)
	edit := func(card, from, to string) []cards.Card { return parse(strings.Replace(card, from, to, 1)) }
	for _, test := range []struct {
		kind  cards.Kind
		cards []cards.Card
		want  string
	}{
		{"80", nil, "there is no kind of card called"},
		{cards.Words, slices.Repeat(parse(words), 1001), "at most 1000"},
		{cards.Words, []cards.Card{nil}, "card 1 should be 3x3, 4x4 or 5x5"},
		{cards.Words, edit(words, ",9", ""), "card 1 should have 3 rows of 3 squares"},
		{cards.Words, parse(words, ball75), "card 2 should have 3 rows of 3 squares"},
		{cards.Words, parse(words, words), "cards 1 and 2 have the same squares"},
		{cards.Words, edit(words, "5", ""), "has a blank square in row 2"},
		{cards.Words, edit(words, "5", cards.Free), "never called"},
		{cards.Words, edit(words, "5", "1"), "more than once"},
		{cards.Faery, parse(ball75), "should have 3 rows of 5 squares"},
		{cards.Ball75, edit(ball75, cards.Free, "33"), "should have FREE in the centre"},
		{cards.Ball75, edit(ball75, "16", cards.Free), "never called"},
		{cards.Ball75, edit(ball75, "16", "15"), "wrong column"},
		{cards.Ball90, edit(ticket, "80", "91"), "never called"},
		{cards.Ball90, edit(ticket, "80", "79"), "wrong column"},
		{cards.Ball90, edit(ticket, "80", ""), "should have 5 numbers in row 2, not 4"},
		{cards.Ball90, edit(ticket, ",41,50,60,70,80", "32,41,50,60,70,"), "has no number in column 9"},
	} {
		balls := test.kind.Balls()
		if test.kind == cards.Words {
			balls = numerals(75)
		}
		if err := cards.Check(test.kind, balls, "", test.cards); err == nil || !strings.Contains(err.Error(), test.want) {
			t.Errorf("%s: got error %v, want %q", test.kind, err, test.want)
		}
	}
}
