package web

import (
	"slices"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// keyOf has Alt, because letters are Hangman's, and a screen reader keeps bare letters and digits for moving about a page.
func keyOf(question game.Question) string {
	return "Alt+" + strconv.Itoa((slices.Index(game.Questions, question)+1)%10)
}

func (s *sitting) answer(question game.Question) msg.Message {
	if s.covered {
		return s.overTo()
	}
	return s.game.Ask(s.Seat, question, func(q game.Question) msg.Message {
		return msg.New("{question} ({key})").With("question", q.Label()).Str("key", keyOf(q))
	})
}
