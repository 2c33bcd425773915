package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A cardScene is one person's card. An onlooker sees the board.
type cardScene struct {
	ui.Ordinary
	board
	controls ui.Controls
	viewer   game.Viewer
	news     msg.Message // what came of the last claim, until the next ball
}

func (s *cardScene) Show(f frame) {
	s.view, s.viewer = f.View, f.Viewer
	if len(f.Events) == 0 {
		return
	}
	s.news = msg.Message{}
	if last := f.Events[len(f.Events)-1]; last.Kind == bingo.Claimed {
		s.news = text.Tell(last, f.View, f.Viewer)
	}
}

func (s *cardScene) Status() paint.Text {
	if s.view.Over() {
		return s.controls.Say(text.Ending(s.view, s.viewer))
	}
	return paint.JoinWith(" ", s.controls.Say(s.news).Fit(ui.SceneWidth/2), s.controls.Say(text.KeyPrompt(s.view)))
}

func (s *cardScene) claim() { s.controls.Play("claim") }

func (s *cardScene) Keys() []ui.Key {
	if s.view.Own == nil {
		return nil
	}
	return []ui.Key{ui.Press(msg.New("claim"), s.claim, "space", "enter", "b", "c")}
}

func (s *cardScene) Draw(c *paint.Canvas) {
	v := s.view
	if v.Own == nil {
		s.draw(c)
		return
	}
	roomy := ui.Roomy(c)
	c = withMargins(c)
	c.Put(0, 0, title())
	c.Right(0, c.Say(text.Progress(v).In(msg.Bold)))

	const otherRows = 6 // the title, the earlier calls, two rules, the goal and the button
	ballHeight := 1
	if roomy && v.Kind != cards.Words {
		ballHeight = paint.HeadlineHeight
	}
	rows := c.Height() - otherRows - ballHeight - min(1, len(v.Kind.Headings()))
	card := text.OwnCard(v, ui.LayoutOf(c), max(1, min(rows/v.Shape.Rows, max(2, text.Tall(v.Kind)))))
	if roomy { // The words have had first call on the room.
		ballHeight = min(paint.HeadlineHeight, c.Height()-otherRows-len(card))
	}
	y := 1 + max(0, c.Height()-otherRows-ballHeight-len(card))/2
	s.drawHeadline(c.Rows(y, ballHeight))
	rule := []paint.Text{paint.Rule(paint.Width(card))}
	y = c.CentreBlock(y+ballHeight, slices.Concat(rule, card, rule))
	c.Centre(y, paint.Join(c.Say(text.Goal(v)), paint.Plain(" "), paint.Dim.Text("· "), c.Say(text.ToGo(v.Own).In(msg.Dim))))
	if roomy {
		s.drawCalls(c.Region(c.Width()/6, y+1, c.Width()*2/3, min(2, c.Height()-y-2)))
	} else {
		s.drawCalls(c.Rows(y+1, 1))
	}
	if !v.Over() && !s.viewer.Replay {
		new(ui.ButtonBar).Draw(c, c.Height()-1, []ui.Button{{Label: shout, Colour: paint.Good, Press: s.claim}}, v.Own.Wins())
	}
}

// drawHeadline cheers a winner if there is room, and otherwise shows the last ball.
func (s *cardScene) drawHeadline(c *paint.Canvas) {
	if s.view.Won() {
		if cheer := paint.Largest(c.Language().String(shout), c.Width(), c.Height(), c.ASCII(), paint.Good); cheer != nil {
			c.CentreBlock(0, cheer)
			return
		}
	}
	s.drawBall(c)
}
