package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A cardScene is one person's card. An onlooker sees the board.
type cardScene struct {
	ui.Ordinary
	board
	news   msg.Message // what came of the last claim, or what the caller has changed, until play moves on
	dauber text.Dauber
	// peeking is set while the pattern has the card's place, until play moves on.
	peeking bool
}

func (s *cardScene) Show(f frame) {
	if s.show(f) {
		s.news, s.peeking = msg.Message{}, false
	}
	for _, e := range f.Events {
		switch e.Kind {
		case bingo.Called:
			s.news = msg.Message{}
		case bingo.Claimed, bingo.Checked, bingo.Undone, bingo.Switched:
			s.news = text.Tell(e, f.View, f.Viewer)
		}
	}
}

func (s *cardScene) Status() paint.Text {
	switch {
	case s.view.Over():
		return s.controls.Say(text.Ending(s.view, s.viewer))
	case s.checking():
		return s.controls.Say(text.Verdict(s.view, s.viewer))
	}
	return paint.JoinWith(" ", s.controls.Say(s.news).Fit(ui.SceneWidth-2), s.controls.Say(text.KeyPrompt(s.view)))
}

func (s *cardScene) claim() { s.controls.Play("claim") }

func (s *cardScene) daub(at bingo.Square) {
	s.dauber.At = at
	if square := s.view.Own.Card[at.Row][at.Column]; !s.view.IsGiven(square) {
		s.controls.Play(bingo.DaubMove(square, s.view.Own.IsMarked(square)))
	}
}

func (s *cardScene) Keys() []ui.Key {
	peek := ui.Press(msg.New("pattern"), func() { s.peeking = !s.peeking }, "tab")
	switch {
	case s.view.Own == nil:
		return []ui.Key{ui.Press(msg.New("list calls"), func() { s.listing = !s.listing }, "l")}
	case s.peeking:
		return []ui.Key{ui.Press(msg.New("claim"), s.claim, "space"), ui.Press(msg.New("card"), func() { s.peeking = false }, "esc", "tab", "enter")}
	case !s.view.Daub:
		return []ui.Key{ui.Press(msg.New("claim"), s.claim, "space", "enter", "b", "c"), peek}
	}
	return append([]ui.Key{
		ui.Press(msg.New("claim"), s.claim, "space"),
		ui.Press(msg.New("daub"), func() { s.daub(s.dauber.At) }, "enter"),
		peek,
		{Presses: []string{ui.AnyCharacter}, Label: msg.New("type"), Does: msg.New("a square"), Minor: true, Do: func(string) {
			s.controls.Ask(msg.New("Daub which square?"), s.controls.Play)
		}},
	}, arrows(&s.dauber.At, s.view.Shape)...)
}

func (s *cardScene) Draw(c *paint.Canvas) {
	v := s.view
	if v.Own == nil {
		s.draw(c)
		return
	}
	roomy, scaled := ui.Roomy(c), ui.Scaled(c)
	c = withMargins(c)
	s.drawHeader(c, roomy)
	var dauber *text.Dauber
	if v.Daub && !v.Over() && !s.viewer.Replay {
		s.dauber.Daub, dauber = s.daub, &s.dauber
	}
	if scaled {
		s.drawScaled(c.Rows(1, c.Height()-2), dauber)
	} else {
		s.drawCard(c, roomy, dauber)
	}
	c.Put(0, c.Height()-1, c.Say(text.Holding(v).In(msg.Bold)).Fit(c.Width()/3))
	if !v.Over() && !s.viewer.Replay {
		new(ui.ButtonBar).Draw(c, c.Height()-1, []ui.Button{{Label: shout, Colour: paint.Good, Press: s.claim}}, v.Own.Wins())
	}
}

// progress is the goal, and how near the card is to it.
func (s *cardScene) progress(c *paint.Canvas) paint.Text {
	toGo := c.Say(text.ToGo(s.view.Own).In(msg.Dim))
	return dotted(c.Say(text.GoalAndPrize(s.view)).Fit(c.Width()-toGo.Width()-3), toGo)
}

func (s *cardScene) drawCard(c *paint.Canvas, roomy bool, dauber *text.Dauber) {
	v := s.view
	const otherRows = 6 // the title, the earlier calls, two rules, the goal and the button
	ballHeight := 1
	if roomy && v.Kind != cards.Words {
		ballHeight = paint.HeadlineHeight
	}
	rows := c.Height() - otherRows - ballHeight - min(1, len(v.Kind.Headings()))
	card := text.OwnCard(v, ui.LayoutOf(c), max(1, min(rows/v.Shape.Rows, max(2, text.Tall(v.Kind)))), dauber)
	if s.peeking && !v.Over() {
		card = grid{shape: v.Shape, way: s.pattern.way()}.lines(false)
	}
	if spare := c.Height() - otherRows - len(card); roomy { // The words have had first call on the room.
		ballHeight = min(paint.AccentedHeight, spare)
	} else if text.OnlyClue(v) {
		ballHeight = min(3, spare)
	}
	y := 1 + max(0, c.Height()-otherRows-ballHeight-len(card))/2
	s.drawHeadline(c.Rows(y, ballHeight))
	rule := []paint.Text{paint.Rule(paint.Width(card))}
	s.drawPattern(c, y+ballHeight+1, paint.Width(card))
	y = c.CentreBlock(y+ballHeight, slices.Concat(rule, card, rule))
	c.Centre(y, s.progress(c))
	if roomy {
		s.drawCalls(c.Region(c.Width()/6, y+1, c.Width()*2/3, min(2, c.Height()-y-2)))
	} else {
		s.drawCalls(c.Rows(y+1, 1))
	}
}

// drawPattern puts a pattern that needs a picture beside the card, if there is room.
func (s *cardScene) drawPattern(c *paint.Canvas, y, cardWidth int) {
	picture, margin := s.pattern.picture(), (c.Width()-cardWidth)/2
	if !s.peeking && !slices.Contains(text.Usual, s.view.Pattern) && paint.Width(picture) < margin {
		c.Block((margin-paint.Width(picture))/2, y, picture)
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
