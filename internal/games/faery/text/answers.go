package text

import (
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// Answers are the facts that can be asked for.
func Answers() []game.Answer {
	return []game.Answer{
		game.Answering(game.Counts, msg.New("the faeries freed and the balls left"), func(v faery.View, _ game.Viewer) msg.Message { return freed(v) }),
		game.Answering(game.Score, msg.New("how near the next prize is"), score),
		game.Answering(game.Board, msg.New("the faeries in each column"), func(v faery.View, _ game.Viewer) msg.Message { return msg.Join(columnsInWords(v)...) }),
		game.Answering(game.Last, msg.New("the last ball"), lastBall),
		game.Answering(game.Who, msg.New("who is playing"), func(_ faery.View, to game.Viewer) msg.Message {
			return to.Either(faery.Player, "You are playing by yourself.", "{player} is playing.")
		}),
	}
}

func score(v faery.View, _ game.Viewer) msg.Message {
	if v.Over() {
		return Verdict(v.Board.Cleared())
	}
	return msg.Join(freed(v), Goal(v).Stop())
}

func lastBall(v faery.View, _ game.Viewer) msg.Message {
	last, rolled := v.LastRoll()
	if !rolled {
		return msg.New("No ball has been rolled yet.")
	}
	return msg.Join(Call(len(v.Rolls), last.Ball), RollResult(last.Ball, last.Hit))
}

// Changes counts the faeries when one has been freed.
func Changes(f game.FrameOf[faery.View, faery.Event]) msg.Message {
	if last, _ := f.View.LastRoll(); !last.Hit || f.Over() {
		return msg.Message{}
	}
	return freed(f.View)
}
