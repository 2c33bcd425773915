package text

import (
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// Moves explains what can be typed under some rules.
func Moves(r uno.Rules) []game.Usage {
	var usages []game.Usage
	for _, u := range []struct {
		used       bool
		form, does msg.Message
	}{
		{true, msg.New("form in UNO::r5, red 5 or 3"), msg.New("play a card, by name or by its place in your hand")},
		{true, msg.New("form in UNO::wild green"), msg.New("play a wild card and name a colour (also wild+4 green)")},
		{true, msg.New("form in UNO::draw"), msg.New("draw a card")},
		{true, msg.New("form in UNO::pass"), msg.New("end your turn, when that is allowed")},
		{true, msg.New("form in UNO::accept, challenge"), msg.New("answer a penalty")},
		{r.Has(uno.Exchanging), msg.New("form in UNO::exchange rskip"), msg.New("offer an action card when you cannot play")},
		{r.Has(uno.Exchanging), msg.New("form in UNO::give g3"), msg.New("answer an exchange")},
		{r.Has(uno.Calling), msg.New("form in UNO::r5 uno, uno"), msg.New("call as you play your last card but one, or by itself")},
		{r.Has(uno.Calling), msg.New("form in UNO::catch"), msg.New("catch a player who has not called")},
		{r.Has(uno.SevenZero), msg.New("form in UNO::r7 1"), msg.New("play a 7 and swap hands with seat 1")},
		{r.Official, msg.New("form in UNO::colour g"), msg.New("name the colour of an opening Wild")},
		{true, msg.New("form in UNO::hint"), msg.New("ask what the hard player would do")},
		{true, msg.New("form in UNO::review"), msg.New("after a hand, see where you could have done better")},
	} {
		if u.used {
			usages = append(usages, game.Usage{Form: u.form, Does: u.does})
		}
	}
	return usages
}

// Typed is the words of moves and cards.
var Typed = msg.Vocabulary{Anywhere: []msg.Pattern{
	"typed in UNO::play", "typed in UNO::draw", "typed in UNO::pass", "typed in UNO::accept", "typed in UNO::challenge",
	"typed in UNO::exchange", "typed in UNO::give", "typed in UNO::colour", "typed in UNO::catch", "typed in UNO::hint",
	"typed in UNO::review", "typed in UNO::red", "typed in UNO::yellow", "typed in UNO::green", "typed in UNO::blue", "typed in UNO::skip",
	"typed in UNO::reverse", "typed in UNO::+2", "typed in UNO::wild", "typed in UNO::wild+4",
}}
