package text

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

const urgent = msg.Yellow | msg.Bold

// Prompt says whose turn it is and what can be done.
func Prompt(view uno.MatchView, to game.Viewer) game.Prompt {
	v := &view.View
	if !to.Plays() || !v.ToAct() {
		return game.Prompt{Text: waiting(v, to)}
	}
	return game.Prompt{Text: withCalls(turn(v, to).Em(msg.Bold), v, to), Brief: withCalls(briefTurn(v, to).Em(msg.Bold), v, to)}
}

func withCalls(prompt msg.Message, v *uno.View, to game.Viewer) msg.Message {
	switch {
	case HasMissedCall(v):
		return msg.Join(MissedCall(v, to), prompt)
	case v.NeedsCall() && v.Playable() != 0:
		return msg.Join(prompt, msg.New(`Remember to call "UNO!"`).In(urgent))
	}
	return prompt
}

// briefTurn names the cards to choose among, since the hand has not been read out.
func briefTurn(v *uno.View, to game.Viewer) msg.Message {
	switch {
	case v.Phase == uno.Drawn:
		return turn(v, to)
	case v.Phase == uno.Giving:
		return to.Either(v.Seat, "<em>Your turn:</em> give {cards}.", "<em>{player}:</em> give {cards}.").With("cards", oneOf(v.Givable()))
	case v.Phase != uno.Playing:
	case v.Playable() != 0:
		return to.Either(v.Seat, "<em>Your turn:</em> {cards}?", "<em>{player}:</em> {cards}?").With("cards", playable(v))
	case v.CanDraw() && v.Offerable() != 0:
		return to.Either(v.Seat, "<em>Your turn:</em> draw, or exchange {cards}.", "<em>{player}:</em> draw, or exchange {cards}.").With("cards", oneOf(v.Offerable()))
	case v.CanDraw():
		return to.Either(v.Seat, "<em>Your turn:</em> draw.", "<em>{player}:</em> draw.")
	}
	return msg.Join(uses(v), turn(v, to).Em(msg.Bold))
}

func playable(v *uno.View) msg.Message {
	return msg.Or(msg.Each(slices.Collect(v.Playable().All), func(card uno.Card) msg.Message {
		if card == uno.WildDrawFour && v.WouldBluff() {
			return msg.New("{card} (a bluff)").With("card", CardName(card))
		}
		return CardName(card)
	})...)
}

func oneOf(cards uno.Set) msg.Message {
	return msg.Or(msg.Each(slices.Collect(cards.All), CardName)...)
}

// waiting puts anything that can be done out of turn before whom play is waiting for.
func waiting(v *uno.View, to game.Viewer) msg.Message {
	switch {
	case to.Plays() && HasMissedCall(v):
		return MissedCall(v, to)
	case to.Plays() && v.Playable() != 0:
		return msg.New("You have the same card: jump in!").In(urgent)
	case to.IsAway(v.Turn):
		return msg.New("{player} is away.").With("player", to.Seats[v.Turn].Label())
	}
	return msg.New("{player} is thinking...").With("player", to.Seats[v.Turn].Label())
}

// HasMissedCall reports whether a call has been missed that the seat can do something about.
func HasMissedCall(v *uno.View) bool {
	return v.Exposed.Has(v.Seat) || v.Allows(uno.Move{Action: uno.Catch})
}

// MissedCall urges a seat that HasMissedCall to call or to catch.
func MissedCall(v *uno.View, to game.Viewer) msg.Message {
	if v.Exposed.Has(v.Seat) {
		return msg.New(`Quick, call "UNO!"`).In(urgent)
	}
	return msg.New("{player} has not called: catch them!").With("player", to.Name(v.Exposed.First())).In(urgent)
}

func turn(v *uno.View, to game.Viewer) msg.Message {
	switch {
	case v.Phase == uno.Naming:
		return to.Either(v.Seat,
			"<em>Your turn:</em> name the colour of the opening Wild.",
			"<em>{player}:</em> name the colour of the opening Wild.")
	case v.Phase == uno.Answering:
		return penalty(v, to).Int("owed", v.Owed)
	case v.Phase == uno.Giving:
		return to.Either(v.Seat,
			"<em>Your turn:</em> give a {colour} card in exchange for {card}.",
			"<em>{player}:</em> give a {colour} card in exchange for {card}.").With("colour", Colour(v.Colour)).With("card", CardName(v.Offer))
	case v.Phase == uno.Drawn:
		return drawnCard(v, to).With("card", CardName(v.Drawn))
	case v.Playable() != 0:
		return to.Either(v.Seat, "<em>Your turn:</em> play {wanted}.", "<em>{player}:</em> play {wanted}.").With("wanted", v.Wanted())
	}
	return noMatch(v, to)
}

func penalty(v *uno.View, to game.Viewer) msg.Message {
	switch {
	case !v.Challengeable:
		return to.Either(v.Seat,
			"<em>Your turn:</em> accept and draw {owed} or stack one of your own?",
			"<em>{player}:</em> accept and draw {owed} or stack one of your own?")
	case v.Playable() == 0:
		return to.Either(v.Seat,
			"<em>Your turn:</em> accept and draw {owed} or challenge? A wrong challenge costs 6.",
			"<em>{player}:</em> accept and draw {owed} or challenge? A wrong challenge costs 6.")
	}
	return to.Either(v.Seat,
		"<em>Your turn:</em> accept and draw {owed}, stack one of your own or challenge? A wrong challenge costs 6.",
		"<em>{player}:</em> accept and draw {owed}, stack one of your own or challenge? A wrong challenge costs 6.")
}

func drawnCard(v *uno.View, to game.Viewer) msg.Message {
	switch {
	case v.Drawn == uno.WildDrawFour && v.WouldBluff():
		return to.Either(v.Seat,
			"<em>Your turn:</em> bluff with the {card}, or pass to keep it.",
			"<em>{player}:</em> bluff with the {card}, or pass to keep it.")
	case v.Allows(uno.Move{Action: uno.Pass}):
		return to.Either(v.Seat,
			"<em>Your turn:</em> play the {card} that you drew, or pass to keep it.",
			"<em>{player}:</em> play the {card} that you drew, or pass to keep it.")
	}
	return to.Either(v.Seat, "<em>Your turn:</em> play the {card} that you drew.", "<em>{player}:</em> play the {card} that you drew.")
}

func noMatch(v *uno.View, to game.Viewer) msg.Message {
	switch canOffer := v.Offerable() != 0; {
	case canOffer && v.CanDraw():
		return to.Either(v.Seat,
			"<em>Your turn:</em> nothing matches, so draw a card or exchange an action card.",
			"<em>{player}:</em> nothing matches, so draw a card or exchange an action card.")
	case canOffer:
		return to.Either(v.Seat,
			"<em>Your turn:</em> nothing matches, so pass or exchange an action card.",
			"<em>{player}:</em> nothing matches, so pass or exchange an action card.")
	case v.CanDraw():
		return to.Either(v.Seat, "<em>Your turn:</em> nothing matches, so draw a card.", "<em>{player}:</em> nothing matches, so draw a card.")
	}
	return to.Either(v.Seat, "<em>Your turn:</em> nothing matches, so pass.", "<em>{player}:</em> nothing matches, so pass.")
}
