package screen

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

var wellDone = msg.New("WELL DONE!")

func (s *scene) place(c *paint.Canvas) paint.Text {
	return c.Say(text.RoundPlace(s.view.Round).In(msg.Accent | msg.Bold))
}

// drawHeading gives the top row to the score, or else to the word's place in a round if that has no room below.
func (s *scene) drawHeading(c *paint.Canvas, roomy bool) {
	if s.view.Round != nil && roomy {
		c.Put(4, 1, s.place(c).Fit(c.Width()-besideFigure-7))
	}
	switch {
	case s.view.Sides > 0 && roomy:
		c.Rows(0, 1).Clear()
		c.Centre(0, s.scoreboard(c.Width()))
	case s.view.Sides > 0:
		place := paint.Accent.Bold(strconv.Itoa(s.view.Round.Word) + "/" + strconv.Itoa(s.view.Round.Words) + " ")
		c.Centre(0, paint.Join(place, s.scoreboard(c.Width()-place.Width())))
	case s.view.Round != nil && !roomy:
		c.Centre(0, s.place(c).Fit(c.Width()))
	default:
		c.Centre(0, banner(c.Language()))
	}
}

// drawScaledHeading returns the rows that it took. Teams have their scores in large type if that fits.
func (s *scene) drawScaledHeading(c *paint.Canvas) int {
	const height, least = 4, 36
	teams := s.view.Sides
	if teams == 0 || c.Height() < least {
		s.drawHeading(c, false)
		return 1
	}
	var scores []string
	for _, team := range s.view.Teams(s.to) {
		scores = append(scores, team.Name+" "+strconv.Itoa(team.Points))
	}
	size := c.TypeFor(c.Width()/teams-4, height, scores...)
	if size == 0 {
		s.drawHeading(c, false)
		return 1
	}
	c.Centre(0, s.place(c).Fit(c.Width()))
	for seat, score := range scores {
		style := paint.Style{Paper: paint.Night}
		if seat == s.view.Guesser && !s.view.Over() {
			style.Paper = paint.Yellow
		}
		c.Rows(1, height).Cell(seat, 0, teams, 1).Inset(1, 0).Tile(score, size, style)
	}
	return 1 + height
}

// scoreboard lights up the team whose turn it is. Names are cut as short as they must be, since the status has that one in full.
func (s *scene) scoreboard(width int) (board paint.Text) {
	for longest := width; longest > 0; longest-- {
		var chips []paint.Text
		for seat, team := range s.view.Teams(s.to) {
			name := paint.Plain(team.Name).Cut(longest).String() + " " + strconv.Itoa(team.Points)
			if seat == s.view.Guesser && !s.view.Over() {
				chips = append(chips, paint.Yellow.Chip("▸"+name+"◂"))
			} else {
				chips = append(chips, paint.Default.Bold(" "+name+" "))
			}
		}
		if board = paint.Join(chips...); board.Width()+2*len(chips) <= width {
			return paint.JoinWith("  ", chips...)
		} else if board.Width() <= width {
			break
		}
	}
	return board.Fit(width)
}

// drawSummary has the screen to itself, at the end of a round. The status has the last word.
func (s *scene) drawSummary(c *paint.Canvas, scaled bool) {
	r, width := s.view.Round, c.Width()-2
	wrap := func(sentences ...msg.Message) (lines []paint.Text) {
		for _, sentence := range sentences {
			lines = append(lines, c.Say(sentence).Wrap(width)...)
		}
		return lines
	}
	head := append(wrap(text.RoundVerdict(r, s.to)), nil)
	if s.view.Sides > 0 {
		head = slices.Concat(head, wrap(text.Score(s.view.Teams(s.to))), []paint.Text{nil})
	}
	var lines []paint.Text
	for most := text.MostNamed; most > 0 && (lines == nil || len(lines) > c.Height()); most-- {
		lines = slices.Concat(head, wrap(text.RoundSummary(r, most)...))
	}
	lines = lines[:min(len(lines), c.Height())]
	if scaled {
		s.drawScaledSummary(c, lines)
		return
	}
	var cheer []paint.Text
	if len(r.Winners) == 1 {
		cheer = paint.Largest(strings.ToUpper(s.to.Seats[r.Winners[0]].Name), width, c.Height()-len(lines)-1, c.ASCII(), paint.Yellow)
	} else if r.Found > 0 {
		cheer = headline(c.Region(0, 0, width, c.Height()-len(lines)-1), wellDone)
	}
	if cheer != nil {
		cheer = append(cheer, nil)
	}
	c.CentreEach(c.CentreBlock((c.Height()-len(cheer)-len(lines))/2, cheer), lines)
}

// drawScaledSummary has a cheer and the verdict in large type, beside a picture and over the lines that tell it all.
func (s *scene) drawScaledSummary(c *paint.Canvas, lines []paint.Text) {
	r, top := s.view.Round, c.Rows(0, c.Height()-len(lines)-1).Inset(2, 1)
	c.CentreEach(max(0, c.Height()-len(lines)-1), lines)
	verdict := c.Language().String(text.RoundVerdict(r, s.to))
	if r.Found == 0 && len(r.Winners) != 1 {
		top.Inset(0, top.Height()/6).Poster(verdict, paint.Style{Ink: paint.Orange})
		return
	}
	width := top.Width() / 3
	top.Region(0, 0, width, top.Height()).Sketch(text.FigureArt(hangman.View{Won: true}), text.ArtWidth)
	top = top.Region(width+2, 0, top.Width(), top.Height())
	top.Cell(0, 0, 1, 2).Poster(c.Language().String(wellDone), paint.Style{Ink: paint.Good, Bold: true})
	top.Cell(0, 1, 1, 2).Inset(0, 1).Poster(verdict, paint.Style{Ink: paint.Yellow, Bold: true})
}
