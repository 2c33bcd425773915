package text

import (
	"cmp"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/faery"
)

// TileBoard fills a canvas with a tile for every ball, and reports whether they fit.
func TileBoard(c *paint.Canvas, v bingo.View, look func(ball string) (style paint.Style, inPlay bool)) bool {
	labels, widest := make([]string, len(v.Board)), 0
	for i, ball := range v.Board {
		labels[i] = face(v.Kind, ball)
		widest = max(widest, paint.Plain(labels[i]).Width())
	}
	perRow, headings := 10, v.Kind.Headings()
	switch v.Kind {
	case cards.Ball75:
		perRow = 15
	case cards.Faery:
		perRow = faery.Faeries
	case cards.Words:
		perRow = max(1, min(c.Width()/(widest+3), max(4, len(labels)/5)))
	}
	rows := (len(labels) + perRow - 1) / perRow
	if rows > c.Height() || widest >= c.Width()/perRow {
		return false
	}
	if width := max(3, c.Width()/35); headings != nil {
		side := c.Region(0, 0, width, c.Height())
		size := c.TypeFor(width, c.Height()/rows, headings...)
		for y, heading := range headings {
			side.Cell(0, y, 1, rows).Tile(heading, size, paint.Style{Ink: paint.Accent, Bold: true})
		}
		c = c.Region(width, 0, c.Width(), c.Height())
	}
	first := c.Cell(0, 0, perRow, rows)
	size := cmp.Or(tileType(first, labels), c.TypeFor(parted(first).Width()-1, first.Height(), labels...))
	for i, ball := range v.Board {
		tile := parted(c.Cell(i%perRow, i/perRow, perRow, rows))
		if style, inPlay := look(ball); inPlay {
			tile.Tile(labels[i], size, style)
		} else {
			tile.Tile("──", 0, paint.Style{Ink: paint.Faint})
		}
	}
	return true
}

// parted is a cell less the column that parts it from the next.
func parted(cell *paint.Canvas) *paint.Canvas {
	return cell.Region(0, 0, cell.Width()-1, cell.Height())
}

// tileType leaves a column on each side of the labels.
func tileType(cell *paint.Canvas, labels []string) paint.Type {
	return cell.TypeFor(parted(cell).Width()-2, cell.Height()-cell.Height()/4, labels...)
}

// tile fills a canvas with a tile for each square.
func (m markedCard) tile(c *paint.Canvas) {
	card, headings := m.check.Card, m.style.Kind.Headings()
	rows, columns := len(card), len(card[0])
	headingHeight := min(len(headings), 1) * max(1, c.Height()/36*4)
	height := min((c.Height()-headingHeight)/rows, c.Width()/columns*3/5)
	c = c.Rows((c.Height()-headingHeight-rows*height)/2, headingHeight+rows*height)
	for x, heading := range headings {
		parted(c.Rows(0, headingHeight).Cell(x, 0, columns, 1)).
			Tile(heading, c.TypeFor(c.Width()/columns-1, headingHeight, heading), paint.Style{Ink: paint.Accent, Bold: true})
	}
	c = c.Rows(headingHeight, c.Height())

	var labels []string
	for _, row := range card {
		for _, square := range row {
			if !IsFree(m.style, square) {
				labels = append(labels, m.face(square))
			}
		}
	}
	// A few long words are set small, rather than shrink the rest.
	slices.SortStableFunc(labels, func(a, b string) int { return len(b) - len(a) })
	size := tileType(c.Cell(0, 0, columns, rows), labels[len(labels)/4:])
	for y := range rows {
		for x := range columns {
			m.tileSquare(c.Cell(x, y, columns, rows), bingo.Square{Row: y, Column: x}, size)
		}
	}
}

func (m markedCard) tileSquare(cell *paint.Canvas, at bingo.Square, size paint.Type) {
	c, square := parted(cell), m.check.Card[at.Row][at.Column]
	left, right, style := m.look(at)
	if style.Ink == paint.Good {
		style = paint.Style{Paper: paint.Blue} // Ink alone is too slight a mark from across a room.
	}
	if style.Bold = true; square != "" {
		style.Paper = cmp.Or(style.Paper, paint.Night)
	}
	label := cmp.Or(m.face(square), "·")
	size = min(size, tileType(cell, []string{label}))
	c.Tile(label, size, style)
	if y := (c.Height() - 1) / 2; size > 0 || paint.Plain(label).Width() <= c.Width()-2 {
		c.Put(0, y, style.Text(left))
		c.Right(y, style.Text(right))
	}
	if m.dauber != nil {
		cell.OnClick(0, 0, cell.Width(), cell.Height(), func() { m.dauber.Daub(at) })
	}
}
