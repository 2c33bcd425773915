package ui

import (
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

// scene is Hangman in full screen.
type scene struct {
	controls front.Controls
	picture  picture
	view     hangman.View
	to       front.Audience
	news     front.Report // what the last move did
	share    paint.Text   // the line to pass on, after the day's game
	fresh    rune         // the letter that the last move uncovered

	keyboard  keyboard
	clueDrawn bool // there was room for it, so the status need not show it
	bar       front.ButtonBar
	marker    marker
	longer    int // than usual, the word that the player is thinking of
}

func (s *scene) Show(view hangman.View, frame front.Frame) {
	s.fresh = 0
	if len(view.Correct) > len(s.view.Correct) {
		s.fresh = view.Correct[len(view.Correct)-1]
	}
	s.view, s.to, s.marker, s.bar = view, frame.Audience, marker{}, front.ButtonBar{}
	for _, report := range frame.Reports {
		if hangman.EventKind(report.Type) == hangman.Shared {
			whole := paint.Style{Ink: paint.Accent, Whole: true}
			title, result, _ := strings.Cut(report.Text.String(), ": ")
			s.share = paint.JoinWith(" ", whole.Text(title+":"), whole.Text(result))
		} else {
			s.news = report
		}
	}
}

// guessing reports whether the next guess is that of the seat on show.
func (s *scene) guessing() bool { return s.to.Seat == s.view.Guesser }

func (s *scene) Status() paint.Text {
	prompt := guessPrompt(s.view, s.to)
	switch kind := hangman.EventKind(s.news.Type); {
	case s.view.Over():
		return paint.JoinWith(" ", s.news.Text, s.share)
	case s.waiting():
		return waitingFor(s.view, s.to)
	case s.view.Mode == hangman.Solve:
		return s.answerStatus()
	case kind == hangman.Clue && !s.clueDrawn:
		return s.news.Text
	case kind == hangman.Started && s.view.Daily != "":
		return paint.JoinWith(" ", paint.Accent.Bold("This is today's word."), prompt)
	case kind == hangman.Started && s.to.SharesKeyboard():
		return paint.JoinWith(" ", paint.Plain("Over to "+s.to.Name(s.view.Guesser)+"."), prompt)
	case kind == hangman.Clue, kind == hangman.Started:
		return prompt
	}
	return paint.JoinWith(" ", s.news.Text.Fit(front.MinSceneWidth), prompt)
}

func (s *scene) Keys() []front.Key {
	switch {
	case waitingFor(s.view, s.to) != nil:
		return nil
	case s.waiting():
		return s.waitingKeys()
	case s.answering():
		return s.answerKeys()
	case s.view.Mode == hangman.Solve:
		return nil
	}
	guess := front.Key{Presses: []string{front.AnyCharacter}, Label: "a-z", Does: "guess", Do: s.guess, Minor: true}
	if s.view.Alphabet != hangman.Latin {
		guess.Label = "letter"
	}
	enter := front.Press("whole word", s.askWord, "enter")
	if s.keyboard.active {
		enter = front.Press("choose", s.keyboard.press, "enter")
	}
	keys := []front.Key{guess}
	if s.view.HasClue {
		keys = append(keys, front.Press("hint", s.hint, "tab"))
	}
	return append(keys, enter,
		front.Press("reveal", s.reveal, "ctrl+r"),
		front.LeftRight("pick a key", s.keyboard.across),
		front.UpDown("pick a row", s.keyboard.down))
}

func (s *scene) guess(typed string) {
	s.keyboard.active = false
	s.controls.Play(typed)
}

func (s *scene) hint() {
	if s.view.Clue == "" {
		s.controls.Play("hint")
	} else {
		s.controls.Say(clueText(s.view.Clue))
	}
}

func (s *scene) reveal() { s.controls.Play("reveal") }

func (s *scene) askWord() {
	s.controls.Ask("The whole answer? Wrong costs a life.", func(text string) { s.controls.Play("guess " + text) })
}

// buttons are the moves that are not letters, with labels that fit a width.
func (s *scene) buttons(roomy bool) []keycap {
	labels := [...]string{"Hint", "Reveal", "Word"}
	if roomy {
		labels = [...]string{" Hint (free) ", " Reveal a letter (1 life) ", " Guess the whole answer "}
	}
	buttons := []keycap{{label: labels[1], press: s.reveal}, {label: labels[2], press: s.askWord}}
	if s.view.HasClue { // It stays once used, or a second click would land on Reveal.
		buttons = append([]keycap{{label: labels[0], press: s.hint}}, buttons...)
	}
	return buttons
}
