package text

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

var free = msg.New("FREE")

// IsFree reports whether a square is the free centre.
func IsFree(style bingo.Style, square string) bool { return square != "" && style.IsGiven(square) }

// Tall is the most lines that a square needs: words may wrap, and numbers are better close together.
func Tall(kind cards.Kind) int {
	if kind == cards.Words {
		return 3
	}
	return 1
}

// CheckedCard draws the card that the caller has just checked, with its best way picked out.
func CheckedCard(v bingo.View, layout ui.Layout, tall int) []paint.Text {
	return markedCard{v.Style, v.Check.Card, v.Called, v.Check.Way, layout.Language}.lines(layout.Width, tall)
}

// OwnCard draws the seat's card, with nothing picked out until it has the pattern.
func OwnCard(v bingo.View, layout ui.Layout, tall int) []paint.Text {
	var way []bingo.Square
	if v.Own.Wins() {
		way = v.Own.Way
	}
	return markedCard{v.Style, v.Own.Card, v.Called, way, layout.Language}.lines(layout.Width, tall)
}

// A markedCard is drawn with brackets for marks, and question marks on the squares
// that its way lacks, so that colour is not needed.
type markedCard struct {
	style    bingo.Style
	rows     cards.Card
	called   []string
	way      []bingo.Square
	language *msg.Language
}

func (m markedCard) face(square string) string {
	if IsFree(m.style, square) {
		return m.language.String(free)
	}
	return face(m.style.Kind, square)
}

// lines lets a square take up to tall lines, and spaces out the rows that need fewer.
func (m markedCard) lines(width, tall int) []paint.Text {
	cell, columns := 4, len(m.rows[0])
	for _, row := range m.rows {
		for _, square := range row {
			cell = max(cell, paint.Plain(m.face(square)).Width()+2)
		}
	}
	gap := ""
	if (cell+1)*columns <= width {
		gap = " "
	}
	cell = min(cell, width/columns)

	var lines []paint.Text
	cells := make([]paint.Text, columns)
	if headings := m.style.Kind.Headings(); headings != nil {
		for c, heading := range headings {
			cells[c] = paint.Accent.Bold(centred(heading, cell))
		}
		lines = append(lines, paint.JoinWith(gap, cells...))
	}
	for r, row := range m.rows {
		height := 1
		for _, square := range row {
			height = max(height, min(tall, len(paint.Plain(m.face(square)).Wrap(cell-2))))
		}
		for y := range height {
			for c, square := range row {
				cells[c] = m.squareLine(bingo.Square{Row: r, Column: c}, lineOf(m.face(square), cell-2, height, y), cell)
			}
			lines = append(lines, paint.JoinWith(gap, cells...))
		}
		if height < tall && r < len(m.rows)-1 {
			lines = append(lines, nil)
		}
	}
	return lines
}

// lineOf is line y of a label that is wrapped into so many, the last of which takes whatever is left.
func lineOf(label string, width, height, y int) string {
	if height == 1 {
		return label
	}
	var words string
	for i, line := range paint.Plain(label).Wrap(width) {
		if min(i, height-1) == y {
			words = strings.TrimSpace(words + " " + line.String())
		}
	}
	return words
}

func (m markedCard) squareLine(at bingo.Square, words string, width int) paint.Text {
	square := m.rows[at.Row][at.Column]
	label, inWay := centred(words, width-2), slices.Contains(m.way, at)
	switch marked := m.style.IsGiven(square) || slices.Contains(m.called, square); {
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
