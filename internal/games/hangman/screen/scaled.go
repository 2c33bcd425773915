package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// Size implements ui.Scene.
func (*scene) Size(width, height int) (int, int) { return ui.ScaledSize(width, height) }

// drawScaled has the secret across the top, and the picture beside the keyboard below it.
func (s *scene) drawScaled(c *paint.Canvas) {
	const leastBelow = 15
	clueHeight, mask := max(2, c.Height()/10), s.mask()
	height := c.Height() * 3 / 10
	if letterType(c.Rows(0, height), mask) == 0 {
		height = c.Height() - clueHeight - leastBelow // The picture gives way to a long secret.
	} else {
		clueHeight = s.clueRows(c.Rows(0, c.Height()-height-leastBelow-2), clueHeight)
	}
	height = max(c.Height()*3/10, setSecret(c.Rows(0, height), mask).height)
	drawSecret(c.Rows(0, height), mask)
	s.drawAbout(c.Rows(height, clueHeight))

	below := c.Rows(height+clueHeight+1, c.Height()-height-clueHeight-1-c.Height()/36)
	width := min(2*below.Height(), c.Width()/3)
	below.Region(0, 0, width, below.Height()).Sketch(text.FigureArt(s.view), text.ArtWidth)
	side := below.Region(width+2, 0, below.Width(), below.Height())
	livesHeight := max(3, side.Height()/5)
	s.drawLives(side.Rows(0, livesHeight))
	side.Centre(livesHeight, s.factsInALine(side))

	switch rest := side.Rows(livesHeight+2, side.Height()); {
	case s.view.Over():
		words, cheers := s.ending()
		ink := paint.Orange
		if cheers {
			ink = paint.Good
		}
		rest.Inset(1, rest.Height()/6).Poster(c.Language().String(words), paint.Style{Ink: ink, Bold: true})
	case s.view.Mode != hangman.Solve:
		s.drawTiledKeyboard(rest)
	case s.answering():
		rest.Rows(0, rest.Height()-ui.TallButtonHeight).Poster(c.Language().String(s.question()), paint.Style{Ink: paint.Accent, Bold: true})
		s.bar.DrawTall(rest.Rows(rest.Height()-ui.TallButtonHeight, ui.TallButtonHeight), s.answerButtons(), !s.marker.onSlots)
	}
}

// clueRows is the usual number, or as many more of a canvas's as put the clue in large type.
func (s *scene) clueRows(c *paint.Canvas, usual int) int {
	const twoLines = 9
	clue := c.Language().String(text.Clue(s.view.Clue))
	for rows := usual; s.view.Clue != "" && rows <= min(twoLines, c.Height()); rows++ {
		if c.Rows(0, rows).PosterType(clue) > 0 {
			return rows
		}
	}
	return usual
}

// drawAbout shows the clue once it has been asked for, and until then the topic.
func (s *scene) drawAbout(c *paint.Canvas) {
	switch clue := c.Say(text.Clue(s.view.Clue)); {
	case s.view.Clue != "" && len(clue.Wrap(c.Width())) <= c.Height():
		c.Poster(clue.String(), paint.Style{Ink: paint.Yellow, Bold: true})
		s.clueDrawn = true
	case s.view.Topic != "":
		c.Poster(c.Language().String(s.topic()), paint.Style{Ink: paint.Accent, Bold: true})
	}
}

// drawLives has a heart for each life that is left, and a dot for each that is lost.
func (s *scene) drawLives(c *paint.Canvas) {
	width := min(c.Width()/s.view.Lives, 2*c.Height()+2)
	if width < 6 {
		c.Centre(c.Height()/2, text.Lives(s.view, " "))
		return
	}
	for life := range s.view.Lives {
		art := text.Heart()
		if life >= s.view.LivesLeft {
			art = paint.Faint.Disc(text.ArtWidth/2, paint.ArtHeight/2, 14)
		}
		c.Region((c.Width()-width*s.view.Lives)/2+life*width, 0, width-1, c.Height()).Sketch(art, text.ArtWidth)
	}
}

// drawTiledKeyboard has keys as large as they go, over a row of buttons.
func (s *scene) drawTiledKeyboard(c *paint.Canvas) {
	const keyWidth, keyHeight = 6, 3 // at the least
	keys := c.Rows(0, c.Height()-1)
	letters := len([]rune(s.view.Alphabet))
	count := min(keys.Height()/keyHeight, max(3, (letters+9)/10))
	if !s.hasKeyboard() || count == 0 || count*(c.Width()/keyWidth) < letters {
		s.drawKeyboard(c, true)
		return
	}
	rows := s.letterRows((letters + count - 1) / count)
	var labels []string
	for _, key := range slices.Concat(rows...) {
		labels = append(labels, key.label)
	}
	first := keys.Cell(0, 0, len(rows[0]), len(rows))
	size := c.TypeFor(first.Width()-2, first.Height()-first.Height()/4, labels...)
	if !s.to.Replay && s.guessing() {
		buttons := s.buttons(c.Language(), s.longButtonsFit(c))
		s.keyboard.lay(append(rows, buttons))
		s.drawKeys(c.Rows(keys.Height(), 1), len(rows), buttons, true, 1)
	} else {
		s.keyboard.lay(rows)
	}
	for y, row := range rows {
		for x, key := range row {
			cell := keys.Cell(x, y, len(rows[0]), len(rows))
			s.drawTiledKey(cell.Region(0, 0, cell.Width()-1, cell.Height()), key, size, s.keyboard.isAt(y, x))
		}
	}
}

func (s *scene) drawTiledKey(c *paint.Canvas, key keycap, size paint.Type, focused bool) {
	label, style := key.label, paint.Style{Paper: paint.Night, Bold: true}
	switch {
	case slices.Contains(s.view.Correct, key.letter):
		style.Paper = paint.Good
	case slices.Contains(s.view.Wrong, key.letter):
		label, size, style = "·", 0, paint.Style{Ink: paint.Faint}
	}
	if focused {
		style = paint.Style{Paper: paint.Accent, Bold: true}
	}
	if c.Tile(label, size, style); focused {
		c.Put(0, (c.Height()-1)/2, style.Text("▸"))
	}
	c.OnClick(0, 0, c.Width(), c.Height(), key.press)
}

// drawScaledWaiting is for before there is a secret.
func (s *scene) drawScaledWaiting(c *paint.Canvas) {
	band := func(from, to int) *paint.Canvas { return c.Rows(c.Height()*from/10, c.Height()*(to-from)/10) }
	if s.view.Mode == hangman.Solve {
		band(0, 2).Poster(s.news.String(), paint.Style{Ink: paint.Accent})
		band(2, 4).Inset(c.Width()/10, 1).Poster(c.Language().String(howMany), paint.Style{Bold: true})
		s.drawLength(band(4, 7).Inset(c.Width()/4, 0))
		drawSecret(band(7, 9), text.Mask{Slots: slices.Repeat([]hangman.Slot{{Hidden: true}}, s.length())})
	} else {
		band(1, 8).Poster(s.news.String(), paint.Style{Ink: paint.Accent})
	}
	s.drawWaitingButtons(c.Rows(c.Height()*9/10, ui.TallButtonHeight))
}

func (s *scene) drawLength(c *paint.Canvas) {
	c.Cell(1, 0, 3, 1).Inset(1, 0).Poster(c.Language().String(msg.Number(s.length())), paint.Style{Ink: paint.Yellow, Bold: true})
	for i, sign := range []string{"−", "+"} {
		key := c.Cell(2*i, 0, 3, 1).Inset(c.Width()/20, 1)
		key.Tile(sign, key.TypeFor(key.Width()-2, key.Height()-2, sign), paint.Style{Paper: paint.Accent})
		key.OnClick(0, 0, key.Width(), key.Height(), func() { s.lengthen(2*i - 1) })
	}
}
