package text

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// Lines shows a position in plain mode.
func Lines(v bingo.View, _ game.Viewer, layout ui.Layout) []paint.Text {
	switch {
	case v.Own != nil:
		return ownLines(v, layout)
	case !layout.AfterMove:
		return callLines(v, layout)
	case v.Check == nil:
		return nil
	case layout.Art:
		return CheckedCard(v, layout, Tall(v.Kind))
	}
	return cardInWords(v, v.Check.Card, layout)
}

// callLines shows what has been called, on the board unless the seat has a card to look at.
func callLines(v bingo.View, layout ui.Layout) []paint.Text {
	lines := layout.Wrap(naming(v.Pattern, "Call {call} of {balls}, playing for {pattern}.").Int("call", len(v.Called)).Int("balls", v.Balls))
	if layout.Art && v.Own == nil {
		lines = slices.Concat(lines, Pattern(v), Board(v, layout.Width, func(ball, label string) paint.Text {
			switch {
			case slices.Contains(v.Called, ball):
				return paint.Default.Bold(label)
			case v.Kind == cards.Words:
				return nil
			}
			return paint.Faint.Text(centred("·", len(label)))
		}))
	}
	if len(v.Called) == 0 {
		return lines
	}
	return append(lines, layout.Wrap(msg.New("In order: {balls}.").With("balls", msg.List(msg.Each(v.Called, msg.Raw)...)))...)
}

// ownLines shows the seat's card. After a move it does so only if the last ball is on it.
func ownLines(v bingo.View, layout ui.Layout) []paint.Text {
	var lines []paint.Text
	if !layout.AfterMove {
		lines = callLines(v, layout)
	} else if !hasLastBall(v) || len(v.Winners) > 0 {
		return nil
	}
	switch toGo := len(v.Own.Missing); {
	case layout.Art:
		return append(append(lines, OwnCard(v, layout, Tall(v.Kind))...), layout.Say(ToGo(v.Own).Stop().In(msg.Dim)))
	case layout.AfterMove:
		return append(lines, layout.Say(msg.Plural(toGo, "That is on your card: {count} to go.", "That is on your card: {count} to go.")))
	default:
		lines = append(lines, layout.Say(msg.Plural(toGo, "Your card, with {count} to go:", "Your card, with {count} to go:")))
		return append(lines, cardInWords(v, v.Own.Card, layout)...)
	}
}

func hasLastBall(v bingo.View) bool {
	last := len(v.Called) - 1
	return last >= 0 && slices.ContainsFunc(v.Own.Card, func(row []string) bool { return slices.Contains(row, v.Called[last]) })
}

func cardInWords(v bingo.View, card cards.Card, layout ui.Layout) []paint.Text {
	lines := make([]paint.Text, len(card))
	for r, row := range card {
		squares := msg.Each(row, func(square string) msg.Message { return Square(v, square) })
		lines[r] = layout.Say(msg.New("Row {row}: {squares}.").Int("row", r+1).With("squares", msg.List(squares...)))
	}
	return lines
}

// Square reads out a square of a card.
func Square(v bingo.View, square string) msg.Message {
	switch {
	case slices.Contains(v.Called, square):
		return msg.New("{square} marked").Str("square", square)
	case IsFree(v.Style, square):
		return free
	}
	return msg.Raw(square)
}
