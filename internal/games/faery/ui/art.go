package ui

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

func dancer(dress paint.Colour) paint.Picture {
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
			{Glyphs: "%", Ink: dress}, {Glyphs: "@,*+", Ink: paint.Yellow}, {Glyphs: "^_o=JL", Ink: paint.Orange},
		},
	}
}

func emblem() []paint.Text { return dancer(paint.Pink).Lines() }

// ballLines draws a ball in its column's colour.
func ballLines(ball faery.Ball, ascii bool) []paint.Text {
	colour := columnColour(ball.Column)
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
