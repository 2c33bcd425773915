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
	case !v.Calling && v.Daub:
		return game.Prompt{Text: Advice(v, "You have daubed {pattern}! Type claim now.", "Type a square to daub it, and claim when you have {pattern}.")}
	case !v.Calling:
		return game.Prompt{Text: Advice(v, "You have {pattern}! Type claim now.", "Type claim when you have {pattern}.")}
	case v.Withheld:
		return game.Prompt{Text: msg.New("Press Enter to show the word:").In(msg.Bold), Default: "show"}
	}
	return game.Prompt{Text: callersPrompt(v).In(msg.Bold), Default: "roll"}
}

func callersPrompt(v bingo.View) msg.Message {
	won, allCalled := len(v.Winners) > 0, len(v.Called) >= v.Balls
	switch {
	case won && Planned(v) != "":
		return naming(Planned(v), "Type another card's number to check it, or pattern to play for {pattern}:")
	case (won || allCalled) && v.Round < v.Rounds:
		return msg.New("Type a card's number to check it, or next for round {round}:").Int("round", v.Round+1)
	case allCalled && v.Cards == 0:
		return msg.New("That was the last ball. Type end to finish:")
	case won || allCalled:
		return msg.New("Type a card's number to check it, pattern and its name, or end:")
	case v.Cards == 0:
		return msg.New("Press Enter to call, or type help:")
	}
	return msg.New("Press Enter to call, or type a card's number to check it, or help:")
}

// Planned is the pattern that the round goes on to, if it has a plan of more than one.
func Planned(v bingo.View) bingo.Pattern {
	if len(v.Goals) < 2 {
		return ""
	}
	return v.NextGoal.Pattern
}

// KeyPrompt says when to claim with a key.
func KeyPrompt(v bingo.View) msg.Message {
	if v.Daub {
		return Advice(v, "You have daubed {pattern}! Press space now.", "Enter daubs, and space claims {pattern}.")
	}
	return Advice(v, "You have {pattern}! Press space now.", "Press space when you have {pattern}.")
}

// Advice says whether to claim now or later, if at all.
func Advice(v bingo.View, now, later msg.Pattern) msg.Message {
	switch {
	case v.Own != nil && v.Own.Wins() && !v.Won() && v.TooSoon:
		return msg.New("You can claim again after the next call.")
	case v.Own != nil && v.Own.Wins() && !v.Won():
		return naming(v.Pattern, now).In(msg.Yellow | msg.Bold)
	case v.Won() && !v.OnScreens:
		return msg.New("Show the caller your screen.")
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
