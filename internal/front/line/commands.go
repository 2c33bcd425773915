package line

import (
	"slices"

	"parlour/internal/front"
)

// commands explains what every game takes besides its moves.
func commands() []front.Usage {
	return []front.Usage{
		{Form: "look", Does: "show the position again"},
		{Form: "help", Does: "show this help"},
		{Form: "again", Does: "start a new game, once this one is over"},
		{Form: "leave", Does: "stop playing"},
	}
}

// usages explains all that can be typed in a game.
func usages(g *front.Game, options front.Options) []front.Usage {
	var atTable []front.Usage
	if g.Seating != nil {
		atTable = []front.Usage{
			{Form: "start", Does: "start the first game, if you are the host"},
			{Form: "wait", Does: "wait until something happens"},
		}
	}
	return slices.Concat(g.Moves(options), atTable, commands())
}

func isCommand(word string) bool {
	return word == "quit" || slices.ContainsFunc(commands(), func(u front.Usage) bool { return u.Form == word })
}
