package ui

import (
	"cmp"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

func columnColour(c faery.Column) paint.Colour {
	return [faery.Columns]paint.Colour{paint.Pink, paint.Orange, paint.Green, paint.Blue, paint.Violet}[c]
}

func title() paint.Text {
	text := paint.Pink.Bold("✦ FAERY ")
	for column := range faery.Column(faery.Columns) {
		text = append(text, columnColour(column).Bold(column.String())...)
	}
	return paint.Join(text, paint.Pink.Bold(" ✦"))
}

// A grid is one way of drawing the board.
type grid struct {
	padding int    // on each side of a name
	framed  bool   // with a frame, and a rule under the letters
	ruled   bool   // with a rule between the rows too
	sparkle string // beside the cell just freed
}

func (g grid) lines(v faery.View) []paint.Text {
	width := len("Faer") + 2*g.padding
	rule := func(left, middle, right string) paint.Text {
		return paint.Faint.Text(left + strings.Repeat(strings.Repeat("─", width)+middle, faery.Columns-1) + strings.Repeat("─", width) + right)
	}
	row := func(cell func(faery.Column) paint.Text) paint.Text {
		bar := paint.Plain(" ")
		if g.framed {
			bar = paint.Faint.Text("│")
		}
		line := bar
		for column := range faery.Column(faery.Columns) {
			line = paint.Join(line, cell(column), bar)
		}
		return line
	}

	lines := []paint.Text{row(func(c faery.Column) paint.Text {
		return columnColour(c).Chip(strings.Repeat(" ", width/2-1) + c.String() + strings.Repeat(" ", width/2))
	})}
	for y := range faery.Rows {
		if g.ruled || g.framed && y == 0 {
			lines = append(lines, rule("├", "┼", "┤"))
		}
		lines = append(lines, row(func(c faery.Column) paint.Text { return g.cell(v, c, y) }))
	}
	if !g.framed {
		return lines
	}
	return append(append([]paint.Text{rule("╭", "┬", "╮")}, lines...), rule("╰", "┴", "╯"))
}

func (g grid) cell(v faery.View, column faery.Column, row int) paint.Text {
	cell, margin := v.Board[column][row], strings.Repeat(" ", g.padding)
	if last, ok := v.LastRoll(); ok && last.Hit && last.Ball.Column == column && last.Row == row {
		sparkle := cmp.Or(g.sparkle, "✦")
		return paint.Yellow.Bold(margin[1:] + sparkle + cell.String() + sparkle + margin[1:])
	}
	if cell.Cleared {
		return paint.Faint.Text(margin + cell.String() + margin)
	}
	return lookOf(cell.Faery).colour.Bold(margin + cell.String() + margin)
}

// progress shows the faeries freed, in one stretch for each prize.
func progress(cleared, perCell, gap int) paint.Text {
	stretches := make([]paint.Text, faery.TopPrize)
	for i := range stretches {
		freed := max(0, min(cleared-i*faery.CellsPerPrize, faery.CellsPerPrize))
		stretches[i] = paint.Bar(freed, faery.CellsPerPrize, perCell*faery.CellsPerPrize, prizeFor(i+1).art.Ink)
	}
	return paint.JoinWith(strings.Repeat(" ", gap), stretches...)
}
