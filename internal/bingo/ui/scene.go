package ui

import (
	"time"

	"parlour/internal/bingo"
	"parlour/internal/front"
	"parlour/internal/paint"
)

// quickestRoll keeps auto-roll visible at the instant pace.
const quickestRoll = 80 * time.Millisecond

// scene is Faery Bingo in full screen.
type scene struct {
	controls front.Controls
	view     bingo.View
	greeting paint.Text
	bar      front.ButtonBar
	replay   bool
	auto     bool
	timer    int // counts changes to auto; only the latest timer rolls
}

func newScene(controls front.Controls) front.Stage[bingo.View] { return &scene{controls: controls} }

func (s *scene) Show(view bingo.View, frame front.Frame) {
	s.view, s.replay = view, frame.Replay
	s.greeting = tell(bingo.Event{Kind: bingo.Started, Count: bingo.Rolls}, frame.Audience).Text
}

func (s *scene) Status() paint.Text {
	switch {
	case s.view.Over():
		return verdict(s.view.Board.Cleared())
	case s.auto:
		return paint.Default.Bold("The balls are rolling by themselves.")
	case len(s.view.Rolls) == 0:
		return paint.Default.Bold("Press space to ROLL the first ball.")
	}
	return paint.Default.Bold("Press space to ROLL the next ball.")
}

func (s *scene) Keys() []front.Key {
	auto := "auto-roll"
	if s.auto {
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
	if s.auto {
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
	s.auto = !s.auto
	s.timer++
	s.rollOn(s.timer)
}

func (s *scene) rollOn(timer int) {
	if !s.auto || timer != s.timer || s.view.Over() {
		return
	}
	s.roll()
	s.controls.After(max(s.controls.Pause(), quickestRoll), func() { s.rollOn(timer) })
}
