package page

import (
	"math"
	"slices"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// mostCrowd is as much as can be read from across a room.
const mostCrowd = 36

// A board has a lamp for each ball, in bands of one hue.
type board struct {
	bands [][]lamp
	label msg.Message
	// crowd is the side, in letters, of a square that would hold all its words.
	crowd int
}

type lamp struct {
	face
	// light is its class, once its ball has been called or while it is left out.
	light string
}

// board leaves the lamps of a long list's words blank until they are lit.
func (s *scene) board() board {
	v, shown := s.View, s.View.Shown()
	b := board{crowd: crowd(v.Board, len(v.Board))}
	crowded := v.Kind == cards.Words && b.crowd > mostCrowd
	if crowded {
		b.crowd = crowd(shown, len(v.Board))
	}
	lamps, called := make([]lamp, len(v.Board)), make([]msg.Message, 0, len(shown))
	for i, ball := range v.Board {
		call := slices.Index(shown, ball) + 1
		if call > 0 || !crowded {
			lamps[i].face = faceOf(v.Kind, ball)
		}
		if call > 0 {
			lamps[i].light, called = "lit", append(called, msg.Raw(ball))
			if call == len(v.Called) {
				lamps[i].light = "lit last"
			}
		} else if slices.Contains(v.Unused, ball) {
			lamps[i].light = "out"
		}
	}
	b.bands, b.label = slices.Collect(slices.Chunk(lamps, bandLength(v))), msg.New("The board, with nothing called yet.")
	if len(called) > 0 {
		b.label = msg.New("The board. Called so far: {balls}.").With("balls", msg.List(called...))
	}
	if left := len(v.Unused); left > 0 {
		b.label = msg.Join(b.label, msg.Plural(left, "{count} ball is out of play.", "{count} balls are out of play."))
	}
	return b
}

func crowd(words []string, lamps int) int {
	const margin = 3
	area := margin * lamps
	for _, word := range words {
		area += letters(word)
	}
	return 1 + int(math.Sqrt(float64(area)))
}

func bandLength(v bingo.View) int {
	if v.Kind == cards.Ball90 {
		return 10
	}
	return (len(v.Board) + len(hues) - 1) / len(hues)
}

// hueOf is that of a ball's band.
func hueOf(v bingo.View, ball string) string { return hue(slices.Index(v.Board, ball) / bandLength(v)) }
