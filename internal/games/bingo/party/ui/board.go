package ui

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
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

// cardLines draws a checked card. Marks are brackets, and missing squares have question marks, so that
// colour is not needed. A square may take up to tall lines, and rows that need only one of them are spaced out.
func cardLines(v party.View, width, tall int) []paint.Text {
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
		height := 1
		for _, square := range row {
			height = max(height, min(tall, len(paint.Plain(face(v.Kind, square)).Wrap(cell-2))))
		}
		for y := range height {
			var cells []paint.Text
			for c, square := range row {
				cells = append(cells, squareLine(v, party.Square{Row: r, Column: c}, linesOf(face(v.Kind, square), cell-2, height)[y], cell))
			}
			lines = append(lines, paint.JoinWith(gap, cells...))
		}
		if height < tall && r < len(check.Card)-1 {
			lines = append(lines, nil)
		}
	}
	return lines
}

// linesOf wraps a label into exactly so many lines, the last of which takes whatever is left.
func linesOf(label string, width, height int) []string {
	lines := make([]string, height)
	for i, line := range paint.Plain(label).Wrap(width) {
		y := min(i, height-1)
		lines[y] = strings.TrimSpace(lines[y] + " " + line.String())
	}
	if height == 1 {
		lines[0] = label
	}
	return lines
}

func squareLine(v party.View, at party.Square, text string, width int) paint.Text {
	square := v.Check.Card[at.Row][at.Column]
	label, inWay := centred(text, width-2), slices.Contains(v.Check.Way, at)
	switch marked := party.IsGiven(v.Kind, square) || slices.Contains(v.Called, square); {
	case square == "":
		return paint.Faint.Text(centred("·", width))
	case marked && inWay:
		return paint.Good.Chip("[" + label + "]")
	case marked:
		return paint.Good.Bold("[" + label + "]")
	case inWay:
		return paint.Bad.Chip(" " + label + "?")
	}
	return paint.Plain(" " + label + " ")
}

// plainTall lets words wrap in plain mode, where numbers are better close together.
func plainTall(kind cards.Kind) int {
	if kind == cards.Words {
		return 3
	}
	return 1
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
