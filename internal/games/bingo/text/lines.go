package text

import (
	"cmp"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// Lines shows a position in plain mode.
func Lines(v bingo.View, to game.Viewer, layout ui.Layout) []paint.Text {
	switch {
	case v.Own != nil:
		return ownLines(v, to, layout)
	case !layout.AfterMove:
		return callLines(v, to, layout)
	case v.Check == nil || v.Withheld:
		return nil
	case layout.Art:
		return CheckedCard(v, layout, Tall(v.Kind))
	}
	return layout.SayEach(cardInWords(v, v.Check.Card)...)
}

// callLines shows what has been called, on the board unless the seat has a card to look at.
func callLines(v bingo.View, to game.Viewer, layout ui.Layout) []paint.Text {
	lines := append(layout.Wrap(standing(v, to)), patternLines(v, layout)...)
	if layout.Art && v.Own == nil {
		lines = append(lines, Board(v, layout.Width, func(ball, label string) paint.Text {
			switch {
			case slices.Contains(v.Shown(), ball):
				return paint.Default.Bold(label)
			case v.Kind == cards.Words:
				return nil
			case slices.Contains(v.Unused, ball):
				return OutOfPlay(label)
			}
			return paint.Faint.Text(centred("·", len(label)))
		})...)
	}
	return append(lines, layout.SayEach(callsInWords(v)...)...)
}

func callsInWords(v bingo.View) (said []msg.Message) {
	if calls := Calls(v); len(calls) > 0 {
		said = append(said, msg.New("In order: {balls}.").With("balls", msg.List(msg.Each(calls, msg.Raw)...)))
	}
	if v.Withheld {
		said = append(said, msg.New("Clue: {clue}").With("clue", msg.Raw(v.Clue).Stop().In(msg.Accent)))
	}
	return said
}

func standing(v bingo.View, to game.Viewer) msg.Message {
	said := []msg.Message{
		sentence(Round(v)), naming(v.Pattern, "Call {call} of {balls}, playing for {pattern}.").Int("call", len(v.Called)).Int("balls", v.Balls), prizeIs(v.Prize),
	}
	if !v.OnScreens && !v.Withheld {
		said = append(said, sentence(WonBy(v, to)))
	}
	if count := len(v.Unused); count > 0 {
		said = append(said, msg.Plural(count, "{count} ball is left out.", "{count} balls are left out."))
	}
	if v.Own != nil {
		return msg.Join(append(said, sentence(Holding(v)))...)
	} else if !Phones(v).IsZero() {
		said = append(said, msg.Plural(v.Screens, "{count} phone has joined.", "{count} phones have joined."))
	}
	return msg.Join(said...)
}

// sentence makes one of a label, if there is a label.
func sentence(label msg.Message) msg.Message {
	if label.IsZero() {
		return label
	}
	return label.Stop()
}

// Usual lists the patterns that need no picture, in the order that most evenings go through them.
var Usual = []bingo.Pattern{bingo.Line, bingo.TwoLines, bingo.Corners, bingo.X, bingo.Full}

// patternLines draws the pattern, or tells it by rows. Somebody with a card to look at is spared the usual ones.
func patternLines(v bingo.View, layout ui.Layout) []paint.Text {
	if !layout.Art {
		return layout.SayEach(unusualPattern(v))
	} else if slices.Contains(Usual, v.Pattern) && v.Own != nil {
		return nil
	}
	const mostDrawn = 12
	ways := v.Pattern.Ways(v.Shape)
	if slices.Contains(Usual, v.Pattern) {
		ways = ways[:1]
	}
	lines := PatternPicture(ways[0], v.Shape)
	for _, way := range ways[1:min(len(ways), mostDrawn)] {
		if more := paint.Beside(lines, 3, PatternPicture(way, v.Shape)); paint.Width(more) <= layout.Width {
			lines = more
		}
	}
	return lines
}

func unusualPattern(v bingo.View) msg.Message {
	if slices.Contains(Usual, v.Pattern) {
		return msg.Message{}
	}
	return wayInWords(v.Pattern.Ways(v.Shape), v.Shape)
}

func wayInWords(ways []bingo.Way, shape bingo.Shape) msg.Message {
	var rows []msg.Message
	for r := range shape.Rows {
		var columns []msg.Message
		for c := range shape.Columns {
			if slices.Contains(ways[0], bingo.Square{Row: r, Column: c}) {
				columns = append(columns, msg.Number(c+1))
			}
		}
		if len(columns) == shape.Columns {
			rows = append(rows, msg.New("all of row {row}").Int("row", r+1))
		} else if len(columns) > 0 {
			rows = append(rows, msg.Plural(len(columns), "row {row}, square {squares}", "row {row}, squares {squares}").Int("row", r+1).With("squares", msg.And(columns...)))
		}
	}
	if len(ways) == 1 {
		return msg.New("It needs {squares}.").With("squares", msg.Clauses(rows...))
	}
	return msg.New("It can lie {ways} ways, such as {squares}.").Int("ways", len(ways)).With("squares", msg.Clauses(rows...))
}

// ownLines shows the seat's card, which is new when a round has had no call. After any other move,
// a card that is marked for its holder is shown only if the last ball is on it. One who daubs is given no such hint.
func ownLines(v bingo.View, to game.Viewer, layout ui.Layout) []paint.Text {
	var lines []paint.Text
	whole := !layout.AfterMove || len(v.Called)+len(v.Own.Marks) == 0
	if whole {
		lines = callLines(v, to, layout)
	} else if !v.Daub && !hasLastBall(v) || len(v.Winners) > 0 || v.Over() {
		return nil
	}
	switch toGo := len(v.Own.Missing); {
	case layout.Art:
		return append(append(lines, OwnCard(v, layout, Tall(v.Kind), nil)...), layout.Say(ToGo(v.Own).Stop().In(msg.Dim)))
	case whole:
		return append(lines, layout.SayEach(ownInWords(v)...)...)
	case v.Daub:
		return []paint.Text{layout.Say(msg.Plural(toGo, "{daubs} daubed, {count} to go.", "{daubs} daubed, {count} to go.").Int("daubs", len(v.Own.Marks)))}
	default:
		return []paint.Text{layout.Say(msg.Plural(toGo, "That is on your card: {count} to go.", "That is on your card: {count} to go."))}
	}
}

func hasLastBall(v bingo.View) bool {
	return len(v.Called) > 0 && v.Own.IsMarked(v.Called[len(v.Called)-1])
}

func ownInWords(v bingo.View) []msg.Message {
	heading := msg.Plural(len(v.Own.Missing), "Your card, with {count} to go:", "Your card, with {count} to go:")
	return append([]msg.Message{heading}, cardInWords(v, v.Own.Card)...)
}

func cardInWords(v bingo.View, card cards.Card) []msg.Message {
	lines := make([]msg.Message, len(card))
	for r, row := range card {
		squares := msg.Each(row, func(square string) msg.Message { return Square(v, square) })
		lines[r] = msg.New("Row {row}: {squares}.").Int("row", r+1).With("squares", msg.List(squares...))
	}
	return lines
}

// Square reads out a square of the seat's own card, or else of the one that is on show.
func Square(v bingo.View, square string) msg.Message {
	switch card := cmp.Or(v.Own, v.Check); {
	case IsFree(v.Style, square):
		return freeText(v.Style)
	case card != nil && card.IsMarked(square):
		return msg.New("{square} marked").Str("square", square)
	}
	return msg.Raw(square)
}
