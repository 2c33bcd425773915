package bingo

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Limits on a game's text and balls.
const (
	MaxTitleLength = 80
	maxWordLength  = 200
	maxBalls       = 1000
)

// Setup is a game's cards and the order of its balls.
type Setup struct {
	Kind  cards.Kind   `json:"kind"`
	Title string       `json:"title,omitempty"`
	Cards []cards.Card `json:"cards"`
	Balls []string     `json:"balls"`
	// Clues holds the clue of each word that has one.
	Clues map[string]string `json:"clues,omitempty"`
}

func (s Setup) check() error {
	clean := func(text string, longest int) bool {
		return text == prose.Clean(text) && utf8.RuneCountInString(text) <= longest
	}
	sorted := slices.Sorted(slices.Values(s.Balls))
	switch {
	case !slices.Contains(cards.Kinds(), s.Kind):
		return msg.New("there is no kind of bingo called {kind}").With("kind", msg.Quote(string(s.Kind)))
	case !clean(s.Title, MaxTitleLength):
		return msg.New("the title must be plain text of at most {most} characters").Int("most", MaxTitleLength)
	case s.Kind != cards.Words && !slices.Equal(sorted, slices.Sorted(slices.Values(s.Kind.Balls()))):
		return msg.New("its balls are not each of the kind's, once")
	case len(sorted) == 0 || len(sorted) > maxBalls || len(slices.Compact(sorted)) != len(s.Balls):
		return msg.New("it must have from 1 to {most} balls, all different").Int("most", maxBalls)
	}
	for _, ball := range s.Balls {
		if ball == "" || !clean(ball, maxWordLength) || !clean(s.Clues[ball], maxWordLength) {
			return msg.New("the word {word} and its clue must be plain text of at most {most} characters").
				With("word", msg.Quote(ball)).Int("most", maxWordLength)
		}
	}
	return cards.Check(s.Kind, s.Balls, s.Cards)
}

// Board lists every ball in an order that says nothing of the draw.
func (s Setup) Board() []string {
	if s.Kind != cards.Words {
		return s.Kind.Balls()
	}
	return slices.SortedFunc(slices.Values(s.Balls), func(a, b string) int {
		return cmp.Or(cmp.Compare(value(a), value(b)), strings.Compare(strings.ToLower(a), strings.ToLower(b)), strings.Compare(a, b))
	})
}

// value puts numbers in their order, before all words.
func value(ball string) float64 {
	if n, err := strconv.ParseFloat(ball, 64); err == nil && !strings.ContainsFunc(ball, unicode.IsLetter) {
		return n
	}
	return math.Inf(1)
}

func (s Setup) shape() Shape {
	if len(s.Cards) > 0 {
		return Shape{len(s.Cards[0]), len(s.Cards[0][0])}
	}
	return ShapeOf(s.Kind, 5)
}

// ShapeOf is the shape of a kind of card. Only cards of words have a choice of size.
func ShapeOf(kind cards.Kind, size int) Shape {
	switch kind {
	case cards.Faery:
		return Shape{3, 5}
	case cards.Ball90:
		return Shape{3, 9}
	case cards.Words:
		return Shape{size, size}
	}
	return Shape{5, 5}
}
