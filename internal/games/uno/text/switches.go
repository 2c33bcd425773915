package text

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// switches names each as the middle of a sentence would, and tells what it does.
var switches = map[uno.Switch]game.Section{
	uno.Exchanging: {Title: msg.New("exchange"), Points: []msg.Message{
		msg.New("With nothing to play, you may offer the next player an action card."),
		msg.New("That is a Skip, Reverse or Draw Two. If they have a card of the colour in play, they must give you one for it. Then your turn goes on, with no second exchange."),
	}},
	uno.Calling: {Title: msg.New("call"), Points: []msg.Message{
		msg.New(`Call "UNO!" for your last card, or be caught and draw 2.`),
		msg.New("Call on your turn with two cards, or at any time with one. Anybody can catch you until you call or the next turn begins."),
	}},
	uno.Stacking: {Title: msg.New("stacking"), Points: []msg.Message{
		msg.New("Answer a Draw Two or a Wild Draw Four with another, to pass on the total."),
		msg.New("The two kinds never mix, and only the first Wild Draw Four can be challenged."),
	}},
	uno.SevenZero: {Title: msg.New("seven-zero"), Points: []msg.Message{
		msg.New("A 7 swaps your hand with anyone's, and a 0 passes every hand on."),
	}},
	uno.JumpIn: {Title: msg.New("jump-in"), Points: []msg.Message{
		msg.New("Holding the very card that is on top, you may play it out of turn."),
		msg.New("Play goes on from you. It cannot be a wild card, or interrupt a penalty, an exchange or a drawn card."),
	}},
	uno.DrawToMatch: {Title: msg.New("draw-to-match"), Points: []msg.Message{
		msg.New("Drawing goes on until a card comes that can be played."),
	}},
	uno.ForcePlay: {Title: msg.New("force-play"), Points: []msg.Message{
		msg.New("A drawn card that matches must be played."),
		msg.New("You may still keep a Wild Draw Four that would be a bluff."),
	}},
	uno.FreeWildDrawFour: {Title: msg.New("free-wild4"), Points: []msg.Message{
		msg.New("A Wild Draw Four is always allowed, and cannot be challenged."),
	}},
}

// Switch tells what a switch does. The first point can stand alone.
func Switch(s uno.Switch) game.Section {
	return game.Section{Title: switches[s].Title.Capital(), Points: switches[s].Points}
}
