package ui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/paint"
)

func (s *scene) Draw(c *paint.Canvas) {
	c.Centre(0, banner())
	topic := paint.Accent.Text(s.view.Topic + " ")
	if 2*topic.Width()+len(bannerText)+2 <= c.Width() {
		c.Right(0, topic)
	}
	if front.Roomy(c) {
		s.drawRoomy(c)
	} else {
		s.drawCompact(c.Region(1, 1, c.Width()-2, c.Height()-1))
	}
}

func (s *scene) drawRoomy(c *paint.Canvas) {
	c.Block(4, 2, largeDrawing().lines(s.view))

	right := c.Region(30, 2, 48, 12)
	const maskHeight = 6
	mask := s.fitMask(right.Rows(0, maskHeight))
	right.Block(0, (maskHeight-len(mask)+1)/2, mask)
	right.Block(0, maskHeight+1, s.facts(right.Width(), 5, " "))

	if s.view.Clue != "" {
		clue := c.Region(2, 14, c.Width()-4, 2)
		clue.CentreEach(0, clue.Paragraph(clueText(s.view.Clue)))
	}
	s.drawKeyboard(c.Rows(16, 5), true)
}

// drawCompact gives the secret all the rows it needs, and the keyboard what is left.
func (s *scene) drawCompact(c *paint.Canvas) {
	figure := smallDrawing().lines(s.view)
	const figureWidth, factsWidth = 11, 27
	top := paint.Beside(figure, 0, paint.Beside(nil, figureWidth-paint.Width(figure), s.facts(factsWidth, len(figure), "")))
	y := c.Block((c.Width()-figureWidth-factsWidth)/2, 0, top)

	mask := s.fitMask(c.Rows(y, c.Height()-y))
	if spare := c.Height() - y - len(mask); spare > keyboardHeight {
		y++
	}
	y = c.CentreEach(y, mask)

	if clue := clueText(s.view.Clue).Wrap(c.Width()); s.view.Clue != "" && len(clue)+2 <= c.Height()-y {
		y = c.CentreEach(y, clue)
	}
	height := min(c.Height()-y, keyboardHeight)
	s.drawKeyboard(c.Rows(c.Height()-height, height), false)
}

// fitMask spaces the secret as widely as the canvas allows without breaking a word.
func (s *scene) fitMask(c *paint.Canvas) []paint.Text {
	for _, gap := range []string{"  ", " "} {
		lines := maskLines(s.view, gap, c.Width(), s.fresh)
		unbroken := paint.Width(maskLines(s.view, gap, 1<<16, 0)) <= c.Width()
		if unbroken || gap == " " && len(lines) <= c.Height()/2 && s.longestWord()*2 <= c.Width() {
			return spaceOut(lines, c.Height() > 4 && c.Width() > front.MinSceneWidth)
		}
	}
	lines := maskLines(s.view, "", c.Width(), s.fresh)
	if len(lines) > c.Height() {
		lines = paint.Flow([]paint.Text{paint.JoinWith(" ", lines...)}, "", c.Width())
	}
	return lines
}

func (s *scene) longestWord() int {
	longest, run := 0, 0
	for _, slot := range s.view.Slots {
		if run++; slot.Text == " " {
			run = 0
		}
		longest = max(longest, run)
	}
	return longest
}

func spaceOut(lines []paint.Text, room bool) []paint.Text {
	for i := len(lines) - 1; room && i > 0; i-- {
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
		paint.Join(label("Letters to find"), number(s.view.LettersLeft)),
		paint.Format("{}{} {}", label("Lives"), number(s.view.Lives), hearts(s.view, gap)),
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
