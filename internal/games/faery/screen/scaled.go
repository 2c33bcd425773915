package screen

import (
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

const (
	leastFigure = 8  // the fewest rows in which a faery drawn from shapes has a face
	leastBoard  = 65 // the fewest columns in which the faeries do not touch
)

// Size implements ui.Scene.
func (*scene) Size(width, height int) (int, int) { return ui.ScaledSize(width, height) }

// drawScaled has the board on the left, and beside it the ball over its faery.
func (s *scene) drawScaled(c *paint.Canvas) {
	const ladderHeight, leastForTall = 3, 40
	buttonHeight := 1
	if c.Height() >= leastForTall {
		buttonHeight = ui.TallButtonHeight
	}
	if !s.replay {
		s.bar.DrawTall(c.Rows(c.Height()-buttonHeight, buttonHeight), s.buttons(), true)
	}
	top := c.Rows(0, c.Height()-ladderHeight-buttonHeight)
	width := max(c.Width()*5/8, leastBoard)
	s.drawBoard(top.Region(0, 0, width, top.Height()))
	s.drawPrizeLadder(c.Rows(top.Height(), ladderHeight), c.Width()/(faery.Cells+2))

	side := top.Region(width+1, 0, c.Width(), top.Height())
	side.OnClick(0, 0, side.Width(), side.Height(), s.roll)
	last, rolled := s.view.LastRoll()
	if !rolled {
		greeting := s.greeting.Wrap(side.Width())
		drawDancer(side.Rows(0, side.Height()-len(greeting)-2).Inset(1, 1))
		side.CentreEach(side.Height()-len(greeting)-2, greeting)
		return
	}
	notes := append([]paint.Text{s.earlierBalls(side)}, s.standing(side).Wrap(side.Width())...)
	side.CentreEach(side.Height()-len(notes)-1, notes)
	s.drawScaledRoll(side.Rows(0, side.Height()-len(notes)-1), last)
}

// drawScaledRoll brings the ball in from the right, and then shows its faery under it.
func (s *scene) drawScaledRoll(c *paint.Canvas, roll faery.Roll) {
	height := min(c.Height()*11/20, c.Width()/2)
	colour, x := text.ColumnColour(roll.Ball.Column), (c.Width()-2*height)/2
	ball := c.Region(x+s.stillToRoll(x), 0, 2*height, height)
	ball.Ball(colour, roll.Ball.Column.String(), roll.Ball.Faery.String())
	if s.frame < rollingFrames-1 {
		return
	}
	words := append(c.Say(portraits[roll.Ball.Faery].caption.In(msg.Dim)).Wrap(c.Width()), c.Say(text.RollResult(roll.Ball, roll.Hit)).Wrap(c.Width())...)
	picture := c.Rows(height, c.Height()-height-len(words))
	c.CentreEach(c.Height()-len(words), words)
	drawFaery(picture, roll)
}

// drawFaery draws a roll's, faded if it did not free her.
func drawFaery(c *paint.Canvas, roll faery.Roll) {
	least := leastFigure
	if c.ASCII() {
		least *= 2 // It has no half rows.
	}
	switch lines := portraitLines(roll); {
	case c.Height() >= least && roll.Hit:
		c.Sketch(figure(roll.Ball.Faery), figureWidth)
	case c.Height() >= least:
		c.Sketch(figure(roll.Ball.Faery).Faded(), figureWidth)
	case len(lines) <= c.Height():
		c.CentreBlock(c.Height()-len(lines), lines)
	}
}

// drawBoard has a faery in each cell, over her name.
func (s *scene) drawBoard(c *paint.Canvas) {
	headingHeight := 1
	if c.Height() >= 4+faery.Rows*(leastFigure+1) {
		headingHeight = max(4, c.Height()/9)
	}
	cells := c.Rows(headingHeight, c.Height())
	for column := range faery.Column(faery.Columns) {
		heading := c.Rows(0, headingHeight).Cell(int(column), 0, faery.Columns, 1).Inset(1, 0)
		heading.Tile(column.String(), c.TypeFor(heading.Width(), headingHeight-1, column.String()), paint.Style{Paper: text.ColumnColour(column), Bold: true})
		for row := range faery.Rows {
			s.drawCell(cells.Cell(int(column), row, faery.Columns, faery.Rows), column, row)
		}
	}
}

func (s *scene) drawCell(c *paint.Canvas, column faery.Column, row int) {
	cell, picture := s.view.Board[column][row], c.Region(1, 0, c.Width()-2, c.Height()-1-c.Height()/12)
	name := text.FaeryColour(cell.Faery).Bold(cell.String())
	switch last, _ := s.view.LastRoll(); {
	case !cell.Cleared:
		drawFaery(picture, faery.Roll{Ball: faery.Ball{Faery: cell.Faery}, Hit: true})
	case last.Hit && last.Ball.Column == column && last.Row == row:
		picture.Sketch(twinkles(paint.Yellow), figureWidth)
		name = paint.Yellow.Bold(s.sparkle() + cell.String() + s.sparkle())
	default:
		picture.Sketch(twinkles(paint.Faint), figureWidth)
		name = paint.Faint.Text(cell.String())
	}
	c.Centre(picture.Height(), name)
}

// drawScaledPrize shows the prize under its name, with the final board at its foot.
func (s *scene) drawScaledPrize(c *paint.Canvas) {
	tier, board := faery.Prize(s.view.Board.Cleared()), text.Grid{Padding: 1}.Lines(s.view)
	c.CentreBlock(c.Height()-len(board)-1, board)
	height := 0
	if prize := text.PrizeFor(tier); tier > 0 {
		height = c.Height() / 6
		c.Rows(0, height).Poster(c.Language().String(prize.Label), paint.Style{Ink: prize.Art.Ink, Bold: true})
	}
	c.Rows(height, c.Height()-height-len(board)-2).Sketch(prizeArt(tier))
}
