package page

import (
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/faery"
	faeries "parlour/internal/games/faery/page"
)

// hues are the style sheet's five colours, which are those of B, I, N, G and O.
var hues = [...]string{"pink", "orange", "green", "blue", "violet"}

func hue(n int) string { return hues[n%len(hues)] }

// A face is what is printed on a ball, or in its square.
type face struct {
	letter, name string
	symbol       string // of a faery
}

func faceOf(kind cards.Kind, ball string) face {
	var b faery.Ball
	if kind == cards.Faery && b.UnmarshalText([]byte(ball)) == nil {
		return face{b.Column.String(), b.Faery.String(), faeries.Symbol(b.Faery)}
	}
	return face{letter: bingo.Letter(kind, ball), name: ball}
}
