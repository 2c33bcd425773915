package ui

import (
	"slices"
	"strings"
	"time"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/bingo/party"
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
	listing              bool // every call is on show, in place of the board
	newPattern           bool // nothing has been called since the pattern was chosen
}

func (s *scene) Show(view party.View, frame front.Frame) {
	if s.view.Board == nil {
		// A resumed party may have been left on a clue, whose word must not be given away.
		s.cluesFirst = view.Clue != "" && !frame.Replay
	}
	if len(view.Called) != len(s.view.Called) || view.Over() {
		s.withheld = s.cluesFirst && view.Clue != "" && !view.Over()
	}
	s.newPattern = len(view.Called) == 0 || len(view.Called) == len(s.view.Called) && (s.newPattern || view.Pattern != s.view.Pattern)
	s.view, s.replay, s.ending, s.listing = view, frame.Replay, false, false
}

func (s *scene) backToBoard() { s.view.Check, s.listing = nil, false }

func (s *scene) toggleList() { s.view.Check, s.listing = nil, !s.listing }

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
	case v.Over() && len(v.Winners) > 0:
		return paint.Plain("The party is over: " + cardNumbers(v.Winners) + " won " + patternName(v.Pattern) + ". Playing again keeps the same cards.")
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
		return paint.Default.Bold("Press space to show the word, or w to stop giving clues first.")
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
		s.backToBoard()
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
	keys = append(keys, front.Press("list calls", s.toggleList, "l"))
	if s.view.Check != nil || s.listing {
		keys = append(keys, front.Press("board", s.backToBoard, "esc"))
	}
	return append(keys, s.bar.Keys(s.buttons())...)
}
