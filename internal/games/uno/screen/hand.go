package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/text"
	"parlour/internal/msg"
)

const (
	// fanHeight has room for a raised card, and for the cursor under a lowered one.
	fanHeight = cardHeight + 2
	// smallFanHeight has shorter cards, and no cursor but their frame.
	smallFanHeight = cardHeight
)

// fanStep is the distance between cards in a fan, or 0 if too little of each would show.
func fanStep(cards, width int) int {
	const leastShown = 1 + longestSymbol
	if cards < 2 {
		return cardWidth
	}
	if step := min(cardWidth+1, (width-cardWidth)/(cards-1)); step >= leastShown {
		return step
	}
	return 0
}

// drawHand fans the cards out if they fit, and otherwise lists them.
func (s *scene) drawHand(c *paint.Canvas) {
	switch step := fanStep(len(s.hand), c.Width()); {
	case s.onlooking():
		c.Centre(c.Height()/2, s.say(msg.New("You are watching, so no hand is shown.").In(msg.Dim)).Fit(c.Width()))
	case len(s.hand) == 0:
		s.drawTriumph(c)
	case step > 0 && c.Height() >= smallFanHeight:
		s.drawFan(c, step)
	default:
		s.drawChips(c)
	}
}

// bright cards are filled with their colour: those that can be picked or, while waiting, all.
func (s *scene) bright(card uno.Card) bool {
	return s.lit().Has(card) || s.lit() == 0 && !s.toAct() && !s.view.Over()
}

func (s *scene) underCursor(i int) bool {
	return i == s.cursor && (s.toAct() || s.lit() != 0) && (!s.onButtons || s.held != uno.NoCard)
}

func (s *scene) drawFan(c *paint.Canvas, step int) {
	height := cardHeight
	if c.Height() < fanHeight {
		height = smallFanHeight - 1
	}
	left := (c.Width() - step*(len(s.hand)-1) - cardWidth) / 2
	for i, card := range s.hand {
		x, y := left+i*step, 1
		if s.lit().Has(card) {
			y = 0
		}
		f := s.faces.of(card, uno.NoColour, s.bright(card))
		f.chosen = s.underCursor(i)
		c.Block(x, y, f.lines(cardWidth, height))
		c.OnClick(x, y, cardWidth, height, func() { s.pick(i) })
		if f.chosen && y+height < c.Height() {
			c.Put(x+min(step, cardWidth)/2, y+height, paint.Default.Bold("▲"))
		}
	}
}

func (s *scene) chip(i int, margin string) paint.Text {
	card := s.hand[i]
	label := margin + s.faces.shortName(card) + margin
	name := text.Ink(card.Colour()).Text(label)
	if s.lit().Has(card) {
		name = text.Ink(card.Colour()).Chip(label)
	}
	if s.underCursor(i) {
		return paint.Join(paint.Default.Bold("▸"), name)
	}
	return paint.Join(paint.Plain(" "), name)
}

// chipRows divides the hand's indexes into rows of a width. With a margin
// round each card, every colour starts a new row.
func (s *scene) chipRows(width int, margin string) [][]int {
	var rows [][]int
	used := width
	for i, card := range s.hand {
		w := s.chip(i, margin).Width()
		if used += w; used > width || margin != "" && card.Colour() != s.hand[i-1].Colour() {
			rows, used = append(rows, nil), w
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], i)
	}
	return rows
}

// drawChips lists a hand by its cards' short names, scrolling with the cursor if it must.
func (s *scene) drawChips(c *paint.Canvas) {
	margin := " "
	if len(s.chipRows(c.Width(), margin)) > c.Height() {
		margin = ""
	}
	rows, focus, widest := s.chipRows(c.Width(), margin), 0, 0
	for y, row := range rows {
		if row[0] <= s.cursor {
			focus = y
		}
		width := 0
		for _, i := range row {
			width += s.chip(i, margin).Width()
		}
		widest = max(widest, width)
	}
	first := paint.Scroll(len(rows), focus, c.Height())
	rows = rows[first:min(len(rows), first+c.Height())]
	for y, row := range rows {
		x := (c.Width() - widest) / 2
		for _, i := range row {
			x = c.Button(x, (c.Height()-len(rows))/2+y, s.chip(i, margin), func() { s.pick(i) })
		}
		if y == focus-first && s.underCursor(s.cursor) {
			s.closeCursor(c.Rows((c.Height()-len(rows))/2+y, 1), (c.Width()-widest)/2, row, margin)
		}
	}
}

// closeCursor marks the far side of the chosen card, so that the cursor cannot be read as its neighbour's.
func (s *scene) closeCursor(c *paint.Canvas, x int, row []int, margin string) {
	for _, i := range row[:s.cursor-row[0]+1] {
		x += s.chip(i, margin).Width()
	}
	if x < c.Width() {
		c.Put(x, 0, paint.Default.Bold("◂"))
	}
}
