package ui

import (
	"parlour/internal/paint"
	"parlour/internal/uno"
)

// fanHeight has room for a raised card, and for the cursor under a lowered one.
const fanHeight = cardHeight + 2

// fanStep is the distance between cards in a fan, or 0 if too little of each would show.
func fanStep(cards, width int) int {
	const leastShown = len("|Skip")
	if cards < 2 {
		return cardWidth
	}
	if step := min(cardWidth+1, (width-cardWidth)/(cards-1)); step >= leastShown {
		return step
	}
	return 0
}

// drawHand fans the cards out if they fit, and otherwise lists them.
func (s *scene) drawHand(c *paint.Canvas) {
	switch step := fanStep(len(s.hand), c.Width()); {
	case len(s.hand) == 0:
		s.drawTriumph(c)
	case step > 0 && c.Height() >= fanHeight:
		s.drawFan(c, step)
	default:
		s.drawChips(c)
	}
}

// bright cards are filled with their colour: those that can be picked or, while waiting, all.
func (s *scene) bright(card uno.Card) bool { return !s.toAct() || s.lit().Has(card) }

func (s *scene) underCursor(i int) bool {
	return i == s.cursor && s.toAct() && (!s.onButtons || s.wild != uno.NoCard)
}

func (s *scene) drawFan(c *paint.Canvas, step int) {
	left := (c.Width() - step*(len(s.hand)-1) - cardWidth) / 2
	for i, card := range s.hand {
		x, y := left+i*step, 1
		if s.lit().Has(card) {
			y = 0
		}
		f := faceOf(card, uno.NoColour, s.bright(card))
		f.chosen = s.underCursor(i)
		c.Block(x, y, f.lines(cardWidth, cardHeight))
		c.OnClick(x, y, cardWidth, cardHeight, func() { s.pick(i) })
		if f.chosen {
			c.Put(x+min(step, cardWidth)/2, y+cardHeight, paint.Default.Bold("▲"))
		}
	}
}

func (s *scene) chip(i int) paint.Text {
	card := s.hand[i]
	name := inkOf(card.Colour()).Text(shortName(card))
	if s.lit().Has(card) {
		name = inkOf(card.Colour()).Chip(shortName(card))
	}
	if s.underCursor(i) {
		return paint.Join(paint.Default.Bold("▸"), name)
	}
	return paint.Join(paint.Plain(" "), name)
}

// chipRows divides the hand's indexes into rows of a width.
func (s *scene) chipRows(width int) [][]int {
	rows, used := [][]int{nil}, 0
	for i := range s.hand {
		w := s.chip(i).Width()
		if used += w; used > width {
			rows, used = append(rows, nil), w
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], i)
	}
	return rows
}

// drawChips lists a hand by its cards' short names, scrolling with the cursor if it must.
func (s *scene) drawChips(c *paint.Canvas) {
	rows, focus := s.chipRows(c.Width()), 0
	for y, row := range rows {
		if row[0] <= s.cursor {
			focus = y
		}
	}
	first := paint.Scroll(len(rows), focus, c.Height())
	rows = rows[first:min(len(rows), first+c.Height())]
	top := (c.Height() - len(rows)) / 2
	for y, row := range rows {
		var line paint.Text
		for _, i := range row {
			line = append(line, s.chip(i)...)
		}
		x := (c.Width() - line.Width()) / 2
		for _, i := range row {
			x = c.Button(x, top+y, s.chip(i), func() { s.pick(i) })
		}
	}
}
