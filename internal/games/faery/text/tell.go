// Package text holds what Faery Bingo says, and its lines and art for plain mode.
package text

import (
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// Tell puts an event into words.
func Tell(e faery.Event, _ faery.View, to game.Viewer) msg.Message {
	switch e.Kind {
	case faery.Started:
		return Greeting(to)
	case faery.Ended:
		return Verdict(e.Count)
	default:
		return msg.Join(Call(e.Count, e.Ball), RollResult(e.Ball, e.Kind == faery.Freed))
	}
}

// Prompt asks for a move.
func Prompt(faery.View, game.Viewer) game.Prompt {
	return game.Prompt{Text: msg.New("Type ROLL or QUIT:").In(msg.Bold)}
}

// Greeting welcomes the player, and says what the game is about.
func Greeting(to game.Viewer) msg.Message {
	welcome := msg.New("Welcome, friend!")
	if name := to.Seats[faery.Player].Name; name != "" {
		welcome = msg.New("Welcome, {player}!").Str("player", name)
	}
	return msg.Join(welcome.In(msg.Pink|msg.Bold), HowToFree(),
		msg.New("You have {balls} balls, and the more faeries you free, the grander your prize.").Int("balls", faery.Rolls))
}

// HowToFree is the game's one rule.
func HowToFree() msg.Message {
	return msg.New("A ball frees one faery whose letter and name it shows.")
}

// Ball names a ball in its column's colour.
func Ball(ball faery.Ball) msg.Message {
	return msg.Raw(ball.String()).In(ColumnColour(ball.Column).Tone() | msg.Bold)
}

// Call announces a ball, and which of the game's it is.
func Call(number int, ball faery.Ball) msg.Message {
	return msg.New("Ball {number}: {ball}.").Int("number", number).With("ball", Ball(ball))
}

// RollResult says what a ball did.
func RollResult(ball faery.Ball, hit bool) msg.Message {
	if hit {
		return msg.New("{faery} flies free!").Str("faery", ball.Faery.String()).In(msg.Good | msg.Bold)
	}
	return msg.New("No match.").In(msg.Dim)
}

// Verdict says how the game ended.
func Verdict(cleared int) msg.Message {
	prize := PrizeFor(faery.Prize(cleared)).name.In(msg.Yellow | msg.Bold)
	switch cleared {
	case 0:
		return msg.New("No prize this time, but the faeries loved your visit. Do come again!")
	case faery.Cells:
		return msg.New("<em>BINGO!</em> You freed all 15 faeries and win {prize}!").With("prize", prize).Em(msg.Pink | msg.Bold)
	}
	return msg.Plural(cleared, "You freed {count} faery and win {prize}!", "You freed {count} faeries and win {prize}!").With("prize", prize)
}

// Goal says what there is still to play for.
func Goal(v faery.View) msg.Message {
	cleared := v.Board.Cleared()
	tier := faery.Prize(cleared)
	needed := min(tier*faery.CellsPerPrize+1, faery.Cells) - cleared
	switch {
	case needed > v.BallsLeft():
		return msg.New("Free as many as you can")
	case tier == faery.TopPrize:
		return msg.Plural(needed, "{count} more to clear the board", "{count} more to clear the board")
	}
	return msg.Plural(needed, "{count} more for {prize}", "{count} more for {prize}").With("prize", PrizeFor(tier+1).name)
}
