package text

import (
	"cmp"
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

// freeText is what the free centre says.
func freeText(style bingo.Style) msg.Message {
	if style.Free == cards.Free {
		return free
	}
	return msg.Raw(style.Free)
}

// CheckedCard draws the card that the caller has just checked, with its best way picked out.
func CheckedCard(v bingo.View, layout ui.Layout, tall int) []paint.Text {
	return checkedCard(v, layout.Language).lines(layout.Width, tall)
}

// TileCheckedCard fills a large canvas with the CheckedCard.
func TileCheckedCard(c *paint.Canvas, v bingo.View) { checkedCard(v, c.Language()).tile(c) }

func checkedCard(v bingo.View, in *msg.Language) markedCard {
	return markedCard{v.Style, v.Check, v.Check.Way, in, nil}
}

// A Dauber is a cursor on a card, and what a click on a square does.
type Dauber struct {
	At   bingo.Square
	Daub func(bingo.Square)
}

// OwnCard draws the seat's card, with nothing picked out until it has the pattern. The dauber may be nil.
func OwnCard(v bingo.View, layout ui.Layout, tall int, dauber *Dauber) []paint.Text {
	return ownCard(v, layout.Language, dauber).lines(layout.Width, tall)
}

// TileOwnCard fills a large canvas with the OwnCard.
func TileOwnCard(c *paint.Canvas, v bingo.View, dauber *Dauber) {
	ownCard(v, c.Language(), dauber).tile(c)
}

func ownCard(v bingo.View, in *msg.Language, dauber *Dauber) markedCard {
	var way []bingo.Square
	if v.Own.Wins() {
		way = v.Own.Way
	}
	return markedCard{v.Style, v.Own, way, in, dauber}
}

// A markedCard is drawn with brackets for marks, and question marks on the squares
// that its way lacks, so that colour is not needed.
type markedCard struct {
	style    bingo.Style
	check    *bingo.Check
	way      []bingo.Square
	language *msg.Language
	dauber   *Dauber
}

func (m markedCard) face(square string) string {
	if IsFree(m.style, square) {
		return m.language.String(freeText(m.style))
	}
	return face(m.style.Kind, square)
}

// lines lets a square take up to tall lines, and spaces out the rows that need fewer.
func (m markedCard) lines(width, tall int) []paint.Text {
	rows := m.check.Card
	cell, columns := 4, len(rows[0])
	for _, row := range rows {
		for _, square := range row {
			cell = max(cell, paint.Plain(m.face(square)).Width()+2)
		}
	}
	if m.style.Kind == cards.Words {
		cell = max(6, cell+cell%2) // An emoji is two columns wide, so it has a middle only in an even number.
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
	for r, row := range rows {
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
		if height < tall && r < len(rows)-1 {
			lines = append(lines, nil)
		}
	}
	return lines
}

// lineOf is line y of a label that is set in the middle of so many, the last of which takes whatever is left.
func lineOf(label string, width, height, y int) string {
	if height == 1 {
		return label
	}
	var words string
	lines := paint.Plain(label).Wrap(width)
	for i, line := range lines {
		if min(i+max(0, height-len(lines))/2, height-1) == y {
			words = strings.TrimSpace(words + " " + line.String())
		}
	}
	return words
}

// look is a square's style, and the signs on each side of it.
func (m markedCard) look(at bingo.Square) (left, right string, style paint.Style) {
	square := m.check.Card[at.Row][at.Column]
	left, right = " ", " "
	switch marked, inWay := m.style.IsGiven(square) || m.check.IsMarked(square), slices.Contains(m.way, at); {
	case square == "":
		style.Ink = paint.Faint
	case marked && inWay:
		left, right, style = "[", "]", paint.Style{Paper: paint.Good, Bold: true}
	case marked:
		left, right, style = "[", "]", paint.Style{Ink: paint.Good, Bold: true}
	case inWay:
		right, style = "?", paint.Style{Paper: paint.Bad, Bold: true}
	}
	if m.dauber != nil && at == m.dauber.At {
		left, style = "▸", paint.Style{Paper: cmp.Or(style.Paper, style.Ink, paint.Accent), Bold: true}
	}
	return left, right, style
}

func (m markedCard) squareLine(at bingo.Square, words string, width int) paint.Text {
	if m.check.Card[at.Row][at.Column] == "" {
		words = "·"
	}
	left, right, style := m.look(at)
	line := style.Text(left + centred(words, width-2) + right)
	if m.dauber != nil {
		line[0].Click = func() { m.dauber.Daub(at) }
	}
	return line
}
