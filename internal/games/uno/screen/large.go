package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

// drawLarge has the players round a table, with the log beside it and the hand below.
func (s *scene) drawLarge(c *paint.Canvas) {
	const leastRing = 19 // that tall buttons may leave
	hand, buttons := largestCard(c.Width()/7, (c.Height()-1)*3/8-1).height+2, 1
	if c.Height()-hand-ui.TallButtonHeight >= leastRing {
		buttons = ui.TallButtonHeight
	}
	if s.onlooking() {
		hand = seatHeight(c.Height() * 4 / 5)
	}
	height, storyWidth := c.Height()-hand-buttons, max(26, c.Width()/4)
	width := c.Width() - storyWidth - 2
	s.drawStory(c.Region(width+2, 0, storyWidth, height), s.ownCount(storyWidth))
	s.drawRing(c.Region(0, 0, width, height), max(0, s.view.Seat))

	below := c.Rows(height+buttons, hand)
	switch {
	case s.onlooking():
		s.drawSeat(c.Region(width/4, height, width/2, hand), 0)
		s.drawButtons(c.Rows(height+hand, buttons))
		return
	case len(s.hand) == 0:
		s.drawTriumph(below)
	default:
		s.drawLargeHand(below)
	}
	s.drawButtons(c.Rows(height, buttons))
}

// drawStory is the game's name over a caption and the log.
func (s *scene) drawStory(c *paint.Canvas, caption paint.Text) {
	title := []paint.Text{logo}
	if headline := text.Headline(); c.Height() >= 4*len(headline) && c.Width() >= paint.Width(headline) {
		title = append([]paint.Text{nil}, append(headline, nil)...)
	}
	y := c.CentreBlock(0, title)
	c.Centre(y, caption.Fit(c.Width()))
	c.Put(0, y+1, paint.Rule(c.Width()))
	s.logs[s.view.Seat].draw(c.Rows(y+2, c.Height()-y-2))
}

// drawLargeRevealed shows every hand face up, beside the piles and the log.
func (s *scene) drawLargeRevealed(c *paint.Canvas) {
	side := max(26, c.Width()/4)
	story, piles := c.Region(c.Width()-side, 0, side, c.Height()), largestCard((side-3)/2, c.Height()/3).height+2
	s.drawStory(story.Rows(0, c.Height()-piles), s.say(allHands.In(msg.Dim)))
	s.drawLargePiles(story.Rows(c.Height()-piles, piles))

	hands, columns := c.Region(0, 0, c.Width()-side-1, c.Height()), 1
	if s.view.Seats > 5 {
		columns = 2
	}
	rows := (s.view.Seats + columns - 1) / columns
	for seat := range s.revealed {
		cell := hands.Cell(seat/rows, seat%rows, columns, rows)
		s.drawRevealedHand(cell.Region(0, 0, cell.Width()-1, cell.Height()), seat)
	}
}

func (s *scene) drawRevealedHand(c *paint.Canvas, seat int) {
	c.Put(0, 0, paint.JoinWith("  ", s.nameplate(seat, c.Width()/2), s.countText(seat, true)).Fit(c.Width()))
	c = c.Rows(1, c.Height()-1)
	cards := s.revealed[seat].Hand.List()
	sp, fits := spreadOf(len(cards), c, 0)
	if !fits {
		c.Block(0, 0, c.Paragraph(paint.JoinWith(" ", s.cardChips(cards, "")...)))
		return
	}
	for i, card := range cards {
		place := c.Region(i%sp.perRow*sp.step, i/sp.perRow*sp.height, sp.width, sp.height)
		s.faces.of(card, uno.NoColour, true).draw(place, sp.cardSize, sp.shown(i, len(cards)))
	}
}
