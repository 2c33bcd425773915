package line

import (
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/table"
)

func usage(form string, does msg.Pattern) game.Usage {
	return game.Usage{Form: msg.Raw(form), Does: msg.New(does)}
}

// usages explains all that can be typed in a game.
func usages(kind game.Kind, config game.Config) []game.Usage {
	all := slices.Clip(config.Moves())
	if kind.AtTable() {
		all = append(all, usage(table.StartMove, "start the first game, if you are the host"), usage("wait", "wait until something happens"))
	}
	return append(all,
		usage("look", "show the position again"),
		usage("help", "show this help"),
		usage("again", "start a new game, once this one is over"),
		usage("leave", "stop playing"))
}

func isCommand(word string) bool {
	return slices.Contains([]string{"look", "help", "again", "leave", "quit"}, word)
}
