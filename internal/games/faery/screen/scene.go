package screen

import (
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/games/faery/text"
	"parlour/internal/msg"
)

// quickestRoll keeps auto-roll visible at the instant pace.
const quickestRoll = 80 * time.Millisecond

// scene is Faery Bingo in full screen.
type scene struct {
	ui.Ordinary
	controls ui.Controls
	view     faery.View
	greeting paint.Text
	picture  []paint.Text // of the last ball's faery, or else of the dancer
	chances  [faery.TopPrize + 1]float64
	bar      ui.ButtonBar
	replay   bool
	auto     ui.Repeater
	frame    int // of the last roll
}

func (s *scene) Show(f game.FrameOf[faery.View, faery.Event]) {
	if s.frame = allFrames; len(f.View.Rolls) == len(s.view.Rolls)+1 && s.controls.Animates() {
		s.frame = 0
		s.animate(len(f.View.Rolls))
	}
	s.view, s.replay, s.chances = f.View, f.Replay, f.View.Odds().Prizes()
	if last, rolled := s.view.LastRoll(); rolled {
		s.picture = portraitLines(last)
	} else {
		s.picture, s.greeting = dancer(), s.controls.Say(text.Greeting(f.Viewer))
	}
}

func (s *scene) Status() paint.Text {
	status := msg.New("Press space to ROLL the next ball.")
	switch {
	case s.view.Over():
		return s.controls.Say(text.Verdict(s.view.Board.Cleared()))
	case s.auto.On:
		status = msg.New("The balls are rolling by themselves.")
	case len(s.view.Rolls) == 0:
		status = msg.New("Press space to ROLL the first ball.")
	}
	return s.controls.Say(status.In(msg.Bold))
}

func (s *scene) Keys() []ui.Key {
	auto := msg.New("auto-roll")
	if s.auto.On {
		auto = msg.New("pause")
	}
	return append([]ui.Key{
		ui.Press(msg.New("roll"), s.roll, "space", "r"),
		ui.Press(auto, s.toggleAuto, "a"),
		ui.Press(msg.New("quit and take the prize"), s.quit, "q"),
	}, s.bar.Keys(s.buttons())...)
}

func (s *scene) buttons() []ui.Button {
	auto := msg.New("Auto")
	if s.auto.On {
		auto = msg.New("Pause")
	}
	return []ui.Button{
		{Label: msg.New("ROLL"), Colour: paint.Good, Press: s.roll},
		{Label: auto, Colour: paint.Accent, Press: s.toggleAuto},
		{Label: msg.New("QUIT"), Colour: paint.Orange, Press: s.quit},
	}
}

func (s *scene) roll() { s.controls.Play("roll") }
func (s *scene) quit() { s.controls.Play("quit") }

func (s *scene) toggleAuto() {
	s.auto.Toggle(s.controls, func() time.Duration { return max(s.controls.Pause(), quickestRoll) }, func() bool {
		if !s.view.Over() {
			s.roll()
		}
		return !s.view.Over()
	})
}

// The frames of a roll: the ball comes in, and then a freed cell sparkles.
const (
	rollingFrames = 6
	allFrames     = 18
	frameTime     = 45 * time.Millisecond
)

// animate only changes what is drawn, so the next key never waits for it.
func (s *scene) animate(roll int) {
	s.controls.After(frameTime, func() {
		if last, _ := s.view.LastRoll(); len(s.view.Rolls) == roll {
			if s.frame++; s.frame < rollingFrames || last.Hit && s.frame < allFrames {
				s.animate(roll)
			}
		}
	})
}

// sparkle is the character on each side of the cell just freed.
func (s *scene) sparkle() string {
	if s.frame < rollingFrames || s.frame >= allFrames {
		return "✦"
	}
	return []string{"·", "+", "*", "✦"}[s.frame%4]
}
