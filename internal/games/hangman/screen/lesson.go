package screen

import (
	"parlour/internal/front/ui"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

func (s *scene) asksForWord() bool { return s.view.AsksForWord() && !s.to.Replay }

// EndKeys offers to tell the computer the word that has beaten it.
func (s *scene) EndKeys() []ui.Key {
	if !s.asksForWord() {
		return nil
	}
	return []ui.Key{ui.Press(msg.New("tell the word"), func() {
		s.controls.Ask(msg.New("What was your word?"), func(typed string) { s.controls.Play(hangman.TellVerb + " " + typed) })
	}, "t")}
}
