package page

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// longestInStatus is as much of a secret or a guess as a phone's two lines have room for.
const longestInStatus = 20

func (s *scene) status() msg.Message {
	switch {
	case s.Over():
		return s.ending()
	case s.solving():
		return s.solveStatus()
	}
	if e, _ := s.lastGuess(); e.Kind != "" {
		return msg.Join(s.tell(e), s.prompt())
	}
	return s.prompt()
}

func (s *scene) tell(e hangman.Event) msg.Message {
	if letters := []rune(e.Text); len(letters) > longestInStatus {
		e.Text = string(letters[:longestInStatus]) + "..."
	}
	return text.Tell(e, s.View, s.addressee())
}

// addressee is who is spoken to. Somebody who plays alone may have no name to be spoken of by, and is "you" on their big screen too.
func (s *scene) addressee() game.Viewer {
	to := s.Viewer
	if seat := slices.Index(s.Seats, game.Seat{Kind: game.Person}); s.Big && seat >= 0 {
		to.Seat = seat
	}
	return to
}

// ending is told from the view, since a finished game may be opened with no events.
func (s *scene) ending() msg.Message {
	e := hangman.Event{Kind: hangman.Lost, Seat: s.View.Guesser, Text: s.View.Word}
	if s.View.Won {
		e.Kind = hangman.Won
	}
	return s.tell(e)
}

func (s *scene) prompt() msg.Message {
	to := s.addressee()
	switch {
	case s.View.Sides > 0:
		return msg.New("{player}, pick a letter.").With("player", to.Name(s.View.Guesser)).In(msg.Bold)
	case !s.myTurn() && to.Seat == s.Seat:
		return text.WaitingFor(s.View, to)
	case s.waiting():
		return to.Either(to.Seat, "Choose a word for the others to guess.", "{player}, choose a word. No peeking, anybody!").In(msg.Bold)
	case s.AtTable:
		return msg.New("Your turn: pick a letter.").In(msg.Bold)
	}
	return to.Either(to.Seat, "Pick a letter.", "{player}, pick a letter.").In(msg.Bold)
}

func (s *scene) solveStatus() msg.Message {
	switch {
	case s.waiting():
		return s.tell(hangman.Event{Kind: hangman.Invited})
	case s.View.Guess == 0:
		return msg.New("The computer is thinking...")
	case s.myTurn():
		return msg.New("Tap where {letter} goes, or say no.").With("letter", text.Letter(s.View.Guess, msg.Accent))
	}
	return msg.New("The computer guesses {letter}.").With("letter", text.Letter(s.View.Guess, msg.Accent))
}

// verdict is the headline of a game in which people guessed.
func (s *scene) verdict() msg.Message {
	switch {
	case s.View.Won && (s.AtTable || !s.IsYou(s.View.Guesser)):
		return msg.New("Found it!")
	case s.cheers():
		return msg.New("You win!")
	}
	return msg.New("Bad luck! That one got away.")
}
