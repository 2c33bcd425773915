package text

import (
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// Answers are the facts that can be asked for. As with Tell, even the caller is not given a word that is kept back.
func Answers() []game.Answer {
	return []game.Answer{
		game.Answering(game.Hand, msg.New("your card, or the one that is being checked"), cardInHand),
		game.Answering(game.Counts, msg.New("how many calls there have been, and the pattern"), func(v bingo.View, to game.Viewer) msg.Message {
			return msg.Join(standing(v, to), unusualPattern(v))
		}),
		game.Answering(game.Score, msg.New("how near your card is, and who has won"), score),
		game.Answering(game.Board, msg.New("every call so far"), board),
		game.Answering(game.Last, msg.New("the last call"), lastCall),
		game.Answering(game.Who, msg.New("who is calling, and for how many"), who),
	}
}

var noCalls = msg.New("No ball has been called yet.")

func cardInHand(v bingo.View, _ game.Viewer) msg.Message {
	switch {
	case v.Own != nil:
		return msg.Join(ownInWords(v)...)
	case v.Check != nil && !v.Withheld:
		return msg.Join(numbered(v.Check.Number, "Card {number}").Stop(), msg.Join(cardInWords(v, v.Check.Card)...))
	}
	return msg.New("You have no card, and none is being checked.")
}

func score(v bingo.View, to game.Viewer) (said msg.Message) {
	if v.Own != nil {
		said = naming(v.Pattern, "For {pattern}: {left}.").With("left", ToGo(v.Own))
	}
	switch {
	case v.Withheld: // A win would tell what the word is.
		return msg.Join(said, msg.New("The word is still to be shown."))
	case len(v.Winners) == 0:
		return msg.Join(said, msg.New("Nobody has won yet."))
	case v.OnScreens:
		return msg.Join(said, winners(v.WinningSeats(), len(v.Called), to))
	}
	return msg.Join(said, WonBy(v, to).Stop())
}

func board(v bingo.View, _ game.Viewer) msg.Message {
	if len(v.Called) == 0 {
		return noCalls
	}
	return msg.Join(callsInWords(v)...)
}

func lastCall(v bingo.View, _ game.Viewer) msg.Message {
	if len(v.Called) == 0 {
		return noCalls
	}
	last := bingo.Event{Count: len(v.Called), Ball: v.Called[len(v.Called)-1]}
	if OnlyClue(v) {
		last.Clue = v.Clue
	}
	return call(last, v)
}

func who(v bingo.View, _ game.Viewer) msg.Message {
	caller := msg.New("The host is calling.")
	switch {
	case v.Calling:
		caller = msg.New("You are calling.")
	case v.OnScreens:
		caller = msg.New("The computer is calling.")
	}
	return msg.Join(caller, sentence(msg.List(cardsInPlay(v.Cards).Capital(), Phones(v))))
}
