package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// besideFigure is the width left beside the large figure.
const besideFigure = 48

func (s *scene) Draw(c *paint.Canvas) {
	s.clueDrawn = false
	switch {
	case s.waiting():
		s.drawHeading(c, false)
		s.drawWaiting(c)
		return
	case s.view.Round.Finished():
		c.Centre(0, banner(c.Language()))
		s.drawSummary(c.Rows(1, c.Height()-1), ui.Scaled(c))
		return
	case ui.Scaled(c):
		s.drawScaled(c.Rows(s.drawScaledHeading(c), c.Height()).Inset(2, 0))
		return
	}
	// A long secret needs the whole width, and so the small figure.
	if spaced := s.mask().Words(text.Spaced); ui.Roomy(c) && len(text.Spaced.Flow(spaced, besideFigure)) <= 3 {
		s.drawRoomy(c, spaced)
		s.drawHeading(c, true)
	} else {
		s.drawHeading(c, false)
		s.drawCompact(c.Rows(1, c.Height()-1), spaced)
	}
}

func (s *scene) drawRoomy(c *paint.Canvas, spaced []paint.Text) {
	c.Block(4, 2, text.Figure(s.view, true))

	const maskHeight = 6
	right := c.Region(c.Width()-besideFigure-2, 1, besideFigure, 12)
	mask := fitMask(right.Rows(0, maskHeight), s.mask(), spaced, keyboardHeight)
	top := maskHeight - len(mask) - (maskHeight-len(mask))/4
	if top >= 2 && s.view.Topic != "" {
		right.Put(0, top-2, c.Say(s.topic()).Fit(right.Width()))
	} else {
		c.Right(0, paint.Accent.Text(s.view.Topic+" "))
	}
	right.Block(0, top, mask)
	right.Block(0, maskHeight+1, s.facts(c, right.Width(), 5, true))

	if s.view.Over() {
		s.drawEnding(c.Rows(14, 7))
	} else {
		s.drawClue(c.Region(2, 13, c.Width()-4, 2))
	}
	s.drawControls(c.Rows(15, 5), true)
}

func (s *scene) topic() msg.Message {
	return msg.New("<em>Topic: </em>{topic}").Em(msg.Dim).With("topic", msg.Raw(s.view.Topic).In(msg.Accent))
}

// drawClue shows the clue if it has been asked for and fits, and returns the rows that it took.
func (s *scene) drawClue(c *paint.Canvas) int {
	if s.view.Clue == "" {
		return 0
	}
	clue := c.Say(text.Clue(s.view.Clue)).Wrap(c.Width())
	if len(clue) > c.Height() {
		return 0
	}
	s.clueDrawn = true
	return c.CentreEach(0, clue)
}

// ending is the last word on a game, which may be a cheer.
func (s *scene) ending() (words msg.Message, cheers bool) {
	switch solving := s.view.Mode == hangman.Solve; {
	case !text.StillToPractise(s.view).IsZero():
		return text.StillToPractise(s.view), false
	case (s.to.AtTable || s.view.Sides > 0) && s.view.Won:
		return msg.New("FOUND!"), true
	case s.to.AtTable && s.view.Setter == s.to.Seat, s.view.Won != solving:
		return msg.New("YOU WIN!"), true
	case solving:
		return msg.New("Got you! Try a trickier one."), false
	}
	return msg.New("Bad luck! That one got away."), false
}

func (s *scene) drawEnding(c *paint.Canvas) {
	switch words, cheers := s.ending(); {
	case cheers:
		drawCheer(c.Rows(1, c.Height()-1), words)
	case !text.StillToPractise(s.view).IsZero():
		c.CentreEach(c.Height()/2-1, c.Say(words.In(msg.Orange|msg.Bold)).Wrap(besideFigure))
	default:
		c.CentreEach(c.Height()/2, c.Say(words.In(msg.Orange|msg.Bold)).Wrap(c.Width()))
	}
}

func drawCheer(c *paint.Canvas, words msg.Message) {
	if large := headline(c, words); large != nil {
		c.CentreBlock(0, large)
	} else {
		c.Poster(c.Language().String(words), paint.Style{Ink: paint.Good, Bold: true})
	}
}

// headline is nil if the font cannot spell the words or they do not fit.
func headline(c *paint.Canvas, words msg.Message) []paint.Text {
	capitals := strings.ToUpper(c.Language().String(words))
	large := paint.Headline(capitals, paint.Good, paint.Yellow, paint.Orange)
	if !paint.Spells(capitals) || paint.Width(large) > c.Width() || len(large) > c.Height() {
		return nil
	}
	return large
}

// drawCompact gives the secret all the rows it needs, and the keyboard what is left.
func (s *scene) drawCompact(c *paint.Canvas, spaced []paint.Text) {
	const figureWidth, factsWidth = 11, 27
	figure := text.Figure(s.view, false)
	left := (c.Width() - figureWidth - factsWidth) / 2
	y := c.Block(left, 0, figure)
	facts := s.facts(c, factsWidth, len(figure), false)
	if s.view.Topic != "" && len(facts) < len(figure) {
		facts = append([]paint.Text{c.Say(s.topic()).Fit(factsWidth)}, facts...)
	}
	c.Block(left+figureWidth, 0, facts)

	mask := fitMask(c.Region(1, y, c.Width()-2, c.Height()-y), s.mask(), spaced, keyboardHeight)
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
		c.Centre(max(0, c.Height()-4), c.Say(s.question()))
	}
	s.bar.Draw(c, max(min(2, c.Height()-1), c.Height()-2), s.answerButtons(), !s.marker.onSlots)
}

func (s *scene) mask() text.Mask {
	if !s.answering() {
		return text.Mask{Slots: s.view.Slots, Alphabet: s.view.Alphabet, Fresh: s.fresh}
	}
	return text.Mask{Slots: s.markedView().Slots, Alphabet: s.view.Alphabet, Fresh: s.view.Guess, Touch: func(slot int, span *paint.Span) {
		if s.view.Slots[slot].Hidden {
			span.Click = func() { s.toggle(slot) }
		}
		if s.marker.onSlots && slot == s.marker.cursor {
			span.Style = paint.Style{Paper: paint.Accent, Bold: true}
		}
	}}
}

// fitMask sets the secret as large as it goes without breaking a word, given its words as they are when spaced.
// It leaves some rows spare if it can.
func fitMask(c *paint.Canvas, mask text.Mask, spaced []paint.Text, spare int) []paint.Text {
	fits := func(words, lines []paint.Text) bool {
		return paint.Width(words) <= c.Width() && 2*len(lines)-1 <= c.Height()-spare
	}
	lines := text.Spaced.Flow(spaced, c.Width())
	if fits(spaced, lines) { // Otherwise tiles, which are larger, cannot fit.
		tiles := mask.Words(text.Tiles)
		if tiled := text.Tiles.Flow(tiles, c.Width()); fits(tiles, tiled) {
			lines = tiled
		}
		return spaceOut(lines)
	}
	if len(lines) > c.Height()-spare && len(lines) > 1 {
		lines = mask.Lines(text.Tight, c.Width())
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
