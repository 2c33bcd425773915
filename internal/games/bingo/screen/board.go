package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

var eyesDown, latestLabel = msg.New("Eyes down!"), msg.New("Latest first:")

// A board is the calls as the whole room sees them.
type board struct {
	controls   ui.Controls
	view       bingo.View
	viewer     game.Viewer
	pattern    turntable
	listing    bool // every call is on show, in place of the balls
	newPattern bool // nothing has been called since the pattern was chosen
}

// show takes a frame, and reports whether play has moved on: to another call, pattern or round.
func (b *board) show(f frame) (movedOn bool) {
	v, before := f.View, b.view
	sameCall := len(v.Called) == len(before.Called) && v.Round == before.Round
	b.newPattern = len(v.Called) == 0 || sameCall && (b.newPattern || v.Pattern != before.Pattern)
	b.view, b.viewer = v, f.Viewer
	if sameCall && v.Pattern == before.Pattern {
		return false
	}
	if b.pattern.set(v.Pattern, v.Shape); !v.Over() {
		b.pattern.spin(b.controls)
	}
	return true
}

func (b *board) ballsLeft() bool { return len(b.view.Called) < b.view.Balls }

// checking reports whether a card is on show. Its marks would give away a word that is kept back.
func (b *board) checking() bool { return b.view.Check != nil && !b.view.Withheld }

// draw leaves the last row free for buttons.
func (b *board) draw(c *paint.Canvas) {
	roomy, scaled := ui.Roomy(c), ui.Scaled(c)
	c = withMargins(c)
	b.drawHeader(c, roomy)
	body := c.Rows(1, c.Height()-2)
	switch {
	case b.checking() && scaled:
		b.drawScaledCheck(body)
	case b.checking():
		b.drawCheck(body, roomy)
	case b.listing && scaled:
		latestFirst := slices.Clone(text.Calls(b.view))
		slices.Reverse(latestFirst)
		body.Centre(1, c.Say(latestLabel.In(msg.Dim)))
		body.Rows(2, body.Height()).Inset(1, 1).Poster(strings.Join(latestFirst, ", "), paint.Style{})
	case b.listing:
		b.drawCalls(body.Rows(1, body.Height()-1))
	case scaled:
		b.drawScaled(body)
	case roomy:
		b.drawRoomy(body)
	default:
		b.drawCompact(body)
	}
}

// drawHeader gives a round the name of the game's place, if there is no room for both.
func (b *board) drawHeader(c *paint.Canvas, roomy bool) {
	progress, round := c.Say(text.Progress(b.view).In(msg.Bold)), text.Round(b.view)
	c.Right(0, progress)
	x, room := 0, c.Width()-progress.Width()-1
	if roomy || round.IsZero() {
		x = c.Put(0, 0, title()) + 1
	}
	if !round.IsZero() {
		label := c.Say(round).Fit(room - x - 2).String()
		x = c.Put(x, 0, paint.ColourOf(bingo.ColourOf(b.view.Round).Tone).Chip(" "+label+" ")) + 1
	}
	if name := paint.Default.Bold(b.view.Title); room-x >= min(name.Width(), 6) {
		c.Put(x, 0, name.Fit(room-x))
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
	lines := slices.Concat([]paint.Text{c.Say(b.checkedName().In(msg.Bold)).Fit(c.Width()), rule}, card, []paint.Text{rule})
	word, ink := b.verdict()
	large := paint.Largest(c.Language().String(word), c.Width(), min(paint.HeadlineHeight, c.Height()-len(lines)-1), c.ASCII(), ink)
	y := c.CentreBlock((c.Height()-len(lines)-len(large))/2, large) + min(1, len(large))
	c.Put(min((c.Width()-rule.Width())/2, c.Width()-lines[0].Width()), y, lines[0])
	c.CentreBlock(y+1, lines[1:])
}

func (b *board) checkedName() msg.Message {
	name, number := msg.New("Card {number}"), b.view.Check.Number
	if holder := b.view.HolderOf(number, b.viewer.Seats); holder != "" {
		name = msg.New("Card {number}: {name}").Str("name", holder)
	}
	return name.With("number", text.Book(number))
}

func (b *board) verdict() (msg.Message, paint.Colour) {
	if check := b.view.Check; len(check.Earlier) > 0 {
		return msg.New("LATER"), paint.Orange
	} else if check.Wins() {
		return shout, paint.Good
	}
	return msg.New("NOT YET"), paint.Orange
}

func (b *board) drawRoomy(c *paint.Canvas) {
	const footHeight, patternWidth, numberWidth = 6, 22, 30
	top, foot := c.Rows(0, c.Height()-footHeight), c.Rows(c.Height()-footHeight, footHeight)
	if kind := b.view.Kind; kind == cards.Ball75 || kind == cards.Ball90 {
		b.drawBall(top.Region(0, 1, numberWidth, top.Height()))
		b.drawBoard(top.Region(numberWidth, 1, top.Width()-numberWidth, top.Height()))
	} else {
		b.drawBall(top.Rows(0, paint.AccentedHeight))
		b.drawBoard(top.Rows(paint.AccentedHeight, top.Height()))
	}
	phones := c.Say(text.Phones(b.view).In(msg.Dim))
	foot.Right(0, phones)
	foot.Put(1, 0, b.goal(c).Fit(foot.Width()-phones.Width()-2))
	foot.Block(1, 1, b.pattern.picture())
	b.drawCalls(foot.Region(patternWidth, 1, foot.Width()-patternWidth, footHeight-2))
}

// goal is the pattern, with its prize and whoever has won that.
func (b *board) goal(c *paint.Canvas) paint.Text {
	if b.view.Check != nil || b.view.OnScreens { // The status tells of these.
		return c.Say(text.GoalAndPrize(b.view))
	}
	return dotted(c.Say(text.GoalAndPrize(b.view)), c.Say(text.WonBy(b.view, b.viewer).In(msg.Bold)))
}

func (b *board) drawCompact(c *paint.Canvas) {
	ballHeight := 1
	switch b.view.Kind {
	case cards.Words:
		ballHeight = 4 // for an accent
	case cards.Faery:
		ballHeight = 3
	}
	b.drawBall(c.Rows(0, ballHeight))
	// There is no room for both, so a pattern has the board's place until the next call.
	if middle := c.Rows(ballHeight, c.Height()-ballHeight-1); b.newPattern && b.ballsLeft() {
		middle.CentreBlock((middle.Height()-b.view.Shape.Rows)/2, b.pattern.picture())
	} else {
		b.drawBoard(middle)
	}
	const leastForCalls = 6
	x := c.Put(0, c.Height()-1, dotted(b.goal(c), c.Say(text.Phones(b.view).In(msg.Dim))).Fit(c.Width())) + 2
	if c.Width()-x >= leastForCalls {
		b.drawCalls(c.Region(x, c.Height()-1, c.Width()-x, 1))
	}
}

// drawBall shows the last call in the largest type that fits.
func (b *board) drawBall(c *paint.Canvas) {
	var lines []paint.Text
	switch v := b.view; {
	case len(v.Called) == 0:
		lines = c.Paragraph(c.Say(eyesDown.In(msg.Dim)))
	case text.OnlyClue(v):
		// Only a clue with no small letters, such as a sum, is the same in capitals.
		if lines = paint.Largest(withSigns(v.Clue), c.Width(), c.Height(), c.ASCII(), paint.Accent); lines == nil {
			lines = c.Paragraph(paint.Accent.Bold(v.Clue))
		}
	default:
		lines = b.ball(c, v.Called[len(v.Called)-1])
	}
	c.CentreEach((c.Height()-len(lines))/2, lines)
}

// withSigns gives a sum a true times sign, since in capitals an x would be a letter.
func withSigns(clue string) string { return strings.ReplaceAll(clue, " x ", " × ") }

// ball has a ball's letter and nickname under it. Where there is no row for them, the nickname goes beside it.
func (b *board) ball(c *paint.Canvas, ball string) []paint.Text {
	nickname := c.Say(text.NicknameIn(b.view, ball).In(msg.Accent | msg.Bold))
	lines := paint.Largest(strings.ToUpper(ball), c.Width(), c.Height(), c.ASCII(), paint.Yellow)
	if lines == nil {
		return c.Paragraph(dotted(nickname, paint.Yellow.Bold(bingo.Spoken(b.view.Kind, ball))))
	}
	const gap = 3
	switch letter := bingo.Letter(b.view.Kind, ball); {
	case len(lines) == c.Height():
	case letter != "" && nickname != nil:
		return append(lines, paint.JoinWith(" ", paint.Accent.Chip(" "+letter+" "), nickname).Fit(c.Width()))
	case letter != "":
		return append(lines, paint.Accent.Chip("   "+letter+"   "))
	case nickname != nil:
		return append(lines, nickname.Fit(c.Width()))
	}
	if nickname == nil || paint.Width(lines)+gap+nickname.Width() > c.Width() {
		return lines
	}
	beside := make([]paint.Text, len(lines))
	beside[len(lines)/2] = nickname
	return paint.Beside(beside, gap, lines)
}

// light is the colour of a ball that is among those shown.
func (b *board) light(shown []string, ball string) paint.Colour {
	switch i := slices.Index(shown, ball); {
	case i < 0:
		return paint.Default
	case i == len(b.view.Called)-1:
		return paint.Yellow
	}
	return paint.Good
}

// drawBoard lights the balls that have come. If a list's words do not all fit, it keeps to those.
func (b *board) drawBoard(c *paint.Canvas) {
	shown, all := b.view.Shown(), true
	mark := func(ball, label string) paint.Text {
		switch lit := b.light(shown, ball); {
		case lit != paint.Default:
			return lit.Chip(label)
		case slices.Contains(b.view.Unused, ball):
			return text.OutOfPlay(label)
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
	shown := text.Calls(b.view)
	if len(shown) == 0 {
		return
	}
	var calls paint.Text
	if c.Height() > 1 {
		calls = append(c.Say(latestLabel.In(msg.Dim)), paint.Dim.Text(" ")...)
	}
	calls = slices.Grow(calls, 2*len(shown))
	for _, ball := range slices.Backward(shown) {
		calls = append(calls, paint.Span{Text: ball, Style: paint.Style{Whole: true}}, paint.Span{Text: ", "})
	}
	c.Block(0, 0, c.Paragraph(calls[:len(calls)-1]))
}
