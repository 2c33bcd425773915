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

// Hint suggests a move from a view, and says why. After the whole of it come shorter forms.
func Hint(v *uno.View, best bot.Option, reason bot.Reason, to game.Viewer) []msg.Message {
	chance := msg.New("Chance of winning the hand: {chance}.")
	if v.Out != 0 {
		chance = msg.New("Chance of being next out: {chance}.")
	}
	move := msg.New("<em>Hint:</em> {move}.").With("move", moveName(best.Move, to)).Em(msg.Accent | msg.Bold)
	because, chance := why(best, reason, to), chance.With("chance", percent(best.Chance()))
	whole := msg.Join(move, because, chance)
	if reason.Why == bot.WinsMore { // That compares another chance with this one.
		whole = msg.Join(move, chance, because)
	}
	return []msg.Message{whole, msg.Join(move, because), msg.Join(move, chance), move}
}

func why(best bot.Option, r bot.Reason, to game.Viewer) msg.Message {
	const tooClose, unlikely = 0.02, 0.03
	player, colour, next := to.Name(r.Seat), msg.Message{}, moveName(r.Next.Move, to)
	if r.Colour != uno.NoColour {
		colour = Colour(r.Colour)
	}
	switch r.Why {
	case bot.NoChoice:
		return msg.Message{}
	case bot.OnlyCard:
		return msg.New("No other card fits.")
	case bot.FewerCards:
		return msg.Plural(r.Count, "It leaves you with only {count} card.", "It leaves you with only {count} cards.")
	case bot.Bluffing:
		if r.Share < unlikely {
			return msg.New("{player} is very unlikely to be bluffing.").With("player", player)
		}
		return msg.New("The chance that {player} is bluffing is about {chance}.").With("player", player).With("chance", percent(r.Share))
	case bot.GoesAgain:
		return msg.New("You go again, with a card to play.")
	case bot.Stops:
		return msg.Plural(r.Count, "It stops {player}, who has {count} card left.", "It stops {player}, who has {count} cards left.").With("player", player)
	case bot.Feeds:
		return msg.New("It gives the turn to your partner.")
	case bot.Starves:
		return starved(r.Count).With("player", player).With("colour", colour).Int("times", r.Count)
	case bot.KeepsWild:
		return msg.New("It saves your wild card for later.")
	case bot.KeepsColour:
		return msg.Plural(r.Count, "You have {count} more card in {colour}.", "You have {count} more cards in {colour}.").With("colour", colour)
	}
	if best.Chance()-r.Next.Chance() < tooClose {
		return msg.New("It is about as good to {move}.").With("move", next)
	}
	return msg.New("Next best is to {move}: {chance}.").With("move", next).With("chance", percent(r.Next.Chance()))
}

func starved(draws int) msg.Message {
	switch draws {
	case 0:
		return msg.New("{player} probably cannot follow it.")
	case 1:
		return msg.New("{player} has drawn on {colour}.")
	case 2:
		return msg.New("{player} has drawn twice on {colour}.")
	}
	return msg.New("{player} has drawn {times} times on {colour}.")
}

// Slip sets the move with a number, which was made from a view, beside a better one.
func Slip(number int, v *uno.View, made, best bot.Option, to game.Viewer) msg.Message {
	top := CardName(v.Top)
	if hasNamedColour(v.Top, v.Colour) {
		top = msg.New("{card} ({colour})").With("card", top).With("colour", Colour(v.Colour))
	}
	chose := msg.New("You chose to {move}, and your chance of winning the hand was {chance}.")
	if v.Out != 0 {
		chose = msg.New("You chose to {move}, and your chance of being next out was {chance}.")
	}
	return msg.Join(
		to.Either(v.Seat, "Move {number} of the game.", "{player}, at move {number} of the game.").Int("number", number).In(msg.Accent|msg.Bold),
		msg.New("The top card was {card}, and you held {cards}.").With("card", top).With("cards", CardList(v.Hand.List())),
		chose.With("move", moveName(made.Move, to)).With("chance", percent(made.Chance())),
		msg.New("Better was to {move}: {chance}.").With("move", moveName(best.Move, to)).With("chance", percent(best.Chance())),
	)
}

func percent(share float64) msg.Message {
	return msg.New("{percent}%").Int("percent", int(math.Round(100*share))).In(msg.Bold)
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
		return msg.New("advice::draw")
	case uno.Pass:
		return msg.New("advice::pass")
	case uno.Accept:
		return msg.New("advice::accept")
	case uno.Challenge:
		return msg.New("advice::challenge")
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
	case m.Swap != 0:
		return either("play {card} and swap with {target}", `call "UNO!" and play {card} and swap with {target}`).With("target", to.Name(m.Swap.Seat()))
	}
	return either("play {card}", `call "UNO!" and play {card}`)
}
