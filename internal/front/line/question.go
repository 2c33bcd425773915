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

func markedQuestion(line string) (game.Question, bool) {
	word, marked := strings.CutPrefix(strings.ToLower(prose.Clean(line)), questionMark)
	question := game.Question(strings.TrimSpace(word))
	return question, marked && slices.Contains(game.Questions, question)
}

func typedQuestion(question game.Question) msg.Message { return msg.Raw(string(question)) }

func questionUsages(kind game.Kind) (all []game.Usage) {
	for _, answer := range kind.Text.Answers {
		all = append(all, game.Usage{Form: typedQuestion(answer.Question), Does: answer.About})
	}
	return append(all, game.Usage{
		Form: typedQuestion(questionMark + kind.Text.Answers[0].Question),
		Does: msg.New("a question mark before any of these asks even where the word would be a move or a secret"),
	})
}
