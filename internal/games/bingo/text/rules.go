package text

import (
	"strconv"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

var whatALineIs = msg.New("A line is a row. On square cards it may also be a column or a diagonal.")

// CallersRules tells a person how to call for cards on paper.
func CallersRules() []game.Section {
	return []game.Section{
		{Title: msg.New("How to run it"), Points: []msg.Message{
			msg.New("Print the cards and hand them out. Each has a number."),
			msg.New("Call the balls one by one. No ball comes twice."),
			msg.New("When somebody shouts, check their card's number. Parlour says whether it wins, and never gives away a win that nobody has claimed."),
			msg.New("Cards that were completed by the same ball share the win. Then go on to the next pattern, or end the party."),
		}},
		{Title: msg.New("Patterns"), Points: []msg.Message{
			whatALineIs,
			msg.New("Then come two lines, the four corners, an X and a full house, where the card's shape allows."),
		}},
	}
}

// CallersMoves explains what a person who calls can type.
func CallersMoves() []game.Usage {
	return []game.Usage{
		{Form: msg.Raw("roll"), Does: msg.New("call the next ball")},
		{Form: msg.Raw("clue"), Does: msg.New("give the next word's clue, before roll calls it")},
		{Form: msg.Raw("check 17"), Does: msg.New("check a claim by that card")},
		{Form: msg.Raw("pattern full"), Does: msg.New("play for line, two-lines, corners, x or full")},
		{Form: msg.Raw("end"), Does: msg.New("end the party")},
	}
}

// About says what will be played.
func About(kind cards.Kind, pattern bingo.Pattern) msg.Message {
	return naming(pattern, "{kind}, playing for {pattern}.").With("kind", KindName(kind).Capital())
}

// PlayersRules tells how to play a card on a screen, when the computer calls.
func PlayersRules(kind cards.Kind, pattern bingo.Pattern, delay time.Duration) []game.Section {
	seconds := strconv.FormatFloat(delay.Seconds(), 'f', -1, 32) // Fewer bits hide what rounding added.
	return []game.Section{{Title: msg.New("How to play"), Points: []msg.Message{
		msg.Join(About(kind, pattern), msg.New("Everybody has a card of their own.")),
		msg.New("The computer calls a ball every {seconds} seconds, and your card is marked for you. No ball comes twice.").Str("seconds", seconds),
		msg.New("Claim when you have the pattern. A good claim stops the calling, and anybody else who claims before the next ball is due shares the win."),
		msg.New("After a wrong claim you must wait for the next ball."),
		whatALineIs,
	}}}
}

// PlayersMoves explains what somebody with a card on their screen can type.
func PlayersMoves() []game.Usage {
	return []game.Usage{{Form: msg.Raw("claim"), Does: msg.New("say that your card has the pattern")}}
}
