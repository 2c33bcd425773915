package text

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/faery"
)

// face is what is printed in a square, where a faery's column needs no saying.
func face(kind cards.Kind, square string) string {
	if _, name, ok := strings.Cut(square, " "); ok && kind == cards.Faery {
		return name
	}
	return square
}

func centred(text string, width int) string {
	fitted := paint.Plain(text).Fit(width)
	spare := max(0, width-fitted.Width())
	return strings.Repeat(" ", (spare+1)/2) + fitted.String() + strings.Repeat(" ", spare/2)
}

// Board shows every ball. mark gives each its look.
func Board(v bingo.View, width int, mark func(ball, label string) paint.Text) []paint.Text {
	perRow, cell, headings := 10, 2, []string(nil)
	switch {
	case v.Kind == cards.Words:
		var words []paint.Text
		for _, word := range v.Board {
			words = append(words, mark(word, word))
		}
		return paint.Flow(slices.DeleteFunc(words, func(word paint.Text) bool { return word == nil }), "  ", width)
	case v.Kind == cards.Faery:
		perRow, cell, headings = faery.Faeries, 4, v.Kind.Headings()
	case v.Kind == cards.Ball75 && width >= 46:
		perRow, headings = 15, v.Kind.Headings()
	}
	var lines []paint.Text
	for row := range slices.Chunk(v.Board, perRow) {
		var cells []paint.Text
		if headings != nil {
			cells = append(cells, paint.Accent.Bold(headings[len(lines)]))
		}
		for _, ball := range row {
			cells = append(cells, mark(ball, centred(face(v.Kind, ball), cell)))
		}
		lines = append(lines, paint.JoinWith(" ", cells...))
	}
	return lines
}

// OutOfPlay stands on the board in place of the label of a ball that is left out.
func OutOfPlay(label string) paint.Text { return paint.Faint.Text(strings.Repeat("─", len(label))) }

// PatternPicture draws one way of making a pattern, with two columns to a square.
func PatternPicture(way bingo.Way, shape bingo.Shape) []paint.Text {
	lines := make([]paint.Text, shape.Rows)
	for r := range lines {
		for c := range shape.Columns {
			square := paint.Faint.Text("· ")
			if slices.Contains(way, bingo.Square{Row: r, Column: c}) {
				square = paint.Good.Bold("● ")
			}
			lines[r] = append(lines[r], square...)
		}
	}
	return lines
}
