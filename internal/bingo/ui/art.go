package ui

import (
	"strings"

	"parlour/internal/bingo"
	"parlour/internal/paint"
)

func faery(dress paint.Colour) paint.Picture {
	return paint.Picture{
		Art: `
 .-.   ,@@@,   .-.  *
(   \  @^.^@  /   )/
 \   '. \_/ .'   //
  >   --/%\-----'
 (  .' /%%%\ '.  )
  '-' /%%%%%\ '-'
   *    / \    +`,
		Ink: paint.Cyan,
		Details: []paint.Detail{
			{Glyphs: "%", Ink: dress}, {Glyphs: "@,*+", Ink: paint.Yellow}, {Glyphs: "^_", Ink: paint.Default},
		},
	}
}

func emblem() []paint.Text { return faery(paint.Pink).Lines() }

// ballLines draws a ball in its column's colour.
func ballLines(ball bingo.Ball, ascii bool) []paint.Text {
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
	edge := func(indent int, rim string, inside int) paint.Text {
		return paint.Join(paint.Plain(strings.Repeat(" ", indent)), colour.Text(rim), colour.Chip(strings.Repeat(" ", inside)), colour.Text(rim))
	}
	face := func(label string) paint.Text {
		return paint.Join(colour.Chip("   "), paint.Dim.Chip("  "+label+"  "), colour.Chip("   "))
	}
	return []paint.Text{edge(2, "▄▄", 6), edge(0, "▄", 12), face(letter), face(name), edge(0, "▀", 12), edge(2, "▀▀", 6)}
}
