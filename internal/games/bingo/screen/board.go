package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A board is the calls as the whole room sees them.
type board struct {
	view       bingo.View
	withheld   bool // the last word is kept back, and its clue is on show
	listing    bool // every call is on show, in place of the balls
	newPattern bool // nothing has been called since the pattern was chosen
}

// shown is the calls that the room may see.
func (b *board) shown() []string {
	if b.withheld {
		return b.view.Called[:len(b.view.Called)-1]
	}
	return b.view.Called
}

func (b *board) ballsLeft() bool { return len(b.view.Called) < len(b.view.Board) }

// draw leaves the last row free for buttons.
func (b *board) draw(c *paint.Canvas) {
	roomy := ui.Roomy(c)
	c = withMargins(c)
	progress := c.Say(text.Progress(b.view).In(msg.Bold))
	x := c.Put(0, 0, title())
	c.Put(x+1, 0, paint.Default.Bold(b.view.Title).Fit(c.Width()-x-progress.Width()-2))
	c.Right(0, progress)

	body := c.Rows(1, c.Height()-2)
	switch {
	case b.view.Check != nil:
		b.drawCheck(body, roomy)
	case b.listing:
		b.drawCalls(body.Rows(1, body.Height()-1))
	case roomy:
		b.drawRoomy(body)
	default:
		b.drawCompact(body)
	}
}

// drawCheck frames the card, under its verdict in type for the back of the room.
func (b *board) drawCheck(c *paint.Canvas, roomy bool) {
	tall := 1
	if roomy {
		tall = 2
	}
	card := text.CheckedCard(b.view, ui.LayoutOf(c), tall)
	rule := paint.Rule(paint.Width(card))
	name := c.Say(msg.New("Card {number}").Int("number", b.view.Check.Number).In(msg.Bold))
	lines := slices.Concat([]paint.Text{name, rule}, card, []paint.Text{rule})
	word, ink := msg.New("NOT YET"), paint.Orange
	if len(b.view.Check.Earlier) > 0 {
		word = msg.New("LATER")
	} else if b.view.Check.Wins() {
		word, ink = shout, paint.Good
	}
	large := paint.Largest(c.Language().String(word), c.Width(), min(paint.HeadlineHeight, c.Height()-len(lines)-1), c.ASCII(), ink)
	y := c.CentreBlock((c.Height()-len(lines)-len(large))/2, large)
	c.CentreBlock(y+min(1, len(large)), lines)
}

func (b *board) drawRoomy(c *paint.Canvas) {
	const footHeight, patternWidth, numberWidth = 6, 22, 30
	top, foot := c.Rows(1, c.Height()-footHeight-1), c.Rows(c.Height()-footHeight, footHeight)
	if kind := b.view.Kind; kind == cards.Ball75 || kind == cards.Ball90 {
		b.drawBall(top.Region(0, 0, numberWidth, top.Height()))
		b.drawBoard(top.Region(numberWidth, 0, top.Width()-numberWidth, top.Height()))
	} else {
		b.drawBall(top.Rows(0, paint.HeadlineHeight))
		b.drawBoard(top.Rows(paint.HeadlineHeight+1, top.Height()))
	}
	foot.Put(1, 0, c.Say(text.Goal(b.view)))
	foot.Block(1, 1, text.Pattern(b.view))
	b.drawCalls(foot.Region(patternWidth, 1, foot.Width()-patternWidth, footHeight-2))
}

func (b *board) drawCompact(c *paint.Canvas) {
	ballHeight := 1
	if b.view.Kind == cards.Words || b.view.Kind == cards.Faery {
		ballHeight = 3
	}
	b.drawBall(c.Rows(0, ballHeight))
	// There is no room for both, so a pattern has the board's place until the next call.
	if middle := c.Rows(ballHeight, c.Height()-ballHeight-1); b.newPattern && b.ballsLeft() {
		middle.CentreBlock((middle.Height()-b.view.Shape.Rows)/2, text.Pattern(b.view))
	} else {
		b.drawBoard(middle)
	}
	x := c.Put(0, c.Height()-1, c.Say(text.Goal(b.view)))
	b.drawCalls(c.Region(x+2, c.Height()-1, c.Width()-x-2, 1))
}

// drawBall shows the last call in the largest type that fits.
func (b *board) drawBall(c *paint.Canvas) {
	ball, small := "", msg.New("Eyes down!").In(msg.Dim)
	if b.withheld {
		small = msg.Raw(b.view.Clue).In(msg.Accent | msg.Bold)
	} else if n := len(b.view.Called); n > 0 {
		ball = b.view.Called[n-1]
		small = msg.Raw(bingo.Spoken(b.view.Kind, ball)).In(msg.Yellow | msg.Bold)
	}
	lines := c.Paragraph(c.Say(small))
	if large := paint.Largest(strings.ToUpper(ball), c.Width(), c.Height(), c.ASCII(), paint.Yellow); large != nil {
		lines = large
		if letter := bingo.Letter(b.view.Kind, ball); letter != "" && len(lines) < c.Height() {
			lines = append(lines, paint.Accent.Chip("   "+letter+"   "))
		}
	}
	c.CentreEach((c.Height()-len(lines))/2, lines)
}

// drawBoard lights the balls that have come. If a list's words do not all fit, it keeps to those.
func (b *board) drawBoard(c *paint.Canvas) {
	shown, all := b.shown(), true
	mark := func(ball, label string) paint.Text {
		switch i := slices.Index(shown, ball); {
		case i >= 0 && i == len(b.view.Called)-1:
			return paint.Yellow.Chip(label)
		case i >= 0:
			return paint.Good.Chip(label)
		case all:
			return paint.Faint.Text(label)
		}
		return nil
	}
	lines := text.Board(b.view, c.Width(), mark)
	if len(lines) > c.Height() {
		all = false
		lines = text.Board(b.view, c.Width(), mark)
	}
	if last := c.Height() - 1; len(lines) > c.Height() {
		lines = append(lines[:last], c.Say(msg.New("… Press l to list every call.").In(msg.Dim)))
	}
	spacing := 1
	if 2*len(lines)-1 <= c.Height() && b.view.Kind != cards.Words {
		spacing = 2
	}
	x, y := (c.Width()-paint.Width(lines))/2, (c.Height()-spacing*(len(lines)-1))/2
	for i, line := range lines {
		c.Put(x, y+i*spacing, line)
	}
}

// drawCalls lists the calls in order, the latest first.
func (b *board) drawCalls(c *paint.Canvas) {
	shown := b.shown()
	if len(shown) == 0 {
		return
	}
	var calls paint.Text
	if c.Height() > 1 {
		calls = append(c.Say(msg.New("Latest first:").In(msg.Dim)), paint.Dim.Text(" ")...)
	}
	calls = slices.Grow(calls, 2*len(shown))
	for _, ball := range slices.Backward(shown) {
		calls = append(calls, paint.Span{Text: ball, Style: paint.Style{Whole: true}}, paint.Span{Text: ", "})
	}
	c.Block(0, 0, c.Paragraph(calls[:len(calls)-1]))
}
