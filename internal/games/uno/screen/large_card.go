package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// A cardSize is that of a card whose numeral is in some type. With the zero type, it is one of the usual cards.
type cardSize struct {
	numeral       paint.Type
	width, height int
}

// largeCard has room for "+2", and for a round symbol as wide.
func largeCard(t paint.Type) cardSize { return cardSize{t, 7*int(t) + 4, 4*int(t) + 4} }

// largestCard is the largest that fits a box, or else the least of the large.
func largestCard(width, height int) cardSize {
	return largeCard(paint.Type(max(1, min((width-4)/7, (height-4)/4))))
}

// leastShown is how much of a card must be left uncovered for it to be read.
func (size cardSize) leastShown() int { return max(1+longestSymbol, 4*int(size.numeral)+3) }

// The signs are square.
var (
	skipSign    = paint.Layers(paint.Dim.Disc(50, 50, 51), paint.Default.Disc(50, 50, 35), paint.Dim.Line(15, 24, 76, 76, 24))
	reverseSign = paint.Layers(
		paint.Dim.Polygon(25, -2, 62, 38, 34, 38, 34, 88, 16, 88, 16, 38, -12, 38),
		paint.Dim.Polygon(75, 102, 38, 62, 66, 62, 66, 12, 84, 12, 84, 62, 112, 62))
	wildSign = paint.Layers(
		paint.Night.Box(-100, -100, 200, 200),
		paint.Red.Polygon(50, 50, 50, -4, -4, 50), paint.Blue.Polygon(50, 50, 50, -4, 104, 50),
		paint.Yellow.Polygon(50, 50, 50, 104, -4, 50), paint.Green.Polygon(50, 50, 50, 104, 104, 50))
)

// draw fills a canvas of the card's size. Its symbol keeps to the columns that the next card leaves on show.
func (f face) draw(c *paint.Canvas, size cardSize, shown int) {
	if size.numeral == 0 {
		c.Block(0, 0, f.lines(size.width, size.height))
		return
	}
	c.Block(0, 0, face{style: f.style, chosen: f.chosen}.lines(size.width, size.height))
	inside := c.Region(1, 1, min(shown-1, size.width-2), size.height-2)
	corner := f.style.Text(f.corner + " " + f.middle)
	if corner.Width() > inside.Width() {
		corner = f.style.Text(f.corner)
	}
	inside.Put(min(1, inside.Width()-corner.Width()), 0, corner)
	c.Put(size.width-2-len(f.corner), size.height-2, f.style.Text(f.corner))
	if f.card == uno.WildDrawFour {
		inside.Put(1, inside.Height()-1, fourColours())
	}
	f.drawSymbol(inside.Inset(0, 1), size.numeral)
}

func (f face) drawSymbol(c *paint.Canvas, largest paint.Type) {
	const leastSign, leastSignInASCII = 7, 12
	side := min(c.Width(), 5*int(largest)+3, 2*c.Height())
	sign := c.Inset((c.Width()-side)/2, (c.Height()-(side+1)/2)/2)
	switch rank := f.card.Rank(); {
	case f.card != uno.Wild && rank != uno.Skip && rank != uno.Reverse:
		c.Label(f.middle, c.TypeFor(c.Width(), (5*int(largest)+1)/2+int(largest)/2, f.middle), f.style)
	case side < leastSign || c.ASCII() && side < leastSignInASCII:
		c.Label(f.middle, 0, f.style)
	case rank == uno.Skip:
		sign.Stencil(skipSign, paint.ArtHeight, f.style)
	case rank == uno.Reverse:
		sign.Stencil(reverseSign, paint.ArtHeight, f.style)
	default:
		sign.Sketch(wildSign, paint.ArtHeight)
	}
}

var cardBack = paint.Style{Paper: paint.Night, Bold: true}

// drawLargePile is the back of a card, with how many there are to draw.
func drawLargePile(c *paint.Canvas, count int) {
	c.Block(0, 0, face{style: cardBack}.lines(c.Width(), c.Height()))
	inside := c.Inset(1, 1)
	name := inside.Region(1, 1, inside.Width()-1, inside.Height()-2)
	t := name.TypeFor(name.Width()/3-1, name.Height(), "U", "N", "O")
	for i, letter := range []string{"U", "N", "O"} {
		name.Cell(i, 0, 3, 1).Label(letter, t, paint.Style{Ink: text.Inks[i], Paper: paint.Night, Bold: true})
	}
	inside.Centre(inside.Height()-1, cardBack.Text(cardsLeft(count, inside.Width(), c.Say)))
}

// cardsLeft is the bare number, where words do not fit.
func cardsLeft(count, width int, say func(msg.Message) paint.Text) string {
	left := say(msg.Plural(count, "{count} left", "{count} left"))
	if left.Width() > width {
		left = say(msg.Number(count))
	}
	return left.String()
}

// drawLargePiles puts the two piles in the middle of a canvas, with the colour in play under the top card.
func (s *scene) drawLargePiles(c *paint.Canvas) {
	const gap = 3
	size := largestCard((c.Width()-gap)/2, c.Height()-1-c.Height()/16)
	x, y := (c.Width()-gap)/2-size.width, (c.Height()-size.height)/2
	drawLargePile(c.Region(x, y, size.width, size.height), s.view.DrawPile)
	c.OnClick(x, y, size.width, size.height, s.drawFromPile)
	x += size.width + gap
	s.faces.of(s.view.Top, s.view.Colour, true).draw(c.Region(x, y, size.width, size.height), size, size.width)
	c.Region(x, y+size.height, size.width, 1).Centre(0, s.say(s.colourInPlay()).Fit(size.width))
}
