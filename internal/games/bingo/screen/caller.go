package screen

import (
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A callerScene is the board, with the buttons of a person who calls.
type callerScene struct {
	ui.Ordinary
	board
	controls   ui.Controls
	viewer     game.Viewer
	moves      int
	bar        ui.ButtonBar
	timed      ui.Repeater
	cluesFirst bool // each word is kept back until a key asks for it
	ending     bool // End has been pressed once
}

func (s *callerScene) Show(f frame) {
	v := f.View
	if s.viewer = f.Viewer; s.view.Board == nil {
		// A resumed party may have been left on a clue, whose word must not be given away.
		s.cluesFirst = v.Clue != "" && !f.Replay
	} else if f.Moves == s.moves {
		return
	}
	sameCall := len(v.Called) == len(s.view.Called)
	if !sameCall || v.Over() {
		s.withheld = s.cluesFirst && v.Clue != "" && !v.Over()
	}
	s.newPattern = len(v.Called) == 0 || sameCall && (s.newPattern || v.Pattern != s.view.Pattern)
	s.view, s.moves, s.ending, s.listing = v, f.Moves, false, false
}

func (s *callerScene) Draw(c *paint.Canvas) {
	s.draw(c)
	if !s.viewer.Replay && !s.view.Over() {
		s.bar.Draw(withMargins(c), c.Height()-1, buttons(s.actions()), true)
	}
}

func (s *callerScene) Status() paint.Text {
	switch {
	case s.view.Over():
		return s.controls.Say(text.Ending(s.view, s.viewer))
	case s.ending:
		return s.controls.Say(msg.New("Press End again to end the party. Esc leaves it saved for later.").In(msg.Orange | msg.Bold))
	case s.view.Check != nil:
		return s.controls.Say(text.Verdict(s.view, s.viewer))
	}
	return s.controls.Say(s.nextStep().In(msg.Bold))
}

func (s *callerScene) nextStep() msg.Message {
	switch v := s.view; {
	case s.timed.On:
		return msg.New("Calling by the clock. Press a to pause.")
	case s.withheld:
		return msg.New("Press space to show the word, or w to stop giving clues first.")
	case len(v.Called) == 0 && v.Cards > 0:
		return msg.Plural(v.Cards, "Press p to print the {count} card, and space to call the first ball.",
			"Press p to print the {count} cards, and space to call the first ball.")
	case !s.ballsLeft():
		return msg.New("Every ball has been called.")
	}
	return msg.New("Press space to call the next ball.")
}

func (s *callerScene) Keys() []ui.Key {
	actions := s.actions()
	keys := make([]ui.Key, 0, len(actions)+4)
	for _, a := range actions {
		keys = append(keys, ui.Press(a.does, a.do, a.key))
	}
	keys = append(keys, ui.Press(msg.New("list calls"), s.toggleList, "l"))
	if s.view.Check != nil || s.listing {
		keys = append(keys, ui.Press(msg.New("board"), s.backToBoard, "esc"))
	}
	return append(keys, s.bar.Keys(buttons(actions))...)
}

// An action has a key, and a button that says the same with a capital.
type action struct {
	key  string
	does msg.Message
	do   func()
}

func (s *callerScene) actions() []action {
	timed, clues := msg.New("auto"), msg.New("clues")
	if s.timed.On {
		timed = msg.New("pause")
	}
	if s.cluesFirst {
		clues = msg.New("words")
	}
	actions := append(make([]action, 0, 7), action{"space", msg.New("call"), s.call})
	if s.view.Cards > 0 {
		actions = append(actions, action{"c", msg.New("check"), s.askCheck})
	}
	actions = append(actions, action{"a", timed, s.toggleTimed}, action{"n", msg.New("pattern"), s.nextPattern})
	if s.view.HasClues {
		actions = append(actions, action{"w", clues, s.toggleClues})
	}
	if s.view.Cards > 0 {
		actions = append(actions, action{"p", msg.New("print"), s.controls.Print})
	}
	return append(actions, action{"e", msg.New("end"), s.end})
}

func buttons(actions []action) []ui.Button {
	buttons := make([]ui.Button, len(actions))
	for i, a := range actions {
		buttons[i] = ui.Button{Label: a.does.Capital(), Colour: paint.Accent, Press: a.do}
	}
	buttons[0].Colour = paint.Good
	return buttons
}

func (s *callerScene) backToBoard() { s.view.Check, s.listing = nil, false }

func (s *callerScene) toggleList() { s.view.Check, s.listing = nil, !s.listing }

func (s *callerScene) toggleClues() { s.cluesFirst, s.withheld = !s.cluesFirst, false }

func (s *callerScene) call() {
	if s.withheld {
		s.withheld = false
		s.backToBoard()
	} else {
		s.controls.Play("roll")
	}
}

func (s *callerScene) toggleTimed() {
	s.timed.Toggle(s.controls, func() time.Duration { return text.TimeToSearch(s.controls.Pause()) }, func() bool {
		if s.view.Over() || !s.ballsLeft() && !s.withheld {
			return false
		}
		s.call()
		return true
	})
}

func (s *callerScene) askCheck() {
	if s.timed.On {
		s.toggleTimed()
	}
	s.controls.Ask(msg.New("Which card is claiming?"), func(number string) { s.controls.Play("check " + number) })
}

func (s *callerScene) nextPattern() {
	s.controls.Play("pattern " + string(ui.Cycle(bingo.Patterns(s.view.Kind, s.view.Shape), s.view.Pattern, 1)))
}

func (s *callerScene) end() {
	if s.ending = !s.ending; !s.ending {
		s.controls.Play("end")
	}
}
