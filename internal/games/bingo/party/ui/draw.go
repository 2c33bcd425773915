package ui

import (
	"fmt"
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/prose"
)

func (s *scene) Draw(c *paint.Canvas) {
	roomy := front.Roomy(c)
	c = c.Region(1, 0, c.Width()-2, c.Height())
	progress := paint.Default.Bold(prose.Capital(position{s.view}.progress()))
	x := c.Put(0, 0, title())
	c.Put(x+1, 0, paint.Default.Bold(s.view.Title).Fit(c.Width()-x-progress.Width()-2))
	c.Right(0, progress)

	body := c.Rows(1, c.Height()-2)
	switch {
	case s.view.Check != nil:
		s.drawCheck(body, roomy)
	case s.listing:
		s.drawCalls(body.Rows(1, body.Height()-1))
	case roomy:
		s.drawRoomy(body)
	default:
		s.drawCompact(body)
	}
	if !s.replay && !s.view.Over() {
		s.bar.Draw(c, c.Height()-1, s.buttons(), true)
	}
}

// drawCheck frames the card, under its verdict in type for the back of the room.
func (s *scene) drawCheck(c *paint.Canvas, roomy bool) {
	tall := 1
	if roomy {
		tall = 2
	}
	card := cardLines(s.view, c.Width(), tall)
	rule := paint.Rule(paint.Width(card))
	lines := slices.Concat([]paint.Text{paint.Default.Bold(fmt.Sprint("Card ", s.view.Check.Number)), rule}, card, []paint.Text{rule})
	word, ink := "NOT YET", paint.Orange
	if len(s.view.Check.Earlier) > 0 {
		word = "LATER"
	} else if s.view.Check.Wins() {
		word, ink = "BINGO!", paint.Good
	}
	large := paint.Largest(word, c.Width(), min(paint.HeadlineHeight, c.Height()-len(lines)-1), c.ASCII(), ink)
	y := c.CentreBlock((c.Height()-len(lines)-len(large))/2, large)
	c.CentreBlock(y+min(1, len(large)), lines)
}

func (s *scene) drawRoomy(c *paint.Canvas) {
	const footHeight, patternWidth, numberWidth = 6, 22, 30
	top, foot := c.Rows(1, c.Height()-footHeight-1), c.Rows(c.Height()-footHeight, footHeight)
	if kind := s.view.Kind; kind == cards.Ball75 || kind == cards.Ball90 {
		s.drawBall(top.Region(0, 0, numberWidth, top.Height()))
		s.drawBoard(top.Region(numberWidth, 0, top.Width()-numberWidth, top.Height()))
	} else {
		s.drawBall(top.Rows(0, paint.HeadlineHeight))
		s.drawBoard(top.Rows(paint.HeadlineHeight+1, top.Height()))
	}
	foot.Put(1, 0, s.playingFor())
	foot.Block(1, 1, patternLines(s.view))
	s.drawCalls(foot.Region(patternWidth, 1, foot.Width()-patternWidth, footHeight-2))
}

func (s *scene) drawCompact(c *paint.Canvas) {
	ballHeight := 1
	if s.view.Kind == cards.Words || s.view.Kind == cards.Faery {
		ballHeight = 3
	}
	s.drawBall(c.Rows(0, ballHeight))
	// There is no room for both, so a pattern has the board's place until the next call.
	if middle := c.Rows(ballHeight, c.Height()-ballHeight-1); s.newPattern && s.ballsLeft() {
		middle.CentreBlock((middle.Height()-s.view.Shape.Rows)/2, patternLines(s.view))
	} else {
		s.drawBoard(middle)
	}
	x := c.Put(0, c.Height()-1, s.playingFor())
	s.drawCalls(c.Region(x+2, c.Height()-1, c.Width()-x-2, 1))
}

func (s *scene) playingFor() paint.Text { return paint.Good.Bold("For " + patternName(s.view.Pattern)) }

// drawBall shows the last call in the largest type that fits.
func (s *scene) drawBall(c *paint.Canvas) {
	ball, text := "", paint.Dim.Text("Eyes down!")
	if s.withheld {
		text = paint.Accent.Bold(s.view.Clue)
	} else if n := len(s.view.Called); n > 0 {
		ball = s.view.Called[n-1]
		text = paint.Yellow.Bold(spoken(s.view.Kind, ball))
	}
	lines := c.Paragraph(text)
	if large := paint.Largest(strings.ToUpper(ball), c.Width(), c.Height(), c.ASCII(), paint.Yellow); large != nil {
		lines = large
		if letter := letterOf(s.view.Kind, ball); letter != "" && len(lines) < c.Height() {
			lines = append(lines, paint.Accent.Chip("   "+letter+"   "))
		}
	}
	c.CentreEach((c.Height()-len(lines))/2, lines)
}

// drawBoard lights the balls that have come. If a list's words do not all fit, it keeps to those.
func (s *scene) drawBoard(c *paint.Canvas) {
	shown, all := s.shown(), true
	mark := func(ball, label string) paint.Text {
		switch i := slices.Index(shown, ball); {
		case i >= 0 && i == len(s.view.Called)-1:
			return paint.Yellow.Chip(label)
		case i >= 0:
			return paint.Good.Chip(label)
		case all:
			return paint.Faint.Text(label)
		}
		return nil
	}
	lines := boardLines(s.view, c.Width(), mark)
	if len(lines) > c.Height() {
		all = false
		lines = boardLines(s.view, c.Width(), mark)
	}
	if last := c.Height() - 1; len(lines) > c.Height() {
		lines = append(lines[:last], paint.Dim.Text("… Press l to list every call."))
	}
	spacing := 1
	if 2*len(lines)-1 <= c.Height() && s.view.Kind != cards.Words {
		spacing = 2
	}
	x, y := (c.Width()-paint.Width(lines))/2, (c.Height()-spacing*(len(lines)-1))/2
	for i, line := range lines {
		c.Put(x, y+i*spacing, line)
	}
}

// drawCalls lists the calls in order, the latest first.
func (s *scene) drawCalls(c *paint.Canvas) {
	var calls []paint.Text
	for _, ball := range slices.Backward(s.shown()) {
		calls = append(calls, paint.Style{Whole: true}.Text(ball))
	}
	if len(calls) == 0 {
		return
	}
	text := paint.JoinWith(", ", calls...)
	if c.Height() > 1 {
		text = paint.Join(paint.Dim.Text("Latest first: "), text)
	}
	c.Block(0, 0, c.Paragraph(text))
}
