package screen

import (
	"slices"
	"strconv"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// withRaces is the scene for any game. A racer who is guessing has the ordinary one, as if they were alone.
type withRaces struct {
	*scene
	// race is nil unless it is one. It is then of the whole view, as its viewer has that.
	race   *hangman.RaceView
	whole  hangman.View
	viewer game.Viewer
}

func (s *withRaces) Show(f game.FrameOf[hangman.View, hangman.Event]) {
	if race := f.View.Race; race != nil {
		if s.race == nil || race.Word != s.race.Word {
			s.scene = &scene{controls: s.controls, latest: hangman.Started}
		}
		if s.race, s.whole, s.viewer = race, f.View, f.Viewer; !race.Guessing {
			return
		}
		f.Events = slices.DeleteFunc(slices.Clone(f.Events), func(e hangman.Event) bool { return e.Seat != f.Seat })
		f.View, f.Viewer = f.View.Alone(f.Viewer)
		f.Moves = len(f.View.Correct) + len(f.View.Wrong) // Other people's change nothing here.
	}
	s.scene.Show(f)
}

func (s *withRaces) watching() bool { return s.race != nil && !s.race.Guessing }

func (s *withRaces) Status() paint.Text {
	if s.watching() {
		return s.controls.Say(text.RaceStatus(s.whole))
	}
	return s.scene.Status()
}

func (s *withRaces) Keys() []ui.Key {
	if s.watching() {
		return nil
	}
	return s.scene.Keys()
}

func (s *withRaces) Draw(c *paint.Canvas) {
	switch {
	case !s.watching():
		s.scene.Draw(c)
	case ui.Scaled(c):
		s.drawScaledStanding(c.Rows(2, c.Height()).Inset(2, 0))
	default:
		s.drawStanding(c.Region(1, 2, c.Width()-2, c.Height()-2))
	}
	if s.race != nil {
		c.Rows(0, 1).Clear()
		c.Centre(0, paint.JoinWith(" · ", sayEach(c, text.RacePlace(s.race))...).Fit(c.Width()))
	}
}

func sayEach(c *paint.Canvas, facts []msg.Message) (texts []paint.Text) {
	for _, fact := range facts {
		texts = append(texts, c.Say(fact.In(msg.Accent|msg.Bold)))
	}
	return texts
}

func (s *withRaces) drawStanding(c *paint.Canvas) {
	var lines []paint.Text
	if s.race.Phase == hangman.Leaders {
		teams, people := text.Placings(s.race, s.viewer)
		if lines = slices.Concat(placingLines(c, msg.New("Teams"), teams), placingLines(c, msg.New("Leaders"), people)); len(lines) > c.Height() {
			lines = c.Paragraph(c.Say(msg.Join(text.LeaderLines(s.race, s.viewer)...)))
		}
		c.CentreBlock((c.Height()-len(lines))/3, lines)
		return
	}
	mask := text.Mask{Slots: s.whole.Slots}
	if s.race.Phase == hangman.Answer {
		lines = paint.Largest(s.whole.Word, c.Width(), c.Height()/2, c.ASCII(), paint.Yellow)
	}
	if lines == nil {
		lines = mask.Lines(text.Spaced, c.Width())
	}
	if s.whole.Clue != "" {
		lines = slices.Concat(lines, []paint.Text{nil}, c.Say(text.Clue(s.whole.Clue)).Wrap(c.Width()))
	}
	lines = append(lines[:min(len(lines), c.Height()-2)], nil, c.Say(text.RaceProgress(s.race).In(msg.Bold)))
	c.CentreEach((c.Height()-len(lines))/3, lines)
}

func (s *withRaces) drawScaledStanding(c *paint.Canvas) {
	if s.race.Phase == hangman.Leaders {
		teams, people := text.Placings(s.race, s.viewer)
		if len(teams) > 0 {
			drawPlacings(c.Cell(0, 0, 2, 1).Inset(2, 0), msg.New("Teams"), teams)
			c = c.Cell(1, 0, 2, 1).Inset(2, 0)
		}
		drawPlacings(c, msg.New("Leaders"), people)
		return
	}
	mask, fifth := text.Mask{Slots: s.whole.Slots, Alphabet: s.whole.Alphabet}, c.Height()/5
	if secret := c.Rows(0, 3*fifth); s.race.Phase == hangman.Answer {
		secret.Inset(0, 1).Poster(s.whole.Word, paint.Style{Ink: paint.Yellow, Bold: true})
	} else {
		drawSecret(secret, mask)
	}
	if s.whole.Clue != "" {
		c.Rows(3*fifth, fifth).Poster(c.Language().String(text.Clue(s.whole.Clue)), paint.Style{Ink: paint.Accent, Bold: true})
	}
	c.Rows(4*fifth+1, fifth-1).Poster(c.Language().String(text.RaceProgress(s.race)), paint.Style{Bold: true})
}

// drawPlacings has them in large type, if every name can be.
func drawPlacings(c *paint.Canvas, title msg.Message, placings []text.Placing) {
	const leastRows = 6 // so that a short list is not huge
	if len(placings) == 0 {
		return
	}
	rows, names, points := max(leastRows, len(placings)+1), []string{c.Language().String(title)}, []string{""}
	for _, p := range placings {
		names, points = append(names, c.Language().String(p.Name)), append(points, strconv.Itoa(p.Points))
	}
	width, height := c.Width()*3/4, c.Height()/rows
	size := min(c.TypeFor(width, height-1, names...), c.TypeFor(c.Width()-width, height-1, points...))
	if size == 0 {
		lines := placingLines(c, title, placings)
		c.CentreBlock(max(0, c.Height()-len(lines))/3, lines[:min(len(lines), c.Height())])
		return
	}
	for i, name := range names {
		row, ink := c.Rows(i*height, height), paint.Default
		if i == 0 {
			row.Label(name, size, paint.Style{Ink: paint.Accent})
			continue
		} else if placings[i-1].Yours {
			ink = paint.Good
		}
		row.Region(0, 0, width, height).Label(name, size, paint.Style{Ink: ink})
		row.Region(width, 0, c.Width(), height).Label(points[i], size, paint.Style{Ink: paint.Yellow})
	}
}

func placingLines(c *paint.Canvas, title msg.Message, placings []text.Placing) (lines []paint.Text) {
	const nameWidth = 24
	for _, p := range placings {
		if p.Yours {
			p.Name = p.Name.In(msg.Good | msg.Bold)
		}
		lines = append(lines, paint.Join(c.Say(p.Name).Pad(nameWidth), paint.Yellow.Bold(strconv.Itoa(p.Points))))
	}
	if lines == nil {
		return nil
	}
	return slices.Concat([]paint.Text{c.Say(title.In(msg.Accent | msg.Bold))}, lines, []paint.Text{nil})
}
