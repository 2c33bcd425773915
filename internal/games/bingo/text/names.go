// Package text is all that bingo says, and the lines that show it in plain mode.
package text

import (
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// KindName says what a kind of bingo is played with.
func KindName(kind cards.Kind) msg.Message {
	switch kind {
	case cards.Faery:
		return msg.New("faeries")
	case cards.Ball75:
		return msg.New("75 balls")
	case cards.Ball90:
		return msg.New("90 balls")
	}
	return msg.New("words")
}

// naming is a message whose {pattern} is the name of one.
func naming(pattern bingo.Pattern, text msg.Pattern) msg.Message {
	return msg.New(text).With("pattern", pattern.Title())
}

func cardsInPlay(count int) msg.Message {
	if count == 0 {
		return msg.New("your own cards")
	}
	return msg.Plural(count, "{count} card", "{count} cards")
}

func cardNumbers(numbers []int) msg.Message {
	return msg.Plural(len(numbers), "card {numbers}", "cards {numbers}").With("numbers", msg.And(msg.Each(numbers, msg.Number)...))
}

// Progress labels how many balls have come.
func Progress(v bingo.View) msg.Message {
	return msg.New("Call {call} of {balls}").Int("call", len(v.Called)).Int("balls", len(v.Board))
}

// Goal labels the pattern being played for.
func Goal(v bingo.View) msg.Message {
	return naming(v.Pattern, "For {pattern}").In(msg.Good | msg.Bold)
}

// ToGo labels how far a card is from the pattern.
func ToGo(c *bingo.Check) msg.Message {
	return msg.Plural(len(c.Missing), "{count} to go", "{count} to go")
}
