package text

import (
	"cmp"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// ColumnColour is the colour of a column's letter and balls.
func ColumnColour(c faery.Column) paint.Colour {
	return [faery.Columns]paint.Colour{paint.Pink, paint.Orange, paint.Green, paint.Blue, paint.Violet}[c]
}

// FaeryColour is the colour of a faery's name and dress.
func FaeryColour(f faery.Faery) paint.Colour {
	return [faery.Faeries]paint.Colour{
		faery.Faer: paint.Red, faery.Yani: paint.Yellow, faery.Bezo: paint.Orange, faery.Dasy: paint.Pink,
		faery.Lena: paint.Green, faery.Qige: paint.Blue, faery.Ezen: paint.Violet,
	}[f]
}

// A Grid is one way of drawing the board.
type Grid struct {
	Padding int    // on each side of a name
	Framed  bool   // with a frame, and a rule under the letters
	Ruled   bool   // with a rule between the rows too
	Sparkle string // beside the cell just freed
}

// Lines draws the board.
func (g Grid) Lines(v faery.View) []paint.Text {
	width := len("Faer") + 2*g.Padding
	rule := func(left, middle, right string) paint.Text {
		return paint.Faint.Text(left + strings.Repeat(strings.Repeat("─", width)+middle, faery.Columns-1) + strings.Repeat("─", width) + right)
	}
	row := func(cell func(faery.Column) paint.Text) paint.Text {
		bar := paint.Plain(" ")
		if g.Framed {
			bar = paint.Faint.Text("│")
		}
		line := append(make(paint.Text, 0, 2*faery.Columns+1), bar...)
		for column := range faery.Column(faery.Columns) {
			line = append(append(line, cell(column)...), bar...)
		}
		return line
	}

	lines := []paint.Text{row(func(c faery.Column) paint.Text {
		return ColumnColour(c).Chip(strings.Repeat(" ", width/2-1) + c.String() + strings.Repeat(" ", width/2))
	})}
	for y := range faery.Rows {
		if g.Ruled || g.Framed && y == 0 {
			lines = append(lines, rule("├", "┼", "┤"))
		}
		lines = append(lines, row(func(c faery.Column) paint.Text { return g.cell(v, c, y) }))
	}
	if !g.Framed {
		return lines
	}
	return append(append([]paint.Text{rule("╭", "┬", "╮")}, lines...), rule("╰", "┴", "╯"))
}

func (g Grid) cell(v faery.View, column faery.Column, row int) paint.Text {
	cell, margin := v.Board[column][row], strings.Repeat(" ", g.Padding)
	if last, ok := v.LastRoll(); ok && last.Hit && last.Ball.Column == column && last.Row == row {
		sparkle := cmp.Or(g.Sparkle, "✦")
		return paint.Yellow.Bold(margin[1:] + sparkle + cell.String() + sparkle + margin[1:])
	}
	if cell.Cleared {
		return paint.Faint.Text(margin + cell.String() + margin)
	}
	return FaeryColour(cell.Faery).Bold(margin + cell.String() + margin)
}
