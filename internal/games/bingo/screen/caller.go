package screen

import (
	"slices"
	"time"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// A callerScene is the board, with the buttons of a person who calls.
type callerScene struct {
	ui.Ordinary
	board
	legal []string
	bar   ui.ButtonBar
	timed ui.Repeater
	panel panel       // in place of the board, unless it is nil
	news  msg.Message // of what the board does not make plain, until play moves on
	// waited is set if the card on show was held back for the last word, which it now covers.
	waited bool
	// armed is the move, of those that take two presses, that has had one.
	armed string
	// answered is set when Enter has just closed something, so that one Enter too many calls no ball.
	answered bool
	// covered keeps back the last word of a party that has been resumed. One that was saved
	// before its log held such things may have been left on a clue.
	covered bool
	// added is the first of the books that have been added here, and printed is set once they have been offered for printing.
	added   int
	printed bool
}

// A panel is something for the caller to choose from.
type panel interface {
	draw(c *paint.Canvas, roomy bool)
	status() msg.Message
	keys() []ui.Key
}

func (s *callerScene) Show(f frame) {
	before := s.view
	if s.legal = f.Legal; before.Board == nil {
		s.covered = f.View.Clue != "" && !f.View.Clues && !f.Replay
	}
	if s.show(f) && before.Board != nil || f.View.Over() {
		s.news, s.armed, s.listing, s.covered = msg.Message{}, "", false, false
	}
	s.view.Withheld = s.view.Withheld || s.covered
	s.waited = s.view.Check != nil && (s.waited || s.view.Withheld)
	if s.view.Check != nil || s.view.Round != before.Round || len(s.view.Called) < len(before.Called) {
		s.pause()
	}
	if before.Board == nil {
		return
	}
	for _, e := range f.Events {
		s.hear(e)
	}
}

func (s *callerScene) hear(e bingo.Event) {
	switch e.Kind {
	case bingo.Added:
		if s.added == 0 || s.printed {
			s.added, s.printed = e.First, false
		}
		s.news = msg.Join(text.Tell(e, s.view, s.viewer), msg.New("Press p to print what is new."))
	case bingo.Begun, bingo.Claimed, bingo.Undone, bingo.Named, bingo.Switched:
		s.news = text.Tell(e, s.view, s.viewer)
	case bingo.Checked, bingo.Shown:
		s.news = msg.Message{}
	}
}

// openPanel is nil while a claim is on show, which interrupts it.
func (s *callerScene) openPanel() panel {
	if s.checking() || s.view.Over() {
		return nil
	}
	return s.panel
}

func (s *callerScene) Draw(c *paint.Canvas) {
	if p := s.openPanel(); p != nil {
		inner := withMargins(c)
		s.drawHeader(inner, ui.Roomy(c))
		p.draw(inner.Rows(1, c.Height()-1), ui.Roomy(c))
		return
	}
	s.draw(c)
	if !s.viewer.Replay && !s.view.Over() {
		s.bar.Draw(withMargins(c), c.Height()-1, buttons(s.actions()), s.view.Check == nil && !s.answered)
	}
}

func (s *callerScene) Status() paint.Text {
	const warning = msg.Orange | msg.Bold
	switch v := s.view; {
	case v.Over():
		return s.controls.Say(text.Ending(v, s.viewer))
	case s.openPanel() != nil:
		return s.controls.Say(s.panel.status())
	case s.armed == "end":
		return s.controls.Say(msg.New("Press End again to end the party. Esc leaves it saved for later.").In(warning))
	case s.armed == "next" && len(v.Winners) == 0:
		return s.controls.Say(msg.New("Nobody has won yet. Press > again to begin round {round} anyway.").Int("round", v.Round+1).In(warning))
	case s.armed == "next":
		return s.controls.Say(msg.New("Press > again to begin round {round}.").Int("round", v.Round+1).In(warning))
	case s.checking() && s.waited:
		return s.controls.Say(msg.Join(text.TheWord(v.Called[len(v.Called)-1]), text.Verdict(v, s.viewer)))
	case s.checking():
		return s.controls.Say(text.Verdict(v, s.viewer))
	case v.Check != nil && len(v.Shouts) > 0:
		return s.controls.Say(msg.Join(text.Shouts(v, s.viewer), msg.New("Press space to show the word.").In(msg.Bold)))
	case v.Check != nil:
		return s.controls.Say(msg.Join(text.HeldBack(v.Check.Number), msg.New("Press space to show it.").In(msg.Bold)))
	case !s.news.IsZero() && !s.timed.On && !v.Withheld:
		return s.controls.Say(s.news)
	}
	return s.controls.Say(msg.Join(s.news, text.Missed(s.view), s.nextStep().In(msg.Bold)))
}

func (s *callerScene) nextStep() msg.Message {
	switch v := s.view; {
	case s.timed.On:
		return msg.New("Calling by the clock. Press a to pause.")
	case v.Withheld && v.Clues:
		return msg.New("Press space to show the word, or w to stop giving clues first.")
	case v.Withheld:
		return msg.New("Press space to show the word.")
	case len(v.Winners) > 0 && text.Planned(v) != "":
		return msg.New("Press n to play for {pattern}.").With("pattern", text.Planned(v).Title())
	case (len(v.Winners) > 0 || !s.ballsLeft()) && v.Round < v.Rounds:
		return msg.New("Press > for round {round}, or n for another pattern.").Int("round", v.Round+1)
	case len(v.Called) == 0 && v.Cards > 0 && v.Rounds == 1:
		return msg.Plural(v.Cards, "Press p to print the {count} card, and space to call the first ball.",
			"Press p to print the {count} cards, and space to call the first ball.")
	case len(v.Called) == 0 && v.Cards > 0 && v.Round == 1:
		return msg.Plural(v.Cards, "Press p to print the {count} book, and space to call the first ball.",
			"Press p to print the {count} books, and space to call the first ball.")
	case !s.ballsLeft():
		return msg.New("Every ball has been called.")
	}
	return msg.New("Press space to call the next ball.")
}

func (s *callerScene) Keys() []ui.Key {
	if p := s.openPanel(); p != nil {
		return append(p.keys(), ui.Press(msg.New("board"), s.closePanel, "esc"))
	}
	actions := s.actions()
	keys := make([]ui.Key, 0, len(actions)+4)
	for _, a := range actions {
		if a.key != "" {
			key := ui.Press(a.does, a.do, a.key)
			key.Minor = !a.button
			keys = append(keys, key)
		}
	}
	if s.view.Check != nil || s.listing {
		return append(keys, ui.Press(msg.New("board"), s.backToBoard, "esc", "enter"))
	}
	bar := s.bar.Keys(buttons(actions))
	if s.answered {
		for i := range bar {
			bar[i].Do = func(string) { s.answered = false }
		}
	}
	return append(keys, bar...)
}

func (s *callerScene) EndKeys() []ui.Key {
	if !s.view.HasResults {
		return nil
	}
	return []ui.Key{ui.Press(msg.New("results"), s.controls.Results, "v")}
}

func (s *callerScene) backToBoard() {
	if s.listing, s.answered = false, false; s.view.Check != nil {
		s.controls.Play("board")
		s.news = msg.Message{}
	}
}

func (s *callerScene) open(p panel) {
	s.pause()
	s.backToBoard()
	s.panel = p
}

func (s *callerScene) closePanel() { s.panel, s.answered = nil, true }

// ask makes a move of the answer to a question.
func (s *callerScene) ask(question msg.Message, verb string) {
	s.pause()
	s.answered = true
	s.controls.Ask(question, func(answer string) { s.controls.Play(verb + " " + answer) })
}

func (s *callerScene) uncover() { s.view.Withheld, s.covered = false, false }

func (s *callerScene) call() {
	switch {
	case s.covered:
		s.uncover()
	case s.view.Withheld:
		s.controls.Play("show")
	default:
		s.controls.Play("roll")
	}
}

func (s *callerScene) toggleTimed() {
	s.timed.Toggle(s.controls, func() time.Duration { return text.TimeToSearch(s.controls.Pause()) }, func() bool {
		if s.view.Over() || !s.ballsLeft() && !s.view.Withheld {
			return false
		}
		s.call()
		return s.view.Check == nil
	})
}

func (s *callerScene) pause() {
	if s.timed.On {
		s.toggleTimed()
	}
}

// nextPattern follows the round's plan, and without one goes round the usual patterns.
func (s *callerScene) nextPattern() {
	next := text.Planned(s.view)
	if allowed := s.view.Patterns(); next == "" {
		next = ui.Cycle(slices.DeleteFunc(slices.Clone(text.Usual), func(p bingo.Pattern) bool { return !slices.Contains(allowed, p) }), s.view.Pattern, 1)
	}
	s.controls.Play("pattern " + string(next))
}
