package ui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

// besideFigure is the width left beside the large figure.
const besideFigure = 48

func (s *scene) Draw(c *paint.Canvas) {
	c.Centre(0, banner())
	s.clueDrawn = false
	if s.waiting() {
		s.drawWaiting(c)
		return
	}
	// A long secret needs the whole width, and so the small figure.
	if front.Roomy(c) && len(s.mask().lines(spaced, besideFigure)) <= 3 {
		s.drawRoomy(c)
	} else {
		s.drawCompact(c.Rows(1, c.Height()-1))
	}
}

func (s *scene) drawRoomy(c *paint.Canvas) {
	c.Block(4, 2, s.picture.lines(s.view, true))

	const maskHeight = 6
	right := c.Region(c.Width()-besideFigure-2, 1, besideFigure, 12)
	mask := s.fitMask(right.Rows(0, maskHeight))
	top := maskHeight - len(mask) - (maskHeight-len(mask))/4
	if top >= 2 && s.view.Topic != "" {
		right.Put(0, top-2, s.topic().Fit(right.Width()))
	} else {
		c.Right(0, paint.Accent.Text(s.view.Topic+" "))
	}
	right.Block(0, top, mask)
	right.Block(0, maskHeight+1, s.facts(right.Width(), 5, " "))

	if s.view.Over() {
		s.drawEnding(c.Rows(14, 7))
	} else {
		s.drawClue(c.Region(2, 13, c.Width()-4, 2))
	}
	s.drawControls(c.Rows(15, 5), true)
}

func (s *scene) topic() paint.Text {
	return paint.Join(paint.Dim.Text("Topic: "), paint.Accent.Text(s.view.Topic))
}

// drawClue shows the clue if it has been asked for and fits, and returns the rows that it took.
func (s *scene) drawClue(c *paint.Canvas) int {
	clue := clueText(s.view.Clue).Wrap(c.Width())
	if s.view.Clue == "" || len(clue) > c.Height() {
		return 0
	}
	s.clueDrawn = true
	return c.CentreEach(0, clue)
}

func (s *scene) drawEnding(c *paint.Canvas) {
	switch solving := s.view.Mode == hangman.Solve; {
	case s.to.Apart && s.view.Won:
		c.CentreBlock(1, paint.Headline("FOUND!", paint.Good, paint.Yellow, paint.Orange))
	case s.to.Apart && s.view.Setter == s.to.Seat, s.view.Won != solving:
		c.CentreBlock(1, paint.Headline("YOU WIN!", paint.Good, paint.Yellow, paint.Orange))
	case solving:
		c.Centre(c.Height()/2, paint.Orange.Bold("Got you! Try a trickier one."))
	default:
		c.Centre(c.Height()/2, paint.Orange.Bold("Bad luck! That one got away."))
	}
}

// drawCompact gives the secret all the rows it needs, and the keyboard what is left.
func (s *scene) drawCompact(c *paint.Canvas) {
	const figureWidth, factsWidth = 11, 27
	figure := s.picture.lines(s.view, false)
	left := (c.Width() - figureWidth - factsWidth) / 2
	y := c.Block(left, 0, figure)
	facts := s.facts(factsWidth, len(figure), "")
	if s.view.Topic != "" && len(facts) < len(figure) {
		facts = append([]paint.Text{s.topic().Fit(factsWidth)}, facts...)
	}
	c.Block(left+figureWidth, 0, facts)

	mask := s.fitMask(c.Region(1, y, c.Width()-2, c.Height()-y))
	gap := max(0, min(1, (c.Height()-y-len(mask)-keyboardHeight-1)/2))
	y = c.CentreEach(y+gap, mask) + gap
	y += s.drawClue(c.Rows(y, c.Height()-y-keyboardHeight))
	height := min(c.Height()-y, keyboardHeight)
	s.drawControls(c.Rows(c.Height()-height, height), false)
}

func (s *scene) drawControls(c *paint.Canvas, roomy bool) {
	if s.view.Mode != hangman.Solve {
		s.drawKeyboard(c, roomy)
		return
	}
	if !s.answering() || c.Height() == 0 {
		return
	}
	if c.Height() > 1 {
		c.Centre(max(0, c.Height()-4), paint.Format("Is there {} in it?", paint.Accent.Chip(" "+hangman.Capital(s.view.Guess)+" ")))
	}
	s.bar.Draw(c, max(min(2, c.Height()-1), c.Height()-2), s.answerButtons(), !s.marker.onSlots)
}

func (s *scene) mask() mask {
	if !s.answering() {
		return mask{slots: s.view.Slots, fresh: s.fresh}
	}
	return mask{slots: s.markedView().Slots, fresh: s.view.Guess, touch: func(slot int, span *paint.Span) {
		if s.view.Slots[slot].Hidden {
			span.Click = func() { s.toggle(slot) }
		}
		if s.marker.onSlots && slot == s.marker.cursor {
			span.Style = paint.Style{Paper: paint.Accent, Bold: true}
		}
	}}
}

// fitMask sets the secret as large as it goes without breaking a word.
func (s *scene) fitMask(c *paint.Canvas) []paint.Text {
	for _, set := range []typesetting{tiles, spaced} {
		whole := paint.Width(s.mask().words(set)) <= c.Width()
		if lines := s.mask().lines(set, c.Width()); whole && 2*len(lines)-1 <= c.Height()-keyboardHeight {
			return spaceOut(lines)
		}
	}
	lines := s.mask().lines(spaced, c.Width())
	if len(lines) > c.Height()-keyboardHeight && len(lines) > 1 {
		lines = s.mask().lines(tight, c.Width())
	}
	if len(lines) > c.Height() {
		lines = paint.Flow([]paint.Text{paint.JoinWith(" ", lines...)}, "", c.Width())
	}
	return lines[:min(len(lines), c.Height())]
}

func spaceOut(lines []paint.Text) []paint.Text {
	for i := len(lines) - 1; i > 0; i-- {
		lines = slices.Insert(lines, i, nil)
	}
	return lines
}

// facts lists what is always on show, in at most height lines.
func (s *scene) facts(width, height int, gap string) []paint.Text {
	label := func(text string) paint.Text { return paint.Dim.Text(text).Pad(len("Letters to find  ")) }
	if gap == "" {
		label = func(text string) paint.Text { return paint.Dim.Text(text + " ").Pad(len("Correct ")) }
	}
	lines := []paint.Text{
		paint.Join(label("Letters to find"), lettersLeft(s.view)),
		paint.Format("{}{} {}", label("Lives"), number(s.view.LivesLeft), hearts(s.view, gap)),
	}
	correct := paint.Hang(label("Correct"), correctGuesses(s.view, " "), width)
	if len(correct) > 2 {
		correct = paint.Hang(label("Correct"), correctGuesses(s.view, ""), width)
	}
	lines = append(lines, correct[:min(len(correct), 2)]...)

	wrong := paint.Hang(label("Wrong"), wrongGuesses(s.view, " "), width)
	if room := height - len(lines); len(wrong) > room {
		wrong = append(wrong[:room-1], paint.Join(wrong[room-1], paint.Plain(" ")).Pad(width+1).Fit(width))
	}
	return append(lines, wrong...)
}
