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
	if s.watching() {
		s.drawStanding(c.Region(1, 2, c.Width()-2, c.Height()-2))
	} else {
		s.scene.Draw(c)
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
