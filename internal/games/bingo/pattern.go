package bingo

import (
	"slices"

	"parlour/internal/games/bingo/cards"
)

// A Pattern is the squares that a card must have marked to win.
type Pattern string

// The patterns, in the order that an evening goes through them.
const (
	Line     Pattern = "line"
	TwoLines Pattern = "two-lines"
	Corners  Pattern = "corners"
	X        Pattern = "x"
	Full     Pattern = "full"
)

// The largest that a Shape can be each way.
const mostRows, mostColumns = 5, 9

// A Shape is the size of a game's cards.
type Shape struct{ Rows, Columns int }

// A Square is a place on a card.
type Square struct{ Row, Column int }

// Patterns lists those that a kind of card allows.
func Patterns(kind cards.Kind, shape Shape) []Pattern {
	switch {
	case kind == cards.Ball90: // Its corners are often blank.
		return []Pattern{Line, TwoLines, Full}
	case shape.Rows != shape.Columns:
		return []Pattern{Line, TwoLines, Corners, Full}
	}
	return []Pattern{Line, TwoLines, Corners, X, Full}
}

// Ways lists each set of squares that completes the pattern.
func (p Pattern) Ways(s Shape) [][]Square {
	lines := s.lines()
	switch p {
	case Line:
		return lines
	case TwoLines:
		var pairs [][]Square
		for i, first := range lines {
			for _, second := range lines[i+1:] {
				pairs = append(pairs, union(first, second))
			}
		}
		return pairs
	case Corners:
		return [][]Square{{{0, 0}, {0, s.Columns - 1}, {s.Rows - 1, 0}, {s.Rows - 1, s.Columns - 1}}}
	case X:
		return [][]Square{union(lines[len(lines)-2], lines[len(lines)-1])}
	}
	return [][]Square{slices.Concat(lines[:s.Rows]...)}
}

// lines lists the rows and then, on a square card, the columns and the two diagonals.
func (s Shape) lines() [][]Square {
	line := func(from, step Square, length int) []Square {
		squares := make([]Square, length)
		for i := range squares {
			squares[i] = Square{from.Row + i*step.Row, from.Column + i*step.Column}
		}
		return squares
	}
	var lines [][]Square
	for row := range s.Rows {
		lines = append(lines, line(Square{row, 0}, Square{0, 1}, s.Columns))
	}
	if s.Rows != s.Columns {
		return lines
	}
	for column := range s.Columns {
		lines = append(lines, line(Square{0, column}, Square{1, 0}, s.Rows))
	}
	return append(lines, line(Square{}, Square{1, 1}, s.Rows), line(Square{0, s.Columns - 1}, Square{1, -1}, s.Rows))
}

func union(a, b []Square) []Square {
	return slices.Concat(a, slices.DeleteFunc(slices.Clone(b), func(s Square) bool { return slices.Contains(a, s) }))
}
