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
		{true, msg.New("r5, red 5 or 3"), msg.New("play a card, by name or by its place in your hand")},
		{true, msg.Raw("wild green"), msg.New("play a wild card and name a colour (also wild+4 green)")},
		{true, msg.Raw("draw"), msg.New("draw a card")},
		{true, msg.Raw("pass"), msg.New("end your turn, when that is allowed")},
		{true, msg.Raw("accept, challenge"), msg.New("answer a penalty")},
		{r.Has(uno.Exchanging), msg.Raw("exchange rskip"), msg.New("offer an action card when you cannot play")},
		{r.Has(uno.Exchanging), msg.Raw("give g3"), msg.New("answer an exchange")},
		{r.Has(uno.Calling), msg.Raw("r5 uno, uno"), msg.New("call as you play your last card but one, or by itself")},
		{r.Has(uno.Calling), msg.Raw("catch"), msg.New("catch a player who has not called")},
		{r.Has(uno.SevenZero), msg.Raw("r7 1"), msg.New("play a 7 and swap hands with seat 1")},
		{r.Official, msg.Raw("colour g"), msg.New("name the colour of an opening Wild")},
		{true, msg.Raw("hint"), msg.New("ask what the hard player would do")},
		{true, msg.Raw("review"), msg.New("after a hand, see where you could have done better")},
	} {
		if u.used {
			usages = append(usages, game.Usage{Form: u.form, Does: u.does})
		}
	}
	return usages
}
