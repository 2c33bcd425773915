package ui

import (
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/prose"
)

// The layout with drawn piles.
const (
	leastTableWidth = 60
	pilesTop        = 5
	logLeft         = 33
)

func (s *scene) Draw(c *paint.Canvas) {
	switch {
	case s.showsSheet():
		s.drawSheet(c.Region(c.Width()/20, 0, c.Width()-c.Width()/20*2, c.Height()))
	case s.revealed != nil:
		s.drawRevealed(c.Region(1, 0, c.Width()-2, c.Height()))
	case c.Width() >= leastTableWidth && c.Height() >= pilesTop+pileHeight+1+smallFanHeight:
		s.drawRoomy(c.Region(2, 0, c.Width()-4, c.Height()))
	default:
		s.drawCompact(c.Region(1, 0, c.Width()-2, c.Height()))
	}
}

func (s *scene) drawRoomy(c *paint.Canvas) {
	c.Put(0, 0, paint.Tiles("UNO!", fourInks()...))
	own := s.ownCount(c.Width() / 2)
	c.Right(0, own)

	logTop := 1
	if opponents := others(&s.view.View); len(opponents) == 1 {
		s.drawRival(c.Region(0, 2, logLeft-1, 2), opponents[0])
	} else {
		lines := s.opponentLines(c.Width(), true)
		if caption := paint.Faint.Text("  Next to play, in order:"); len(lines) == 1 {
			lines = append([]paint.Text{caption}, lines...)
		} else {
			c.Put(13, 0, caption.Fit(c.Width()-13-own.Width()-1))
		}
		logTop = min(c.Block(0, 2, lines)+1, pilesTop)
	}
	s.drawPiles(c.Region(0, pilesTop, logLeft, pileHeight))

	story := c.Region(logLeft, logTop, c.Width()-logLeft, pilesTop+pileHeight-logTop)
	if log := s.logs[s.view.Seat]; log.started {
		log.draw(story)
	} else {
		title := headline()
		if story.Height() < len(title)+2 || story.Width() < paint.Width(title) {
			title = paint.SmallHeadline("UNO!", fourInks()...)
			if c.ASCII() {
				title = nil
			}
		}
		y := story.Block(0, max(0, story.Height()-len(title)-3), title)
		log.draw(story.Rows(y, story.Height()-y))
	}

	const below = pilesTop + pileHeight
	handHeight := min(fanHeight, c.Height()-below-1)
	s.drawButtons(c.Rows(below+(c.Height()-below-handHeight)/2, 1))
	s.drawHand(c.Rows(c.Height()-handHeight, handHeight))
}

// drawButtons gives their row to the winner's name, once somebody else has won.
func (s *scene) drawButtons(c *paint.Canvas) {
	if winners := s.view.Winners; len(winners) == 1 && winners[0] != s.view.Seat {
		c.Centre(0, starred(s.to.Name(winners[0])+" wins", c.Width()))
	}
	s.bar.Draw(c, 0, buttonsOf(s.choices()), s.onButtons)
}

func starred(words string, width int) paint.Text {
	return paint.Format("{} {} {}", paint.Yellow.Text("★"), paint.Yellow.Chip(" "+words+" ").Fit(width-4), paint.Yellow.Text("★"))
}

func (s *scene) ownCount(width int) paint.Text {
	if s.view.Target > 0 {
		return s.standing(width)
	} else if s.onlooking() {
		return paint.Dim.Text("Watching")
	}
	return paint.Format("{} {}", s.to.Does(s.view.Seat, "have", "has").Fit(20), cardCount(len(s.hand))).In(paint.Dim).Fit(width)
}

// drawRival shows a lone opponent's name over the backs of their cards.
func (s *scene) drawRival(c *paint.Canvas, seat int) {
	count := int(s.view.Counts[seat])
	c.Put(0, 0, paint.Format("{}  {}", s.seatName(seat, 16), s.countText(seat, true)))
	back := "██ "
	if 3*count > c.Width()-2 {
		back = "█ "
	}
	c.Put(2, 1, backs(count, back, (c.Width()-2)/2))
}

func backs(count int, back string, most int) paint.Text {
	if count > most {
		return paint.Join(backs(most-1, back, most), paint.Dim.Text("+"))
	}
	return paint.Night.Text(strings.Repeat(back, count))
}

// countText makes a last card hard to miss, unless its player has yet to call it.
func (s *scene) countText(seat int, inFull bool) paint.Text {
	count := int(s.view.Counts[seat])
	last := count == 1 && !s.view.Exposed.Has(seat)
	switch {
	case last && inFull:
		return paint.Format("1 card {}", paint.Yellow.Chip(" UNO! "))
	case last:
		return paint.Yellow.Chip("1!")
	case inFull:
		return cardCount(count)
	}
	return paint.Default.Bold(strconv.Itoa(count))
}

// seatName points at the player whose turn it is.
func (s *scene) seatName(seat, width int) paint.Text { return s.pointedName(seat, " ", width) }

// shortSeatName keeps the pointer against its name, where names are close together.
func (s *scene) shortSeatName(seat int) paint.Text { return s.pointedName(seat, "", 9) }

func (s *scene) pointedName(seat int, gap string, width int) paint.Text {
	name := gap + s.shortLabel(seat, width-1-len(gap))
	if seat == s.view.Turn && !s.view.Over() {
		return paint.Yellow.Bold("▸" + name)
	}
	return paint.Default.Bold(" " + name)
}

// opponentLines lists the other players in the order of play.
func (s *scene) opponentLines(width int, roomy bool) []paint.Text {
	var seats []paint.Text
	opponents, nameWidth := others(&s.view.View), 10
	inThrees := len(opponents) <= 6 && width >= 72
	for _, seat := range opponents {
		if inThrees {
			nameWidth = max(nameWidth, s.seatName(seat, 15).Width())
		}
	}
	for _, seat := range opponents {
		count := int(s.view.Counts[seat])
		text := paint.Format("{} {}", s.seatName(seat, nameWidth).Pad(nameWidth), s.countText(seat, false).Pad(2))
		switch {
		case !roomy:
			text = paint.Format("{} {}", s.shortSeatName(seat), s.countText(seat, s.view.Seats == 2))
		case inThrees:
			text = paint.Format("{} {}", text, backs(count, "▮", 20-nameWidth)).Pad(width / 3)
		default:
			text = text.Pad(14)
		}
		seats = append(seats, text)
	}
	if !roomy && len(seats) > 1 {
		seats[0] = paint.Join(paint.Faint.Text("Next:"), seats[0])
	}
	if roomy {
		return paint.Flow(seats, "", width)
	}
	return paint.Flow(seats, " ", width)
}

func (s *scene) drawFromPile() {
	if s.held == uno.NoCard && !s.offering {
		s.play(uno.Move{Action: uno.Draw})
	}
}

func (s *scene) drawPiles(c *paint.Canvas) {
	c.Block(0, 0, drawPileLines(s.view.DrawPile))
	c.OnClick(0, 0, pileWidth, pileHeight, s.drawFromPile)
	c.Block(pileWidth+2, 0, faceOf(s.view.Top, s.view.Colour, true).lines(pileWidth, pileHeight))
	c.Put(2*pileWidth+3, (pileHeight-1)/2, s.colourInPlay())
}

func (s *scene) drawPilesInALine(c *paint.Canvas) {
	x := c.Button(0, 0, paint.Night.Chip(" Pile "+strconv.Itoa(s.view.DrawPile)+" "), s.drawFromPile)
	top := inkOf(s.view.Colour).Chip(" " + shortName(s.view.Top) + " ")
	c.Put(x+2, 0, paint.Format("Top {} {}", top, s.colourInPlay()))
}

func (s *scene) colourInPlay() paint.Text {
	return inkOf(s.view.Colour).Bold(prose.Capital(s.view.Colour.Name()))
}

// drawCompact gives the hand the rows it needs, and the log what is left.
func (s *scene) drawCompact(c *paint.Canvas) {
	c.Put(0, 0, paint.Tiles("UNO!", fourInks()...))
	c.Right(0, s.ownCount(c.Width()-13))
	y := c.Block(0, 1, s.opponentLines(c.Width(), false))

	s.drawPilesInALine(c.Rows(y, 1))
	y++

	const leastLog = 3
	room := c.Height() - y - 1
	handHeight := min(max(1, len(s.chipRows(c.Width(), ""))), room-1)
	for _, height := range []int{smallFanHeight, fanHeight} {
		if room-leastLog >= height && fanStep(len(s.hand), c.Width()) > 0 && !s.onlooking() {
			handHeight = height
		}
	}
	s.logs[s.view.Seat].draw(c.Rows(y, room-handHeight))
	s.drawButtons(c.Rows(c.Height()-handHeight-1, 1))
	s.drawHand(c.Rows(c.Height()-handHeight, handHeight))
}

// drawTriumph fills the place of a hand that has been played out.
func (s *scene) drawTriumph(c *paint.Canvas) {
	words := "YOU WIN!"
	if !s.to.IsYou(s.view.Seat) {
		words = "UNO!"
	}
	if large := paint.Headline(words, fourInks()...); paint.Width(large) <= c.Width() && len(large) <= c.Height() {
		c.CentreBlock((c.Height()-len(large))/2, large)
	} else {
		c.Centre(c.Height()/2, paint.Tiles(words, fourInks()...))
	}
}
