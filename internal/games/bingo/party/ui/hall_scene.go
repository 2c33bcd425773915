package ui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/party"
	"parlour/internal/prose"
)

// hallScene is one person's card in full screen. An onlooker sees the caller's screen.
type hallScene struct {
	controls front.Controls
	hallPosition
	claims paint.Text // what came of the last claim, until the next ball
}

func (s *hallScene) Show(view party.HallView, frame front.Frame) {
	s.hallPosition = hallPosition{view, frame.Audience}
	for _, report := range frame.Reports {
		if s.claims = nil; party.EventKind(report.Type) == party.Claimed {
			s.claims = report.Text
		}
	}
}

func (s *hallScene) Status() paint.Text {
	if s.Over() {
		return hallVerdict(s.Winners, len(s.Called), s.to)
	}
	return paint.JoinWith(" ", s.claims.Fit(front.SceneWidth/2), s.advice("Press space"))
}

func (s *hallScene) claim() { s.controls.Play("claim") }

func (s *hallScene) Keys() []front.Key {
	if s.Check == nil {
		return nil
	}
	return []front.Key{front.Press("claim", s.claim, "space", "enter", "b", "c")}
}

func (s *hallScene) Draw(c *paint.Canvas) {
	caller := &scene{view: s.View, replay: true}
	if s.Check == nil {
		caller.Draw(c)
		return
	}
	roomy := front.Roomy(c)
	c = c.Region(1, 0, c.Width()-2, c.Height())
	c.Put(0, 0, title())
	c.Right(0, paint.Default.Bold(prose.Capital(position{s.View}.progress())))

	const otherRows = 6 // the title, the earlier calls, two rules, the goal and the button
	ballHeight := 1
	if roomy && s.Kind != cards.Words {
		ballHeight = paint.HeadlineHeight
	}
	rows := c.Height() - otherRows - ballHeight - min(1, len(s.Kind.Headings()))
	card := cardLines(s.unchecked(), c.Width(), max(1, min(rows/s.Shape.Rows, max(2, plainTall(s.Kind)))))
	rule := paint.Rule(paint.Width(card))
	if roomy { // The words have had first call on the room.
		ballHeight = min(paint.HeadlineHeight, c.Height()-otherRows-len(card))
	}
	y := 1 + max(0, c.Height()-otherRows-ballHeight-len(card))/2
	if cheer := paint.Largest("BINGO!", c.Width(), ballHeight, c.ASCII(), paint.Good); s.won() && cheer != nil {
		c.CentreBlock(y, cheer)
	} else {
		caller.drawBall(c.Rows(y, ballHeight))
	}
	y = c.CentreBlock(y+ballHeight, append(append([]paint.Text{rule}, card...), rule))
	c.Centre(y, paint.Format("{} {}", caller.playingFor(), paint.Dim.Text("· "+s.toGo())))
	if roomy {
		caller.drawCalls(c.Region(c.Width()/6, y+1, c.Width()*2/3, min(2, c.Height()-y-2)))
	} else {
		caller.drawCalls(c.Rows(y+1, 1))
	}
	if !s.Over() && !s.to.Replay {
		(&front.ButtonBar{}).Draw(c, c.Height()-1, []front.Button{{Label: "BINGO!", Colour: paint.Good, Press: s.claim}}, s.Check.Wins())
	}
}
