package text

import (
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Summary says in a few words how a game stands.
func Summary(s hangman.Standing, aloud bool) msg.Message {
	var summary msg.Message
	switch {
	case s.Race > 0:
		return msg.Plural(s.Race, "race of {count} word", "race of {count} words")
	case s.Word == "":
		return msg.New("with no word yet")
	case !s.Over:
		summary = msg.Plural(s.Lives, "with {count} life left: {word}", "with {count} lives left: {word}")
	case s.Solve && s.Won:
		summary = msg.New("guessed by the computer: {word}")
	case s.Solve:
		summary = msg.New("too hard for the computer: {word}")
	case s.Setter && s.Won:
		summary = msg.New("set by you, and found: {word}")
	case s.Setter:
		summary = msg.New("set by you, and not found: {word}")
	case s.Won:
		summary = msg.Plural(s.Misses, "won with {count} miss: {word}", "won with {count} misses: {word}")
	default:
		summary = msg.New("lost: {word}")
	}
	return summaryInRound(summary.With("word", game.WithBlanks(s.Word, aloud)), s.Round)
}
