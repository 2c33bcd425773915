package page

import (
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// The lengths of word that have a button, which make two rows on a small phone.
const shortestOffered, longestOffered = 2, 15

// A speech is what the computer says while it guesses, and the face with which it says it.
type speech struct {
	face        string
	aside, line msg.Message
}

func (s *scene) speech() speech {
	v := s.View
	switch {
	case s.waiting():
		return speech{face: "keen", line: msg.New("How many letters does it have?")}
	case v.Won:
		return speech{face: "glad", line: msg.New("Got you! Try a trickier one.")}
	case v.Ended && v.Word != "":
		return speech{face: "keen", line: msg.New("So that was it! I will know it next time.")}
	case v.Ended:
		return speech{face: "beaten", line: msg.New("You beat me! Whatever was it?")}
	case v.Guess == 0:
		return speech{face: "thinking", line: msg.New("I am thinking...")}
	}
	face, aside := s.mood()
	return speech{face, aside, msg.New("Is there {letter} in it?").With("letter", text.Letter(v.Guess, msg.Accent))}
}

// mood is how the computer feels about the guess that it has just made.
func (s *scene) mood() (face string, aside msg.Message) {
	asked, _ := s.latest(hangman.Asked, hangman.Undone)
	answer, _ := s.lastGuess()
	switch {
	case asked.Unsure:
		return "worried", msg.New("I know no word like that!")
	case s.View.LivesLeft == 1:
		return "worried", msg.New("This is my last life!")
	case answer.Kind == hangman.Undone:
		return "keen", msg.New("Let us try that again.")
	case answer.Kind == hangman.Miss:
		return "thinking", msg.New("Bother! Let me see...")
	case answer.Kind == hangman.Hit && s.View.LettersLeft <= 2:
		return "glad", msg.New("I nearly have it!")
	case answer.Kind == hangman.Hit:
		return "glad", msg.New("Aha! I thought so.")
	}
	return "keen", msg.Message{}
}
