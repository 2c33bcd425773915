package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// scene is Hangman in full screen.
type scene struct {
	ui.Ordinary
	controls ui.Controls
	view     hangman.View
	to       game.Viewer
	moves    int
	latest   hangman.EventKind // what the last move did
	news     paint.Text        // the same, in words
	fresh    rune              // the letter that it uncovered

	keyboard  keyboard
	clueDrawn bool // there was room for it, so the status need not show it
	bar       ui.ButtonBar
	marker    marker
	longer    int // than usual, the word that the player is thinking of
}

func (s *scene) Show(f game.FrameOf[hangman.View, hangman.Event]) {
	// When somebody only goes or comes back, what the player was doing stays as it is.
	if f.Moves != s.moves || f.Seat != s.to.Seat || len(f.Events) > 0 {
		s.fresh, s.marker, s.bar = 0, marker{}, ui.ButtonBar{}
	}
	if correct := f.View.Correct; len(correct) > len(s.view.Correct) {
		s.fresh = correct[len(correct)-1]
	}
	s.view, s.to, s.moves = f.View, f.Viewer, f.Moves
	for _, e := range slices.Backward(f.Events) {
		if e.Kind != hangman.Shared && e.Kind != hangman.Scored && e.Kind != hangman.Summed {
			s.latest, s.news = e.Kind, s.controls.Say(text.Tell(e, f.View, f.Viewer))
			break
		}
	}
}

// guessing reports whether the next guess is that of the seat on show.
func (s *scene) guessing() bool { return s.to.Seat == s.view.Guesser }

func (s *scene) Status() paint.Text {
	switch {
	case s.asksForWord():
		return paint.JoinWith(" ", s.news, s.controls.Say(msg.New("What was your word? Press t to tell me.").In(msg.Bold)))
	case s.view.Over():
		return paint.JoinWith(" ", s.news, s.share())
	case s.waiting() && !text.OthersTurn(s.view, s.to):
		return nil
	case s.view.Mode == hangman.Solve:
		return s.answerStatus()
	}
	return s.guessStatus()
}

// share is the line to pass on, after the day's game.
func (s *scene) share() paint.Text {
	if s.view.Daily == "" {
		return nil
	}
	return s.controls.Say(s.view.ShareLine(s.view.Daily, s.view.LivesLeft).Em(msg.Accent | msg.Whole))
}

func (s *scene) guessStatus() paint.Text {
	prompt := text.Prompt(s.view, s.to).Text
	switch {
	case s.latest == hangman.Clue && !s.clueDrawn:
		return s.news
	case s.latest == hangman.Started && s.view.Daily != "":
		return s.controls.Say(msg.Join(msg.New("This is today's word.").In(msg.Accent|msg.Bold), prompt))
	case s.latest == hangman.Started && s.to.SharesKeyboard() && s.view.Sides == 0:
		return s.controls.Say(msg.Join(msg.New("Over to {player}.").With("player", s.to.Name(s.view.Guesser)), prompt))
	case s.waiting(), s.latest == hangman.Clue, s.latest == hangman.Started:
		return s.controls.Say(prompt)
	}
	return paint.JoinWith(" ", s.news.Fit(ui.MinSceneWidth), s.controls.Say(prompt))
}

func (s *scene) Keys() []ui.Key {
	switch {
	case text.OthersTurn(s.view, s.to):
		return nil
	case s.waiting():
		return s.waitingKeys()
	case s.answering():
		return s.answerKeys()
	case s.view.Mode == hangman.Solve:
		return nil
	}
	guess := ui.Key{Presses: []string{ui.AnyCharacter}, Label: msg.Raw("a-z"), Does: msg.New("guess"), Do: s.guess, Minor: true}
	if s.view.Alphabet != hangman.Latin {
		guess.Label = msg.New("letter")
	}
	enter := ui.Press(msg.New("whole word"), s.askWord, "enter")
	if s.keyboard.active {
		enter = ui.Press(msg.New("choose"), s.keyboard.press, "enter")
	}
	const room = 10 // for the keys of the screen around too, which are listed afresh for every frame
	keys := append(make([]ui.Key, 0, room), guess)
	if s.view.HasClue {
		keys = append(keys, ui.Press(msg.New("hint"), s.hint, "tab"))
	}
	return append(keys, enter,
		ui.Press(msg.New("reveal"), s.reveal, "ctrl+r"),
		ui.LeftRight(msg.New("pick a key"), s.keyboard.across),
		ui.UpDown(msg.New("pick a row"), s.keyboard.down))
}

func (s *scene) guess(typed string) {
	s.keyboard.active = false
	s.controls.Play(typed)
}

func (s *scene) hint() {
	if s.view.Clue == "" {
		s.controls.Play("hint")
	} else {
		s.controls.Remark(text.Clue(s.view.Clue))
	}
}

func (s *scene) reveal() { s.controls.Play("reveal") }

func (s *scene) askWord() {
	s.controls.Ask(msg.New("The whole answer? Wrong costs a life."), func(typed string) { s.controls.Play("guess " + typed) })
}
