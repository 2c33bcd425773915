package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

var allHands = msg.New("All hands shown")

// drawRevealed shows every hand, face up. If they do not all fit, it follows the turn.
func (s *scene) drawRevealed(c *paint.Canvas) {
	c.Put(0, 0, logo)
	c.Right(0, s.say(allHands.In(msg.Dim)))

	const tableTop = 2
	y := tableTop + pileHeight + 1
	hands, focus := s.handLines(c.Width(), " ", s.view.Seats <= 4)
	if c.Width() >= leastTableWidth && y+len(hands) <= c.Height() {
		s.drawPiles(c.Region(0, tableTop, logLeft, pileHeight))
		s.logs[s.view.Seat].draw(c.Region(s.storyLeft(), tableTop, c.Width()-s.storyLeft(), pileHeight))
	} else {
		y = tableTop
		s.drawPilesInALine(c.Rows(1, 1))
		hands, focus = s.handLines(c.Width(), "", false)
	}
	first := paint.Scroll(len(hands), focus, c.Height()-y)
	c.Block(0, y, hands[first:min(len(hands), first+c.Height()-y)])
}

// handLines lists each seat's cards, and says on which line the seat to act begins.
func (s *scene) handLines(width int, margin string, spaced bool) (lines []paint.Text, focus int) {
	const nameWidth = 11
	for seat, view := range s.revealed {
		if seat == s.view.Turn {
			focus = len(lines)
		}
		cards := s.cardChips(view.Hand.List(), margin)
		if view.Places[seat] > 0 {
			cards = append([]paint.Text{s.countText(seat, false)}, cards...)
		}
		name := s.seatName(seat, nameWidth-1).Pad(nameWidth)
		lines = append(lines, paint.Beside([]paint.Text{name}, 0, paint.Flow(cards, " ", width-nameWidth))...)
		if spaced {
			lines = append(lines, nil)
		}
	}
	return lines, focus
}

func (s *scene) cardChips(cards []uno.Card, margin string) (chips []paint.Text) {
	for _, card := range cards {
		chips = append(chips, text.Ink(card.Colour()).Chip(margin+s.faces.shortName(card)+margin))
	}
	return chips
}
