package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
)

// A spread is how a hand is laid out on a large screen: in one fan, or in several one under another.
type spread struct {
	cardSize
	rows, perRow, step int
}

// spreadOf finds the largest cards of which a hand fits a canvas, with some rows to spare for each fan.
func spreadOf(cards int, c *paint.Canvas, spare int) (_ spread, fits bool) {
	var sizes []cardSize
	for t := largestCard(c.Width(), c.Height()-spare).numeral; t > 0; t-- {
		sizes = append(sizes, largeCard(t))
	}
	for _, size := range append(sizes, cardSize{0, cardWidth, cardHeight}, cardSize{0, cardWidth, cardHeight - 1}) {
		most := max(0, c.Width()-size.width)/size.leastShown() + 1
		if rows := (cards + most - 1) / most; rows > 0 && rows*(size.height+spare) <= c.Height() {
			perRow := (cards + rows - 1) / rows
			return spread{size, rows, perRow, min(size.width+1, (c.Width()-size.width)/max(1, perRow-1))}, true
		}
	}
	return spread{}, false
}

func (sp spread) fanWidth() int { return sp.step*(sp.perRow-1) + sp.width }

// shown is how much of one of a hand's cards the next leaves uncovered.
func (sp spread) shown(i, cards int) int {
	if i == cards-1 || (i+1)%sp.perRow == 0 {
		return sp.width
	}
	return min(sp.step, sp.width)
}

// drawLargeHand raises the cards that can be picked. A hand that is too long for any cards is listed.
func (s *scene) drawLargeHand(c *paint.Canvas) {
	const raise = 1
	sp, fits := spreadOf(len(s.hand), c, raise)
	if !fits {
		s.drawHand(c)
		return
	}
	left, top := (c.Width()-sp.fanWidth())/2, (c.Height()-sp.rows*(sp.height+raise))/2
	for i, card := range s.hand {
		x, y := left+i%sp.perRow*sp.step, top+i/sp.perRow*(sp.height+raise)
		if !s.lit().Has(card) {
			y += raise
		}
		f, shown := s.faces.of(card, uno.NoColour, s.bright(card)), sp.shown(i, len(s.hand))
		f.chosen = s.underCursor(i)
		f.draw(c.Region(x, y, sp.width, sp.height), sp.cardSize, shown)
		c.OnClick(x, y, sp.width, sp.height, func() { s.pick(i) })
		if f.chosen && y+sp.height < c.Height() {
			c.Put(x+shown/2-1, y+sp.height, paint.Default.Bold("▲▲▲"))
		}
	}
}
