package screen

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno/text"
)

// leastCheer is the rows in which a cheer is worth large type.
const leastCheer = 6

// drawLargeScores gives each seat some rows, with its name and score in large type. It returns the row after them.
func (s *scene) drawLargeScores(c *paint.Canvas, pitch int) int {
	const top, gainWidth = 2, 6
	height, nameWidth, scoreWidth := max(3, pitch-1), c.Width()/4, c.Width()/4-gainWidth
	var names []string
	for seat := range s.view.Scores {
		names = append(names, s.scorer(seat, nameWidth-1).String())
	}
	nameType, scoreType := c.TypeFor(nameWidth-2, height-1, names...), c.TypeFor(scoreWidth-2, height, strconv.Itoa(max(100, slices.Max(s.view.Scores))))
	for seat, score := range s.view.Scores {
		row := c.Rows(top+seat*pitch, height)
		row.Region(0, 0, nameWidth, height).Label(names[seat], nameType, paint.Style{Bold: true})
		drawThickBar(row.Region(nameWidth, 0, c.Width()/2, height).Inset(0, height/3), s.scoreBar(seat, c.Width()/2))
		row.Region(nameWidth+c.Width()/2, 0, scoreWidth, height).Label(strconv.Itoa(score), scoreType, paint.Style{Bold: true})
		row.Put(c.Width()-gainWidth, height/2, s.gain(seat))
	}
	return top + s.view.Seats*pitch
}

// drawThickBar builds a bar's filled part up to the top of the canvas.
func drawThickBar(c *paint.Canvas, bar paint.Text) {
	bar[0].Text = strings.Repeat("█", bar[:1].Width())
	for y := range c.Height() - 1 {
		c.Put(0, y, bar[:1])
	}
	c.Put(0, c.Height()-1, bar)
}

// drawCheer says who has won the match or, until somebody has, what the last hand was worth.
func (s *scene) drawCheer(c *paint.Canvas) {
	switch v := &s.view; {
	case !v.Over():
		winner := v.Sheet[len(v.Sheet)-1].Seat
		c.Poster(s.label(winner)+s.gain(winner).String(), paint.Style{Ink: paint.Good, Bold: true})
	case slices.ContainsFunc(v.Winners, s.to.IsYou):
		s.drawTriumph(c)
	default:
		c.Poster(s.say(text.Champion(v, s.to)).String(), paint.Style{Ink: paint.Yellow, Bold: true})
	}
}
