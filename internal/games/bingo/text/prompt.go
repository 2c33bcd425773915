package text

import (
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// Prompt says what can be typed.
func Prompt(v bingo.View, _ game.Viewer) game.Prompt {
	switch {
	case v.OnScreens:
		return game.Prompt{Text: Advice(v, "You have {pattern}! Type claim now.", "Type claim when you have {pattern}.")}
	case v.HasClues:
		return game.Prompt{Text: msg.New("Type clue, roll, check and a card's number, pattern and its name, or end:").In(msg.Bold)}
	}
	return game.Prompt{Text: msg.New("Type roll, check and a card's number, pattern and its name, or end:").In(msg.Bold)}
}

// KeyPrompt says when to claim with a key.
func KeyPrompt(v bingo.View) msg.Message {
	return Advice(v, "You have {pattern}! Press space now.", "Press space when you have {pattern}.")
}

// Advice says whether to claim now or later, if at all.
func Advice(v bingo.View, now, later msg.Pattern) msg.Message {
	switch {
	case v.Own != nil && v.Own.Wins() && !v.Won():
		return naming(v.Pattern, now).In(msg.Yellow | msg.Bold)
	case len(v.Winners) > 0:
		return msg.New("Any more claims?")
	case v.Own == nil:
		return msg.New("You are watching.")
	}
	return naming(v.Pattern, later).In(msg.Bold)
}

// Ending says how a game that is over came out.
func Ending(v bingo.View, to game.Viewer) msg.Message {
	switch {
	case v.OnScreens:
		return winners(v.WinningSeats(), len(v.Called), to)
	case v.Own != nil:
		return msg.New("The party is over. Thank you for playing!")
	case v.Rounds > 1:
		return eveningOver(v)
	case len(v.Winners) > 0:
		return naming(v.Pattern, "The party is over: {cards} won {pattern}. Playing again keeps the same cards.").With("cards", winnersOf(v, to))
	case v.Cards > 0:
		return msg.New("The party is over. Playing again keeps the same cards.")
	}
	return msg.New("The party is over.")
}

// TimeToSearch is the pause between calls by the clock: several times a computer player's, since people have cards to search.
func TimeToSearch(pause time.Duration) time.Duration { return max(time.Second, 5*pause) }
