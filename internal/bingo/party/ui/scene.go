package ui

import (
	"slices"
	"strings"
	"time"

	"parlour/internal/bingo/party"
	"parlour/internal/front"
	"parlour/internal/paint"
)

// scene is the caller's screen, for the whole room to see.
type scene struct {
	controls front.Controls
	view     party.View
	replay   bool
	bar      front.ButtonBar
	timed    front.Repeater
	// cluesFirst keeps each word back until a key asks for it; withheld is set while it does.
	cluesFirst, withheld bool
	ending               bool // End has been pressed once
}

func (s *scene) Show(view party.View, frame front.Frame) {
	s.withheld = s.cluesFirst && view.Clue != "" && len(view.Called) > len(s.view.Called)
	s.view, s.replay, s.ending = view, frame.Replay, false
}

// shown is the calls that the room may see.
func (s *scene) shown() []string {
	if s.withheld {
		return s.view.Called[:len(s.view.Called)-1]
	}
	return s.view.Called
}

func (s *scene) ballsLeft() bool { return len(s.view.Called) < len(s.view.Board) }

func (s *scene) Status() paint.Text {
	switch v := s.view; {
	case v.Over() && v.Cards > 0:
		return paint.Plain("The party is over. Playing again keeps the same cards.")
	case v.Over():
		return paint.Plain("The party is over.")
	case s.ending:
		return paint.Orange.Bold("Press End again to end the party. Esc leaves it saved for later.")
	case v.Check != nil:
		return verdict(v.Kind, v.Check, v.Pattern)
	case s.timed.On:
		return paint.Default.Bold("Calling by the clock. Press a to pause.")
	case s.withheld:
		return paint.Default.Bold("Press space to show the word.")
	case len(v.Called) == 0 && v.Cards > 0:
		return paint.Default.Bold("Press p to print the " + cardsInPlay(v.Cards) + ", and space to call the first ball.")
	case !s.ballsLeft():
		return paint.Default.Bold("Every ball has been called.")
	}
	return paint.Default.Bold("Press space to call the next ball.")
}

func (s *scene) call() {
	if s.withheld {
		s.withheld = false
	} else {
		s.controls.Play("roll")
	}
}

// toggleTimed calls at several times the pace of a computer player, since people have cards to search.
func (s *scene) toggleTimed() {
	s.timed.Toggle(s.controls, func() time.Duration { return max(time.Second, 5*s.controls.Pause()) }, func() bool {
		if s.view.Over() || !s.ballsLeft() && !s.withheld {
			return false
		}
		s.call()
		return true
	})
}

func (s *scene) askCheck() {
	if s.timed.On {
		s.toggleTimed()
	}
	s.controls.Ask("Which card is claiming?", func(number string) { s.controls.Play("check " + number) })
}

func (s *scene) nextPattern() {
	s.controls.Play("pattern " + string(front.Cycle(party.Patterns(s.view.Kind, s.view.Shape), s.view.Pattern, 1)))
}

func (s *scene) end() {
	if s.ending = !s.ending; !s.ending {
		s.controls.Play("end")
	}
}

// An action has a button and a key.
type action struct {
	key, label string
	do         func()
}

func (s *scene) actions() []action {
	timed, clues := "Auto", "Clues"
	if s.timed.On {
		timed = "Pause"
	}
	if s.cluesFirst {
		clues = "Words"
	}
	actions := []action{
		{"space", "Call", s.call}, {"c", "Check", s.askCheck}, {"a", timed, s.toggleTimed}, {"n", "Pattern", s.nextPattern},
		{"w", clues, func() { s.cluesFirst, s.withheld = !s.cluesFirst, false }}, {"p", "Print", s.controls.Print}, {"e", "End", s.end},
	}
	return slices.DeleteFunc(actions, func(a action) bool {
		return s.view.Cards == 0 && (a.key == "c" || a.key == "p") || !s.view.HasClues && a.key == "w"
	})
}

func (s *scene) buttons() []front.Button {
	var buttons []front.Button
	for _, a := range s.actions() {
		buttons = append(buttons, front.Button{Label: a.label, Colour: paint.Accent, Press: a.do})
	}
	buttons[0].Colour = paint.Good
	return buttons
}

func (s *scene) Keys() []front.Key {
	var keys []front.Key
	for _, a := range s.actions() {
		keys = append(keys, front.Press(strings.ToLower(a.label), a.do, a.key))
	}
	return append(keys, s.bar.Keys(s.buttons())...)
}
