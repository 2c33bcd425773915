package ui

import "parlour/internal/front"

func rules(front.Options) []front.Section {
	return []front.Section{
		{Title: "How to play", Points: []string{
			"Everyone is dealt 7 cards. The first to play them all wins.",
			"On your turn, play a card that matches the top one by colour, number or symbol, or play a wild card and name a colour.",
			"Or draw one card. If it can be played you must play it; if not, your turn ends.",
			`"UNO!" is called for you when you have one card left.`,
		}},
		{Title: "Special cards", Points: []string{
			"Skip: the next player loses a turn.",
			"Reverse: play goes the other way round. With two players it works as Skip.",
			"Draw Two: the next player draws 2 cards and loses a turn.",
			"Wild Draw Four: the next player accepts it, drawing 4 cards and losing a turn, or challenges it.",
		}},
		{Title: "Bluffs and challenges", Points: []string{
			"A Wild Draw Four is honest if you have no other card that you could play. Otherwise it is a bluff, which you may still risk.",
			"A challenger is shown your hand. If you bluffed, you draw 6 and they take their turn. If not, they draw 6 and lose it.",
			"You need not play a Wild Draw Four that you have just drawn, if it would be a bluff.",
		}},
		{Title: "Exchanging", Points: []string{
			"With nothing to play, you may offer a Skip, Reverse or Draw Two to the next player, once in a turn.",
			"If they have a card of the colour in play, they must give you one for it. Then your turn goes on.",
		}},
		{Title: "The end", Points: []string{
			"The winner scores the cards left in other hands: numbers at face value, wild cards 50, the rest 20.",
			"When the pile runs out the discards are shuffled. If nobody can play or draw, the fewest points in hand wins.",
		}},
	}
}

func moves() []front.Usage {
	return []front.Usage{
		{Form: "r5, red 5 or 3", Does: "play a card, by name or by its place in your hand"},
		{Form: "wild green", Does: "play a wild card and name a colour (also wild+4 green)"},
		{Form: "draw", Does: "draw a card"},
		{Form: "pass", Does: "end your turn, when that is allowed"},
		{Form: "accept, challenge", Does: "answer a Wild Draw Four"},
		{Form: "exchange rskip", Does: "offer an action card when you cannot play"},
		{Form: "give g3", Does: "answer an exchange"},
	}
}
