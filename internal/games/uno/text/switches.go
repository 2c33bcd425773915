package text

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// switches names each in a player's words, as the middle of a sentence would, and tells what it does.
var switches = map[uno.Switch]game.Section{
	uno.Exchanging: {Title: msg.New("exchange when stuck"), Points: []msg.Message{
		msg.New("With nothing to play, you may offer the next player an action card."),
		msg.New("That is a Skip, Reverse or Draw Two. If they have a card of the colour in play, they must give you one for it. Then your turn goes on, with no second exchange."),
	}},
	uno.Calling: {Title: msg.New(`call "UNO!" yourself`), Points: []msg.Message{
		msg.New(`Call "UNO!" for your last card, or be caught and draw 2.`),
		msg.New("Call on your turn with two cards, or at any time with one. Anybody can catch you until you call or the next turn begins."),
	}},
	uno.Stacking: {Title: msg.New("stack penalties"), Points: []msg.Message{
		msg.New("Answer a Draw Two or a Wild Draw Four with another of its kind, to pass on the total."),
		msg.New("Only a Wild Draw Four that begins a stack can be challenged, and only by the next player."),
	}},
	uno.MixedStacking: {Title: msg.New("mix +2 and +4"), Points: []msg.Message{
		msg.New("Draw Twos and Wild Draw Fours go in the same stack."),
		msg.New("A Wild Draw Four may be added to any stack, and a Draw Two to a Wild Draw Four if it is of the colour named."),
	}},
	uno.SevenZero: {Title: msg.New("7 and 0 swap hands"), Points: []msg.Message{
		msg.New("A 7 swaps your hand with anyone's, and a 0 passes every hand on."),
		msg.New("As a last card, neither moves any hand."),
	}},
	uno.JumpIn: {Title: msg.New("rule::jump in"), Points: []msg.Message{
		msg.New("Holding the very card that is on top, you may play it out of turn."),
		msg.New("Play goes on from you. It cannot be a wild card, or interrupt a penalty, an exchange or a drawn card."),
	}},
	uno.DrawToMatch: {Title: msg.New("keep drawing"), Points: []msg.Message{
		msg.New("Drawing goes on until a card comes that can be played."),
	}},
	uno.ForcePlay: {Title: msg.New("play what you draw"), Points: []msg.Message{
		msg.New("A drawn card that matches must be played."),
		msg.New("You may still keep a Wild Draw Four that would be a bluff."),
	}},
	uno.FreeWildDrawFour: {Title: msg.New("+4 at any time"), Points: []msg.Message{
		msg.New("A Wild Draw Four is always allowed, and cannot be challenged."),
	}},
	uno.Partners: {Title: msg.New("partners"), Points: []msg.Message{
		msg.New("Players opposite each other are a team, and win together."),
		msg.New("Hands stay hidden. When either goes out, each scores the cards in the other teams' hands. Nobody can catch their own partner."),
	}},
	uno.PlayOn: {Title: msg.New("play for places"), Points: []msg.Message{
		msg.New("The first out wins, and the rest play on until one is left."),
		msg.New("A last card still skips, reverses or makes the next player draw. With two left, Reverse works as Skip."),
	}},
}

// Switch tells what a switch does. The first point can stand alone.
func Switch(s uno.Switch) game.Section {
	return game.Section{Title: switches[s].Title.Capital(), Points: switches[s].Points}
}
