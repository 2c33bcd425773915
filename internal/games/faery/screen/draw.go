package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

func (s *scene) Draw(c *paint.Canvas) {
	margin := 1
	if ui.Roomy(c) {
		margin = 2
	}
	page := c.Region(margin, 0, c.Width()-2*margin, c.Height())
	page.Put(0, 0, c.Say(title()))
	page.Right(0, c.Say(msg.New("Ball {number} of {balls}").Int("number", len(s.view.Rolls)).Int("balls", faery.Rolls).In(msg.Dim)))

	body := page.Rows(1, page.Height()-1)
	switch {
	case s.view.Over() && ui.Scaled(c):
		s.drawScaledPrize(body)
		return
	case s.view.Over():
		s.drawPrize(body)
		return
	case ui.Scaled(c):
		s.drawScaled(body)
		return
	case ui.Roomy(c):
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
	board := text.Grid{Padding: 2, Framed: true, Ruled: true, Sparkle: s.sparkle()}.Lines(s.view)
	y := c.Block(0, 1, board)
	side := c.Region(paint.Width(board)+1, 1, c.Width()-paint.Width(board)-1, len(board))
	side.OnClick(0, 0, side.Width(), side.Height(), s.roll)

	below := c.Rows(y, c.Height()-y-2)
	if last, rolled := s.view.LastRoll(); rolled {
		s.drawRoll(side, last)
		below.Centre(0, s.earlierBalls(below))
		below.Centre(2, s.standing(c))
	} else {
		side.CentreBlock(1, s.picture)
		below.CentreEach(1, s.greeting.Wrap(below.Width()))
	}
	s.drawPrizeLadder(below.Rows(below.Height()-3, 3), 4)
}

// drawRoll brings the ball in from the right, and then shows its faery beside it.
func (s *scene) drawRoll(c *paint.Canvas, roll faery.Roll) {
	ball := ballLines(roll.Ball, c.ASCII())
	c.Block(s.stillToRoll(c.Width()-paint.Width(ball)), 1, ball)
	if s.frame >= rollingFrames-1 {
		c.Block(paint.Width(ball)+1, 1, s.picture)
		c.Centre(7, c.Say(portraits[roll.Ball.Faery].caption.In(msg.Dim)))
	}
	c.Centre(8, c.Say(text.RollResult(roll.Ball, roll.Hit)))
}

// stillToRoll is how much of a distance the ball has left. It slows as it comes.
func (s *scene) stillToRoll(distance int) int {
	toGo := max(0, rollingFrames-1-s.frame)
	return toGo * toGo * distance / ((rollingFrames - 1) * (rollingFrames - 1))
}

func (s *scene) standing(c *paint.Canvas) paint.Text {
	return paint.JoinWith(" ", c.Say(s.freed()), paint.Join(paint.Dim.Text("· "), c.Say(text.Goal(s.view).In(msg.Dim))))
}

func (s *scene) freed() msg.Message {
	return msg.New("Freed {freed} of {cells}").Int("freed", s.view.Board.Cleared()).Int("cells", faery.Cells).In(msg.Bold)
}

// drawPrizeLadder shows how far the player has come towards each prize.
func (s *scene) drawPrizeLadder(c *paint.Canvas, perCell int) {
	const gap = 3
	stretch := perCell*faery.CellsPerPrize + gap
	cleared := s.view.Board.Cleared()
	left := (c.Width() - faery.TopPrize*stretch) / 2
	c.Put(left, 0, progress(cleared, perCell, gap))
	for tier := 1; tier <= faery.TopPrize; tier++ {
		x, prize, tone := left+(tier-1)*stretch, text.PrizeFor(tier), msg.Dim
		if tier == faery.Prize(cleared) {
			tone = prize.Art.Ink.Tone() | msg.Bold
		}
		c.Put(x, 1, c.Say(msg.New("{range} {prize}").With("range", text.PrizeRange(tier)).With("prize", prize.Label).In(tone)))
		c.Put(x, 2, c.Say(msg.New("{chance} to end here").With("chance", text.Percent(s.chances[tier])).In(msg.Dim)))
	}
}

func (s *scene) chancesInBrief() msg.Message {
	return msg.New("Wand {wand} · Dragon {dragon} · Castle {castle}").
		With("wand", text.Percent(s.chances[1])).With("dragon", text.Percent(s.chances[2])).With("castle", text.Percent(s.chances[3]))
}

// earlierBalls lists as many as fit, the latest first.
func (s *scene) earlierBalls(c *paint.Canvas) paint.Text {
	var line paint.Text
	joint, room := paint.Join(c.Say(msg.New("Before:").In(msg.Dim)), paint.Dim.Text(" ")), c.Width()
	for _, roll := range slices.Backward(s.view.Rolls[:len(s.view.Rolls)-1]) {
		ball := paint.Dim.Text(roll.Ball.String())
		if roll.Hit {
			ball = paint.Join(c.Say(text.Ball(roll.Ball)), paint.Yellow.Text("✦"))
		}
		if room -= joint.Width() + ball.Width(); room < 0 {
			break
		}
		line, joint = append(append(line, joint...), ball...), paint.Dim.Text(", ")
	}
	return line
}

func (s *scene) drawCompact(c *paint.Canvas) {
	last, rolled := s.view.LastRoll()
	board := text.Grid{Padding: 1, Framed: true, Sparkle: s.sparkle()}.Lines(s.view)
	if !rolled && len(board)+len(s.greeting.Wrap(c.Width()))+1 > c.Height() {
		board = text.Grid{Padding: 1}.Lines(s.view)
	}
	y := c.CentreBlock(0, board)
	below := c.Rows(y, c.Height()-y-1)
	if !rolled {
		below.CentreEach(0, below.Paragraph(s.greeting))
		return
	}
	y = (below.Height() - 4) / 2
	ball := text.ColumnColour(last.Ball.Column).Chip(" " + last.Ball.String() + " ")
	below.Centre(y, paint.JoinWith(" ", ball, c.Say(text.RollResult(last.Ball, last.Hit))))
	below.Centre(y+1, s.earlierBalls(below))
	below.Centre(y+2, paint.JoinWith(" ", c.Say(s.freed()), progress(s.view.Board.Cleared(), 1, 1)))
	below.Centre(y+3, c.Say(s.chancesInBrief().In(msg.Dim)))
}

// drawPrize shows the prize, with the final board under it if there is room.
func (s *scene) drawPrize(c *paint.Canvas) {
	var art []paint.Text
	if tier := faery.Prize(s.view.Board.Cleared()); tier > 0 {
		art = text.PrizeFor(tier).Fitted(c.Width(), c.Height())
	} else {
		art = dancer() // Nobody leaves without a picture.
	}
	board := text.Grid{Padding: 1}.Lines(s.view)
	if len(art)+1+len(board) > c.Height() {
		c.CentreBlock((c.Height()-len(art))/2, art)
		return
	}
	y := c.CentreBlock((c.Height()-len(art)-len(board))/2, art)
	c.CentreBlock(y+1, board)
}
