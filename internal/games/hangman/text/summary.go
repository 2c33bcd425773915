package text

import (
	"strings"

	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// Summary says in a few words how a game stands.
func Summary(s hangman.Standing, aloud bool) msg.Message {
	var summary msg.Message
	switch {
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
	if aloud {
		return summary.With("word", countBlanks(s.Word))
	}
	return summary.Str("word", s.Word)
}

// countBlanks spares a screen reader from spelling out each one.
func countBlanks(mask string) msg.Message {
	start := strings.IndexByte(mask, '_')
	if start < 0 {
		return msg.Raw(mask)
	}
	rest := strings.TrimLeft(mask[start:], "_")
	return msg.Plural(len(mask)-start-len(rest), "{before}({count} blank){after}", "{before}({count} blanks){after}").
		Str("before", mask[:start]).With("after", countBlanks(rest))
}
