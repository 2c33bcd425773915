package screen

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
)

// dancer is the game's emblem.
func dancer() []paint.Text {
	return paint.Picture{
		Art: `
 .--.   ,@@@,   .--.
(    \  @^.^@  /    )
 \    '. \_/ .'    /
  >   o=-%%%-=o   <
 (    / %%%%% \    )
  '--' %%%%%%% '--'
 *   +   J L   +   *`,
		Ink: paint.Cyan,
		Details: []paint.Detail{
			{Glyphs: "%", Ink: paint.Pink}, {Glyphs: "@,*+", Ink: paint.Yellow}, {Glyphs: "^_o=JL", Ink: paint.Orange},
		},
	}.Lines()
}

// ballLines draws a ball in its column's colour.
func ballLines(ball faery.Ball, ascii bool) []paint.Text {
	colour := text.ColumnColour(ball.Column)
	letter, name := " "+ball.Column.String()+"  ", ball.Faery.String()
	if ascii {
		return paint.Picture{Ink: colour, Art: `
    .-""""-.
  .'        '.
 /    ` + letter + `    \
 \    ` + name + `    /
  '.        .'
    '-....-'`}.Lines()
	}
	rim := paint.Style{Ink: colour, Solid: true}
	edge := func(left string, inside int, right string) paint.Text {
		return paint.Join(rim.Text(left), colour.Chip(strings.Repeat(" ", inside)), rim.Text(right))
	}
	face := func(label string) paint.Text {
		return paint.Join(colour.Chip("   "), paint.Dim.Chip("  "+label+"  "), colour.Chip("   "))
	}
	return []paint.Text{edge("  ▄▄", 6, "▄▄"), edge("▄", 12, "▄"), face(letter), face(name), edge("▀", 12, "▀"), edge("  ▀▀", 6, "▀▀")}
}

// progress shows the faeries freed, in one stretch for each prize.
func progress(cleared, perCell, gap int) paint.Text {
	stretches := make([]paint.Text, faery.TopPrize)
	for i := range stretches {
		freed := max(0, min(cleared-i*faery.CellsPerPrize, faery.CellsPerPrize))
		stretches[i] = paint.Bar(freed, faery.CellsPerPrize, perCell*faery.CellsPerPrize, text.PrizeFor(i+1).Art.Ink)
	}
	return paint.JoinWith(strings.Repeat(" ", gap), stretches...)
}
