package line

import (
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// questionMark goes before a question that might otherwise be taken for a move or a secret.
const questionMark = "?"

func readQuestion(word string) (game.Question, bool) {
	question := game.Question(strings.ToLower(prose.Clean(word)))
	return question, slices.Contains(game.Questions, question)
}

var questionForms = map[game.Question]msg.Pattern{
	game.Hand: "form::hand", game.Top: "form::top", game.Counts: "form::counts", game.Score: "form::score", game.Word: "form::word",
	game.Lives: "form::lives", game.Letters: "form::letters", game.Board: "form::board", game.Last: "form::last", game.Who: "form::who",
}

func typedQuestion(question game.Question) msg.Message { return msg.New(questionForms[question]) }

func questionUsages(kind game.Kind) (all []game.Usage) {
	for _, answer := range kind.Text.Answers {
		all = append(all, game.Usage{Form: typedQuestion(answer.Question), Does: answer.About})
	}
	return append(all, game.Usage{
		Form: msg.New("?{question}").With("question", all[0].Form),
		Does: msg.New("a question mark before any of these asks even where the word would be a move or a secret"),
	})
}
