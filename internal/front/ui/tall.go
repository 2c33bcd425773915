package ui

import (
	"strings"

	"parlour/internal/front/paint"
)

// TallButtonHeight is the rows that a button takes on a large screen.
const TallButtonHeight = 3

// DrawTall centres the buttons on a canvas, each in a frame if there is room for that.
func (b *ButtonBar) DrawTall(c *paint.Canvas, buttons []Button, active bool) {
	const gap = 2
	faces, width := make([][]paint.Text, len(buttons)), -gap
	for i, button := range buttons {
		faces[i] = tallButton(c.Language().String(button.Label), button.Colour, active && i == b.Focus)
		width += paint.Width(faces[i]) + gap
	}
	if width > c.Width() || c.Height() < TallButtonHeight {
		b.Draw(c, c.Height()/2, buttons, active)
		return
	}
	x, y := (c.Width()-width)/2, (c.Height()-TallButtonHeight)/2
	for i, face := range faces {
		c.Block(x, y, face)
		c.OnClick(x, y, paint.Width(face), TallButtonHeight, buttons[i].Press)
		x += paint.Width(face) + gap
	}
}

func tallButton(label string, colour paint.Colour, focused bool) []paint.Text {
	style, inside := paint.Style{Ink: colour, Bold: true}, "    "+label+"    "
	if focused {
		style, inside = paint.Style{Paper: colour, Bold: true}, "  ▸ "+label+" ◂  "
	}
	edge := strings.Repeat("─", paint.Plain(inside).Width())
	return []paint.Text{style.Text("╭" + edge + "╮"), style.Text("│" + inside + "│"), style.Text("╰" + edge + "╯")}
}
