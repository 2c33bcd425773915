package text

import (
	"math"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
	"parlour/internal/msg"
)

// What the coach says when it has no move to speak of.
var (
	ErrNothingToReview = msg.New("There is nothing to review until a hand is over.")
	WellPlayed         = msg.New("Well played: judged by what you could see, no move gave much away.").In(msg.Good)
)

// Hint suggests a move.
func Hint(best bot.Option, to game.Viewer) msg.Message {
	return msg.New("<em>Hint:</em> {move}. Chance of winning the hand: {chance}.").
		With("move", moveName(best.Move, to)).With("chance", percent(best)).Em(msg.Accent | msg.Bold)
}

// Slip sets the move with a number, which was made from a view, beside a better one.
func Slip(number int, v *uno.View, made, best bot.Option, to game.Viewer) msg.Message {
	top := CardName(v.Top)
	if hasNamedColour(v.Top, v.Colour) {
		top = msg.New("{card} ({colour})").With("card", top).With("colour", Colour(v.Colour))
	}
	return msg.Join(
		to.Either(v.Seat, "Move {number} of the game.", "{player}, at move {number} of the game.").Int("number", number).In(msg.Accent|msg.Bold),
		msg.New("The top card was {card}, and you held {cards}.").With("card", top).With("cards", CardList(v.Hand.List())),
		msg.New("You chose to {move}, and your chance of winning the hand was {chance}.").With("move", moveName(made.Move, to)).With("chance", percent(made)),
		msg.New("Better was to {move}: {chance}.").With("move", moveName(best.Move, to)).With("chance", percent(best)),
	)
}

func percent(o bot.Option) msg.Message {
	return msg.New("{percent}%").Int("percent", int(math.Round(100*o.Chance()))).In(msg.Bold)
}

// moveName names a whole move as something to do: "play red 5".
func moveName(m uno.Move, to game.Viewer) msg.Message {
	switch m.Action {
	case uno.Play:
		return playName(m, to).With("card", CardName(m.Card))
	case uno.Exchange:
		return msg.New("exchange {card}").With("card", CardName(m.Card))
	case uno.Give:
		return msg.New("give {card}").With("card", CardName(m.Card))
	case uno.Name:
		return msg.New("name {colour}").With("colour", Colour(m.Colour))
	case uno.Draw:
		return msg.New("draw")
	case uno.Pass:
		return msg.New("pass")
	case uno.Accept:
		return msg.New("accept")
	case uno.Challenge:
		return msg.New("challenge")
	case uno.Catch:
		return msg.New("catch the missed call")
	}
	return msg.Raw(m.String())
}

func playName(m uno.Move, to game.Viewer) msg.Message {
	either := func(silent, calling msg.Pattern) msg.Message {
		if m.Calls {
			return msg.New(calling)
		}
		return msg.New(silent)
	}
	switch {
	case m.Colour != uno.NoColour:
		return either("play {card} and name {colour}", `call "UNO!" and play {card} and name {colour}`).With("colour", Colour(m.Colour))
	case m.Partner != 0:
		return either("play {card} and swap with {target}", `call "UNO!" and play {card} and swap with {target}`).With("target", to.Name(m.Partner.Seat()))
	}
	return either("play {card}", `call "UNO!" and play {card}`)
}
