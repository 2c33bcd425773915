package ui

import (
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/uno"
)

// inkOf is the colour that a card is printed in. Wild cards are violet.
func inkOf(colour uno.Colour) paint.Colour {
	return [...]paint.Colour{paint.Violet, paint.Red, paint.Yellow, paint.Green, paint.Blue}[colour]
}

func fourInks() []paint.Colour {
	return []paint.Colour{paint.Red, paint.Yellow, paint.Green, paint.Blue}
}

func colourName(colour uno.Colour) paint.Text { return inkOf(colour).Bold(colour.Name()) }

func cardName(card uno.Card) paint.Text {
	return paint.Style{Ink: inkOf(card.Colour()), Bold: true, Whole: true}.Text(card.Name())
}

func cardList(cards []uno.Card) paint.Text {
	var list paint.Text
	for i, card := range cards {
		switch {
		case i == 0:
		case i == len(cards)-1:
			list = append(list, paint.Span{Text: " and "})
		default:
			list = append(list, paint.Span{Text: ", "})
		}
		list = append(list, cardName(card)...)
	}
	return list
}

// initial is the letter that tells a card's colour without colour.
func initial(card uno.Card) string {
	if card.IsWild() {
		return "W"
	}
	return strings.ToUpper(card.Colour().String())
}

// symbol is what is printed in the middle of a card.
func symbol(card uno.Card) string {
	switch {
	case card == uno.Wild:
		return "Wild"
	case card == uno.WildDrawFour:
		return "+4"
	case card.Rank() == uno.Reverse:
		return "Rev"
	case card.Rank() == uno.DrawTwo:
		return "+2"
	}
	return card.Rank().Name()
}

// shortName is a card in a few characters: "R5", "GSkip", "W+4".
func shortName(card uno.Card) string {
	if card == uno.Wild {
		return symbol(card)
	}
	return initial(card) + symbol(card)
}
