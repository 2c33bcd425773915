// Package screen shows UNO in full screen.
package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
)

// Look is how UNO appears in a terminal.
func Look() ui.Look {
	return ui.Look{
		Emblem: emblem, Picture: drawPicture, Banner: text.Banner, Ink: paint.Cyan, Lines: ui.LinesOf(text.Lines),
		Scene: func(controls ui.Controls) ui.Scene {
			return ui.SceneOf(&scene{controls: controls, logs: map[int]*log{}})
		},
	}
}

var emblemCards = []uno.Card{uno.Of(uno.Red, 7), uno.Of(uno.Yellow, uno.DrawTwo), uno.Of(uno.Green, 3), uno.Of(uno.Blue, uno.Skip)}

// emblem is a fan of cards.
func emblem(layout ui.Layout) []paint.Text {
	const step = 5
	drops, faces := []int{2, 1, 1, 2}, facesIn(layout.Say)
	lines := make([]paint.Text, cardHeight+2)
	for i, card := range emblemCards {
		for y, line := range faces.of(card, uno.NoColour, true).lines(cardWidth, cardHeight) {
			y += drops[i]
			lines[y] = paint.Join(lines[y].Pad(i*step).Cut(i*step), line)
		}
	}
	return lines
}

// drawPicture draws the emblem in large cards.
func drawPicture(c *paint.Canvas) {
	cards, faces := []uno.Card{emblemCards[0], emblemCards[2], emblemCards[3]}, facesIn(c.Say)
	sp, _ := spreadOf(len(cards), c, 1)
	x, y := (c.Width()-sp.fanWidth())/2, (c.Height()-sp.height-1)/2
	for i, card := range cards {
		faces.of(card, uno.NoColour, true).draw(c.Region(x+i*sp.step, y+(i+1)%2, sp.width, sp.height), sp.cardSize, sp.shown(i, len(cards)))
	}
}
