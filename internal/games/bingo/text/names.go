// Package text is all that bingo says, and the lines that show it in plain mode.
package text

import (
	"slices"
	"strconv"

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
	return msg.Plural(count, "bingo::{count} card", "{count} cards")
}

// Book is the number on a book or card. It is a label, so it has no thousands separator.
func Book(number int) msg.Message { return msg.Raw(strconv.Itoa(number)) }

// numbered is a message whose {number} is a book's.
func numbered(number int, text msg.Pattern) msg.Message {
	return msg.New(text).With("number", Book(number))
}

// few names the first of some winners, and counts the rest: a whole hall can share a full house.
func few(winners []int, name func(int) msg.Message) msg.Message {
	const most = 8
	if len(winners) <= most {
		return msg.And(msg.Each(winners, name)...)
	}
	return msg.And(append(msg.Each(winners[:most-1], name), msg.Plural(len(winners)-most+1, "winners::{count} other", "{count} others"))...)
}

func cardNumbers(numbers []int) msg.Message {
	return msg.Plural(len(numbers), "card {numbers}", "cards {numbers}").With("numbers", few(numbers, Book))
}

// Round labels the round, unless it is the only one and has no name.
func Round(v bingo.View) msg.Message { return round(v.Round, v.Rounds, v.RoundName) }

func round(number, rounds int, name string) msg.Message {
	switch {
	case rounds > 1:
		return msg.New("Round {round} of {rounds}: {name}").Int("round", number).Int("rounds", rounds).With("name", bingo.RoundName(number, name))
	case name != "":
		return msg.Raw(name)
	}
	return msg.Message{}
}

// Progress labels how many balls have come.
func Progress(v bingo.View) msg.Message {
	return msg.New("Call {call} of {balls}").Int("call", len(v.Called)).Int("balls", v.Balls)
}

// Goal labels the pattern being played for.
func Goal(v bingo.View) msg.Message {
	return naming(v.Pattern, "For {pattern}").In(msg.Good | msg.Bold)
}

// GoalAndPrize is Goal with any prize.
func GoalAndPrize(v bingo.View) msg.Message {
	if v.Prize == "" {
		return Goal(v)
	}
	return naming(v.Pattern, "For {pattern}: {prize}").With("prize", msg.Raw(v.Prize).In(called)).In(cheer)
}

// Phones labels how many people have joined a party with their own screens, if any have.
func Phones(v bingo.View) msg.Message {
	if v.OnScreens || v.Screens == 0 {
		return msg.Message{}
	}
	return msg.Plural(v.Screens, "{count} phone", "{count} phones")
}

// Holding labels the seat's book, if a caller may ask for its number.
func Holding(v bingo.View) msg.Message {
	switch {
	case v.OnScreens:
		return msg.Message{}
	case v.Rounds > 1:
		return numbered(v.Own.Number, "Book {number}")
	}
	return numbered(v.Own.Number, "Card {number}")
}

// Calls lists those that the room may see, in order, with its clue for each word that the seat is left to work out.
func Calls(v bingo.View) []string {
	calls := slices.Clone(v.Shown())
	for i, ball := range calls {
		if ball == "" {
			calls[i] = v.Riddles[i]
		}
	}
	return calls
}

// OnlyClue reports whether the last call is to be shown by its clue alone.
func OnlyClue(v bingo.View) bool {
	return v.Withheld || len(v.Called) > 0 && v.Called[len(v.Called)-1] == ""
}

// ToGo labels how far a card is from the pattern.
func ToGo(c *bingo.Check) msg.Message {
	return msg.Plural(len(c.Missing), "{count} to go", "{count} to go")
}
