package ui

import (
	"fmt"
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

func (s *scene) Draw(c *paint.Canvas) {
	margin := 1
	if front.Roomy(c) {
		margin = 2
	}
	page := c.Region(margin, 0, c.Width()-2*margin, c.Height())
	page.Put(0, 0, title())
	page.Right(0, paint.Dim.Text(fmt.Sprintf("Ball %d of %d", len(s.view.Rolls), faery.Rolls)))

	body := page.Rows(1, page.Height()-1)
	switch {
	case s.view.Over():
		s.drawPrize(body)
		return
	case front.Roomy(c):
		body = body.Rows(0, body.Height()-1)
		s.drawRoomy(body)
	default:
		s.drawCompact(body)
	}
	if !s.replay {
		s.bar.Draw(body, body.Height()-1, s.buttons(), true)
	}
}

func (s *scene) drawRoomy(c *paint.Canvas) {
	board := grid{padding: 2, framed: true, ruled: true, sparkle: s.sparkle()}.lines(s.view)
	y := c.Block(0, 1, board)
	side := c.Region(paint.Width(board)+1, 1, c.Width()-paint.Width(board)-1, len(board))
	side.OnClick(0, 0, side.Width(), side.Height(), s.roll)

	below := c.Rows(y, c.Height()-y-2)
	if last, rolled := s.view.LastRoll(); rolled {
		s.drawRoll(side, last)
		below.Centre(0, s.earlierBalls(below.Width()))
		below.Centre(2, paint.Format("{} {}", s.freed(), paint.Dim.Text("· "+goal(s.view))))
	} else {
		side.CentreBlock(1, emblem())
		below.CentreEach(1, s.greeting.Wrap(below.Width()))
	}
	s.drawPrizeLadder(below.Rows(below.Height()-3, 3))
}

// drawRoll brings the ball in from the right, and then shows its faery beside it.
func (s *scene) drawRoll(c *paint.Canvas, roll faery.Roll) {
	ball := ballLines(roll.Ball, c.ASCII())
	toGo := max(0, rollingFrames-1-s.frame)
	x := toGo * toGo * (c.Width() - paint.Width(ball)) / ((rollingFrames - 1) * (rollingFrames - 1))
	c.Block(x, 1, ball)
	if toGo == 0 {
		look := lookOf(roll.Ball.Faery)
		c.Block(paint.Width(ball)+1, 1, look.lines(roll.Hit))
		c.Centre(7, paint.Dim.Text("the faery of "+look.of))
	}
	c.Centre(8, rollResult(roll.Ball, roll.Hit))
}

func (s *scene) freed() paint.Text {
	return paint.Default.Bold(fmt.Sprintf("Freed %d of %d", s.view.Board.Cleared(), faery.Cells))
}

// drawPrizeLadder shows how far the player has come towards each prize.
func (s *scene) drawPrizeLadder(c *paint.Canvas) {
	const perCell = 4
	const gap = 3
	const stretch = perCell*faery.CellsPerPrize + gap
	cleared := s.view.Board.Cleared()
	left := (c.Width() - faery.TopPrize*stretch) / 2
	c.Put(left, 0, progress(cleared, perCell, gap))
	for tier := 1; tier <= faery.TopPrize; tier++ {
		x, label := left+(tier-1)*stretch, prizeRange(tier)+" "+shortPrizeName(tier)
		name := paint.Dim.Text(label)
		if tier == faery.Prize(cleared) {
			name = prizeFor(tier).art.Ink.Bold(label)
		}
		c.Put(x, 1, name)
		c.Put(x, 2, paint.Dim.Text(percent(s.odds.Prizes()[tier])+" to end here"))
	}
}

func (s *scene) chancesInBrief() string {
	chances := s.odds.Prizes()
	return fmt.Sprintf("Wand %s · Dragon %s · Castle %s", percent(chances[1]), percent(chances[2]), percent(chances[3]))
}

// earlierBalls lists as many as fit, the latest first.
func (s *scene) earlierBalls(width int) paint.Text {
	var line paint.Text
	for _, roll := range slices.Backward(s.view.Rolls[:len(s.view.Rolls)-1]) {
		ball, joint := paint.Dim.Text(roll.Ball.String()), ", "
		if roll.Hit {
			ball = paint.Join(ballText(roll.Ball), paint.Yellow.Text("✦"))
		}
		if line == nil {
			joint = "Before: "
		}
		longer := paint.Join(line, paint.Dim.Text(joint), ball)
		if longer.Width() > width {
			break
		}
		line = longer
	}
	return line
}

func (s *scene) drawCompact(c *paint.Canvas) {
	last, rolled := s.view.LastRoll()
	greeting := s.greeting.Wrap(c.Width())
	board := grid{padding: 1, framed: true, sparkle: s.sparkle()}.lines(s.view)
	if !rolled && len(board)+len(greeting)+1 > c.Height() {
		board = grid{padding: 1}.lines(s.view)
	}
	y := c.CentreBlock(0, board)
	below := c.Rows(y, c.Height()-y-1)
	if !rolled {
		below.CentreEach(0, below.Paragraph(s.greeting))
		return
	}
	y = (below.Height() - 4) / 2
	below.Centre(y, paint.Format("{} {}", columnColour(last.Ball.Column).Chip(" "+last.Ball.String()+" "), rollResult(last.Ball, last.Hit)))
	below.Centre(y+1, s.earlierBalls(below.Width()))
	below.Centre(y+2, paint.Format("{} {}", s.freed(), progress(s.view.Board.Cleared(), 1, 1)))
	below.Centre(y+3, paint.Dim.Text(s.chancesInBrief()))
}

// drawPrize shows the prize, with the final board under it if there is room.
func (s *scene) drawPrize(c *paint.Canvas) {
	art := prizeFor(faery.Prize(s.view.Board.Cleared())).fitted(c.Width(), c.Height())
	board := grid{padding: 1}.lines(s.view)
	if len(art)+1+len(board) > c.Height() {
		c.CentreBlock((c.Height()-len(art))/2, art)
		return
	}
	y := c.CentreBlock((c.Height()-len(art)-len(board))/2, art)
	c.CentreBlock(y+1, board)
}
