package ui

import (
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/faery"
)

// quickestRoll keeps auto-roll visible at the instant pace.
const quickestRoll = 80 * time.Millisecond

// scene is Faery Bingo in full screen.
type scene struct {
	controls front.Controls
	view     faery.View
	greeting paint.Text
	bar      front.ButtonBar
	replay   bool
	auto     front.Repeater
	odds     faery.Odds
	frame    int // of the last roll
}

func newScene(controls front.Controls) front.Stage[faery.View] { return &scene{controls: controls} }

func (s *scene) Show(view faery.View, frame front.Frame) {
	if s.frame = allFrames; len(view.Rolls) == len(s.view.Rolls)+1 && s.controls.Animates() {
		s.frame = 0
		s.animate(len(view.Rolls))
	}
	s.view, s.replay, s.odds = view, frame.Replay, view.Odds()
	s.greeting = tell(faery.Event{Kind: faery.Started, Count: faery.Rolls}, frame.Audience).Text
}

func (s *scene) Status() paint.Text {
	switch {
	case s.view.Over():
		return verdict(s.view.Board.Cleared())
	case s.auto.On:
		return paint.Default.Bold("The balls are rolling by themselves.")
	case len(s.view.Rolls) == 0:
		return paint.Default.Bold("Press space to ROLL the first ball.")
	}
	return paint.Default.Bold("Press space to ROLL the next ball.")
}

func (s *scene) Keys() []front.Key {
	auto := "auto-roll"
	if s.auto.On {
		auto = "pause"
	}
	return append([]front.Key{
		front.Press("roll", s.roll, "space", "r"),
		front.Press(auto, s.toggleAuto, "a"),
		front.Press("quit and take the prize", s.quit, "q"),
	}, s.bar.Keys(s.buttons())...)
}

func (s *scene) buttons() []front.Button {
	auto := "Auto"
	if s.auto.On {
		auto = "Pause"
	}
	return []front.Button{
		{Label: "ROLL", Colour: paint.Good, Press: s.roll},
		{Label: auto, Colour: paint.Accent, Press: s.toggleAuto},
		{Label: "QUIT", Colour: paint.Orange, Press: s.quit},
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
