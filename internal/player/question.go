package player

import (
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/table"
)

// Ask gives a seat one fact. If the game has none such, it names those that it has, as the front end would ask for them.
func (g *Game) Ask(seat int, question game.Question, name func(game.Question) msg.Message) msg.Message {
	var frame game.Frame
	var ofTable, ofGame msg.Message
	if g.Table == nil {
		frame = g.Match.Frame(seat, g.Match.Recap()[seat])
	} else {
		ofTable = answerAt(g.Peek().Table, question)
		frame = g.Table.Recap()
	}
	answer, known := g.Kind.Text.Answer(question)
	if known && frame.View != nil {
		ofGame = answer.Give(frame)
	}
	switch fact := msg.Join(ofGame, ofTable); {
	case !fact.IsZero():
		return fact
	case !known:
		return msg.New("Not in this game. Ask for {questions}.").
			With("questions", msg.Or(msg.Each(g.Kind.Text.Answers, func(a game.Answer) msg.Message { return name(a.Question) })...))
	case question == game.Score:
		return msg.New("There is no score to tell.")
	case frame.View == nil:
		return msg.New("The game has not begun.")
	}
	return msg.New("There is nothing to tell yet.")
}

// answerAt is what a table adds to its game's answer, and all that a lobby knows.
func answerAt(t *table.State, question game.Question) msg.Message {
	switch question {
	case game.Who:
		return t.Company()
	case game.Score:
		return t.Score(table.ShortScore)
	}
	return msg.Message{}
}
