package page

import (
	"slices"
	"strconv"

	"parlour/internal/front/markup"
	"parlour/internal/games/hangman"
)

// A scene is a position as one viewer sees it.
type scene struct {
	markup.SceneOf[hangman.View, hangman.Event]
}

func draw(of markup.SceneOf[hangman.View, hangman.Event]) markup.Picture {
	if of.View.Race != nil {
		return drawRace(of)
	}
	s := &scene{of}
	if s.View.Round.Finished() {
		return markup.Picture{Body: summary(s), Status: s.status(), Cheer: s.cheers()}
	}
	return markup.Picture{Body: board(s), Status: s.status(), Turn: s.myTurn(), Cheer: s.cheers()}
}

// waiting reports whether there is no secret yet.
func (s *scene) waiting() bool { return len(s.View.Slots) == 0 }

// solving reports whether it is the computer that guesses.
func (s *scene) solving() bool { return s.View.Mode == hangman.Solve }

// guesses reports whether the viewer has a keyboard, though at a table it may be another's turn.
func (s *scene) guesses() bool { return s.Acts() && !s.waiting() && s.Seat != s.View.Setter }

// answers reports whether the viewer is showing the computer where its letters stand.
func (s *scene) answers() bool { return s.Acts() && !s.waiting() && s.solving() }

func (s *scene) myTurn() bool { return s.Acts() && (s.View.Turn() == s.Seat || s.View.Guess != 0) }

// defends reports whether the viewer wins if the word is not found.
func (s *scene) defends() bool { return s.solving() || s.AtTable && s.Seat == s.View.Setter }

func (s *scene) cheers() bool {
	if r := s.View.Round; r.Finished() {
		return r.Found > 0 || len(r.Winners) == 1
	}
	return s.Over() && s.View.Won != s.defends()
}

// latest finds the last of the recent events that is of one of some kinds, and gives its number.
// If there is none, it returns the zero Event.
func (s *scene) latest(kinds ...hangman.EventKind) (hangman.Event, int) {
	for i, e := range slices.Backward(s.Events) {
		if slices.Contains(kinds, e.Kind) {
			return e, s.First + i
		}
	}
	return hangman.Event{}, 0
}

// lastGuess is what came of the latest guess, or the undoing of that.
func (s *scene) lastGuess() (hangman.Event, int) {
	return s.latest(hangman.Hit, hangman.Miss, hangman.Revealed, hangman.RightGuess, hangman.WrongGuess, hangman.Undone)
}

// sound is that of the latest guess, with an id that is new for each.
func (s *scene) sound() (id, name string) {
	e, number := s.lastGuess()
	switch e.Kind {
	case hangman.Hit, hangman.Revealed, hangman.RightGuess:
		name = "good"
	case hangman.Miss, hangman.WrongGuess:
		name = "bad"
	}
	return "sound-" + strconv.Itoa(number), name
}
