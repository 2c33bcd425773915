package ui

import (
	"slices"
	"strings"

	"parlour/internal/bingo"
	"parlour/internal/bingo/cards"
	"parlour/internal/bingo/party"
	"parlour/internal/paint"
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
	return paint.Join(paint.Plain("").Pad((width-fitted.Width()+1)/2), fitted).Pad(width).String()
}

// boardLines shows every ball. mark gives each its look.
func boardLines(v party.View, width int, mark func(ball, label string) paint.Text) []paint.Text {
	perRow, cell, headings := 10, 2, []string(nil)
	switch {
	case v.Kind == cards.Words:
		var words []paint.Text
		for _, word := range v.Board {
			words = append(words, mark(word, word))
		}
		return paint.Flow(slices.DeleteFunc(words, func(word paint.Text) bool { return word == nil }), "  ", width)
	case v.Kind == cards.Faery:
		perRow, cell, headings = bingo.Faeries, 4, v.Kind.Headings()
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

// cardLines draws a checked card. Marks are brackets, and missing squares have question marks, so that colour is not needed.
func cardLines(v party.View, width int, spaced bool) []paint.Text {
	check, cell := v.Check, 4
	for _, square := range slices.Concat(check.Card...) {
		cell = max(cell, paint.Plain(face(v.Kind, square)).Width()+2)
	}
	gap := ""
	if (cell+1)*v.Shape.Columns <= width {
		gap = " "
	}
	cell = min(cell, width/v.Shape.Columns)

	var lines, headings []paint.Text
	for _, heading := range v.Kind.Headings() {
		headings = append(headings, paint.Accent.Bold(centred(heading, cell)))
	}
	if headings != nil {
		lines = append(lines, paint.JoinWith(gap, headings...))
	}
	for r, row := range check.Card {
		var cells []paint.Text
		for c, square := range row {
			label, inWay := centred(face(v.Kind, square), cell-2), slices.Contains(check.Way, party.Square{Row: r, Column: c})
			switch marked := party.IsGiven(v.Kind, square) || slices.Contains(v.Called, square); {
			case square == "":
				cells = append(cells, paint.Faint.Text(centred("·", cell)))
			case marked && inWay:
				cells = append(cells, paint.Good.Chip("["+label+"]"))
			case marked:
				cells = append(cells, paint.Good.Bold("["+label+"]"))
			case inWay:
				cells = append(cells, paint.Bad.Chip(" "+label+"?"))
			default:
				cells = append(cells, paint.Plain(" "+label+" "))
			}
		}
		if spaced && r > 0 {
			lines = append(lines, nil)
		}
		lines = append(lines, paint.JoinWith(gap, cells...))
	}
	return lines
}

// patternLines draws one way of making the pattern.
func patternLines(v party.View) []paint.Text {
	way := v.Pattern.Ways(v.Shape)[0]
	lines := make([]paint.Text, v.Shape.Rows)
	for r := range lines {
		for c := range v.Shape.Columns {
			square := paint.Faint.Text("· ")
			if slices.Contains(way, party.Square{Row: r, Column: c}) {
				square = paint.Good.Bold("● ")
			}
			lines[r] = append(lines[r], square...)
		}
	}
	return lines
}
