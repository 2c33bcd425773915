// Package text puts UNO into words, and lays it out in lines for plain mode.
package text

import (
	"parlour/internal/front/paint"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// Inks are the four colours of the cards.
var Inks = []paint.Colour{paint.Red, paint.Yellow, paint.Green, paint.Blue}

// Ink is the colour that a card is printed in. Wild cards are violet.
func Ink(colour uno.Colour) paint.Colour {
	if colour == uno.NoColour {
		return paint.Violet
	}
	return Inks[colour-uno.Red]
}

// Colour names a colour, in its own ink.
func Colour(colour uno.Colour) msg.Message { return colour.Name().In(Ink(colour).Tone() | msg.Bold) }

// CardName names a card, in its own ink.
func CardName(card uno.Card) msg.Message {
	return card.Name().In(Ink(card.Colour()).Tone() | msg.Bold | msg.Whole)
}

// CardList names some cards.
func CardList(cards []uno.Card) msg.Message { return msg.And(msg.Each(cards, CardName)...) }

// CardCount is a number of cards.
func CardCount(n int) msg.Message { return msg.Plural(n, "{count} card", "{count} cards") }

// Points is a number of points.
func Points(n int) msg.Message { return msg.Plural(n, "{count} point", "{count} points") }

// Listed names a seat in a list of them, with a mark if its person is away.
func Listed(seat int, to game.Viewer) msg.Message {
	if to.IsAway(seat) {
		return msg.New("{player} (away)").With("player", to.Name(seat))
	}
	return to.Name(seat)
}

func scoreList(scores []int, to game.Viewer) msg.Message {
	list := make([]msg.Message, len(scores))
	for seat, score := range scores {
		list[seat] = msg.New("{player} {score}").With("player", to.Name(seat)).Int("score", score).In(msg.Whole)
	}
	return msg.List(list...)
}

// hasNamedColour reports whether a card is wild, and has been given a colour.
func hasNamedColour(card uno.Card, colour uno.Colour) bool {
	return card.IsWild() && colour != uno.NoColour
}
