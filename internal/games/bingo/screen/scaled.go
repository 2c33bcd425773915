package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/games/bingo/text"
)

// Size implements ui.Scene.
func (*scene) Size(width, height int) (int, int) { return ui.ScaledSize(width, height) }

// drawScaled has the board under the call, or beside it if the board is nearly square.
func (b *board) drawScaled(c *paint.Canvas) {
	const callsHeight = 2
	if b.view.Kind == cards.Ball90 {
		width, footHeight := c.Width()*5/14-3, b.view.Shape.Rows+1+callsHeight
		left := c.Region(0, 0, width, c.Height())
		b.drawCall(left.Rows(0, c.Height()-footHeight-1))
		b.drawGoal(left.Rows(c.Height()-footHeight, footHeight-callsHeight))
		b.drawCalls(left.Rows(c.Height()-callsHeight, callsHeight))
		b.tileBoard(c.Region(width+2, 0, c.Width(), c.Height()))
		return
	}
	height := c.Height() - 5*min(c.Height()*4/35, max(4, c.Height()/10))
	top, width := c.Rows(0, height-1), c.Width()/5
	b.drawGoal(top.Region(0, 1, width, top.Height()))
	top = top.Region(width+2, 0, top.Width(), top.Height())
	b.drawCall(top.Rows(0, top.Height()-1))
	b.drawCalls(top.Rows(top.Height()-1, 1))
	b.tileBoard(c.Rows(height, c.Height()))
}

func (b *board) tileBoard(c *paint.Canvas) {
	shown := b.view.Shown()
	fits := text.TileBoard(c, b.view, func(ball string) (paint.Style, bool) {
		if lit := b.light(shown, ball); lit != paint.Default {
			return paint.Style{Paper: lit, Bold: true}, true
		}
		return paint.Style{Ink: paint.Faint}, !slices.Contains(b.view.Unused, ball)
	})
	if !fits {
		b.drawBoard(c)
	}
}

// drawGoal has the pattern's name over its picture, which has first call on the room.
func (b *board) drawGoal(c *paint.Canvas) {
	height := max(min(2*b.view.Shape.Rows, c.Height()-1), c.Height()*3/5)
	words := c.Rows(0, c.Height()-height)
	words.Poster(dotted(b.goal(c), c.Say(text.Phones(b.view))).String(), paint.Style{Ink: paint.Good, Bold: true})
	grid{shape: b.view.Shape, way: b.pattern.way()}.fill(c.Rows(words.Height(), height))
}

// drawCall is the last call for the back of the room: its clue, its word, or its ball and its nickname.
func (b *board) drawCall(c *paint.Canvas) {
	v := b.view
	switch {
	case len(v.Called) == 0:
		c.Inset(2, c.Height()/5).Poster(c.Language().String(eyesDown), paint.Style{Ink: paint.Dim})
	case text.OnlyClue(v):
		c.Inset(1, c.Height()/10).Poster(withSigns(v.Clue), paint.Style{Ink: paint.Accent, Bold: true})
	case v.Kind == cards.Words:
		c.Inset(1, c.Height()/10).Poster(v.Called[len(v.Called)-1], paint.Style{Ink: paint.Yellow, Bold: true})
	default:
		b.drawScaledBall(c, v.Called[len(v.Called)-1])
	}
}

func (b *board) drawScaledBall(c *paint.Canvas, ball string) {
	const leastBall = 16 // rows; in fewer, the bare number is easier to read
	spoken := bingo.Spoken(b.view.Kind, ball)
	nickname := c.Language().String(text.NicknameIn(b.view, ball))
	main, rest := c, c.Rows(0, 0)
	if c.Width() >= 4*c.Height() && (nickname != "" || c.Height() >= leastBall) {
		width := max(2*c.Height(), 48)
		main, rest = c.Region(0, 0, width, c.Height()), c.Region(width+2, 0, c.Width(), c.Height()).Inset(0, c.Height()/8)
	} else if nickname != "" {
		height := c.Height() - max(4, c.Height()*3/10)
		main, rest = c.Rows(0, height), c.Rows(height+1, c.Height())
	}
	if min(main.Height(), main.Width()/2) < leastBall {
		main.Poster(spoken, paint.Style{Ink: paint.Yellow, Bold: true})
	} else if letter, name, lettered := strings.Cut(spoken, " "); lettered {
		main.Ball(titleInks[max(0, strings.Index("BINGO", letter))], letter, name)
	} else {
		main.Ball(titleInks[slices.Index(b.view.Board, ball)/10%len(titleInks)], "", ball)
	}
	if nickname == "" {
		rest.Poster(spoken, paint.Style{Ink: paint.Yellow, Bold: true})
	} else {
		rest.Poster(nickname, paint.Style{Ink: paint.Accent, Bold: true})
	}
}

// besideCard parts a canvas between a card and what goes with it, which is over a wide card and beside a square one.
func besideCard(c *paint.Canvas, v bingo.View) (about, card *paint.Canvas, wide bool) {
	if height := c.Height() * 2 / 7; v.Kind == cards.Ball90 || v.Kind == cards.Words {
		return c.Rows(0, height), c.Rows(height, c.Height()), true
	}
	width := c.Width() * 3 / 8
	return c.Region(0, 0, width-2, c.Height()), c.Region(width, 0, c.Width(), c.Height()), false
}

func (b *board) drawScaledCheck(c *paint.Canvas) {
	about, card, wide := besideCard(c, b.view)
	text.TileCheckedCard(card, b.view)
	verdict, name := about.Rows(0, about.Height()*2/3), about.Rows(about.Height()*2/3, about.Height()/4)
	if width := about.Width() * 2 / 3; wide {
		verdict, name = about.Region(0, 0, width, about.Height()), about.Region(width, 1, about.Width(), about.Height()-2)
	}
	word, ink := b.verdict()
	verdict.Inset(0, 1).Poster(c.Language().String(word), paint.Style{Ink: ink, Bold: true})
	name.Inset(2, 0).Poster(c.Language().String(b.checkedName()), paint.Style{Bold: true})
}

// drawScaled has the card between the header and the button, with the call and the pattern.
func (s *cardScene) drawScaled(c *paint.Canvas, dauber *text.Dauber) {
	const footHeight = 2
	v := s.view
	about, card, wide := besideCard(c.Rows(0, c.Height()-footHeight), v)
	if s.peeking && !v.Over() {
		grid{shape: v.Shape, way: s.pattern.way()}.fill(card)
	} else {
		text.TileOwnCard(card, v, dauber)
	}
	call, pattern := about.Rows(0, about.Height()*3/4), about.Rows(about.Height()*3/4, about.Height())
	if width := about.Width() / 5; wide {
		call, pattern = about.Region(width, 0, about.Width(), about.Height()), about.Region(0, 0, width, about.Height()-1)
	}
	grid{shape: v.Shape, way: s.pattern.way()}.fill(pattern)
	if v.Won() {
		call.Poster(c.Language().String(shout), paint.Style{Ink: paint.Good, Bold: true})
	} else {
		s.drawCall(call.Rows(0, call.Height()-1))
	}
	c.Centre(c.Height()-footHeight, s.progress(c))
	s.drawCalls(c.Region(c.Width()/6, c.Height()-1, c.Width()*2/3, 1))
}

// fill draws the way with each of its squares lit, as large as a canvas allows.
func (g grid) fill(c *paint.Canvas) {
	const middle = paint.ArtHeight / 2
	height := min(c.Height()/g.shape.Rows, (c.Width()/g.shape.Columns-1)/2)
	if height < 2 || height < 4 && c.ASCII() {
		if picture := text.PatternPicture(g.way, g.shape); len(picture) <= c.Height() && paint.Width(picture) <= c.Width() {
			c.CentreBlock((c.Height()-len(picture))/2, picture)
		}
		return
	}
	c = c.Inset((c.Width()-g.shape.Columns*(2*height+1))/2, (c.Height()-g.shape.Rows*height)/2)
	for y := range g.shape.Rows {
		for x := range g.shape.Columns {
			at, cell := bingo.Square{Row: y, Column: x}, c.Cell(x, y, g.shape.Columns, g.shape.Rows)
			counter := paint.Faint.Disc(middle, middle, 12)
			if slices.Contains(g.way, at) {
				counter = paint.Good.Box(0, 0, paint.ArtHeight, paint.ArtHeight-middle/float64(height)) // less a row of pixels
			}
			if cell.Region(1, 0, 2*height, height).Sketch(counter, paint.ArtHeight); g.dauber == nil {
				continue
			}
			if cell.OnClick(0, 0, cell.Width(), cell.Height(), func() { g.dauber.Daub(at) }); at == g.dauber.At {
				cell.Region(0, 0, 1, height).Tile("▸", 0, paint.Style{Paper: paint.Accent})
			}
		}
	}
}
