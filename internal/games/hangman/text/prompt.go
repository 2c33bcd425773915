package text

import (
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Prompt asks for a move, or says whom a table is waiting for.
func Prompt(v hangman.View, to game.Viewer) game.Prompt {
	var question msg.Message
	var secretVerb string
	switch {
	case v.Race != nil && v.Race.Guessing:
		return Prompt(v.Alone(to))
	case v.Race != nil:
		return game.Prompt{Text: RaceStatus(v)}
	case OthersTurn(v, to):
		return game.Prompt{Text: WaitingFor(v, to)}
	case v.AsksForWord():
		question = msg.New("What was your word? Type it and I will learn it, or type again or leave:")
	case v.Mode == hangman.Solve && len(v.Slots) == 0:
		question = msg.New("How many letters are in each word? Type them like 6, or 5 3:")
	case v.Mode == hangman.Solve:
		question = msg.New("Is there {letter} in it? Type no, or its places like 1 3, or undo:").Str("letter", hangman.Capital(v.Guess))
	case len(v.Slots) == 0 && v.Setter == to.Seat:
		question, secretVerb = to.Either(v.Setter, "Type the word or phrase:", "{player}, type the word or phrase:"), "secret"
	case v.Sides > 0:
		question = msg.New("{team}, enter a single letter:").With("team", to.Name(v.Guesser))
	case to.AtTable:
		question = msg.New("Your turn. Enter a single letter:")
	default:
		question = msg.New("Enter a single letter:")
	}
	return game.Prompt{Text: question.In(msg.Bold), SecretVerb: secretVerb}
}

// OthersTurn reports whether a table is waiting for somebody other than the viewer.
func OthersTurn(v hangman.View, to game.Viewer) bool { return to.AtTable && v.Turn() != to.Seat }

// WaitingFor says whom play is waiting for, and why.
func WaitingFor(v hangman.View, to game.Viewer) msg.Message {
	doing := msg.New("{player} is guessing...")
	switch {
	case to.IsAway(v.Turn()):
		doing = msg.New("{player} is away.")
	case len(v.Slots) == 0:
		doing = msg.New("{player} is thinking of a word...")
	}
	return doing.With("player", to.Name(v.Turn()))
}
