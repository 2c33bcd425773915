package text

import (
	"math"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// Lines shows a position in plain mode.
func Lines(v faery.View, _ game.Viewer, layout ui.Layout) []paint.Text {
	var lines []paint.Text
	if last, _ := v.LastRoll(); last.Hit || !layout.AfterMove {
		lines = boardLines(v, layout)
	}
	if !v.Over() || v.Board.Cleared() == 0 {
		return lines
	}
	prize := PrizeFor(faery.Prize(v.Board.Cleared()))
	if !layout.Art {
		return append(lines, layout.Say(msg.Join(msg.New("Your prize is {prize}.").With("prize", prize.name), prize.InWords)))
	}
	caption := msg.New("Your prize: {prize}").With("prize", prize.name.In(msg.Yellow|msg.Bold))
	return slices.Concat(lines, []paint.Text{nil}, prize.Fitted(layout.Width, math.MaxInt), []paint.Text{layout.Say(caption), nil})
}

func boardLines(v faery.View, layout ui.Layout) []paint.Text {
	score := freed(v)
	if !v.Over() {
		score = msg.Join(score, Goal(v).Stop(), chances(v.Odds()))
	}
	if layout.Art {
		return append(Grid{Padding: 1, Framed: true}.Lines(v), layout.Wrap(score)...)
	}
	return layout.SayEach(append(columnsInWords(v), score)...)
}

func freed(v faery.View) msg.Message {
	return msg.New("Freed {freed} of {cells}. Balls left: {balls}.").Int("freed", v.Board.Cleared()).Int("cells", faery.Cells).Int("balls", v.BallsLeft())
}

func columnsInWords(v faery.View) (columns []msg.Message) {
	for c := range faery.Column(faery.Columns) {
		cells := msg.List(msg.Each(v.Board[c][:], cellInWords)...)
		columns = append(columns, msg.New("Column {column}: {cells}.").Str("column", c.String()).With("cells", cells))
	}
	return columns
}

func cellInWords(cell faery.Cell) msg.Message {
	if cell.Cleared {
		return msg.New("freed")
	}
	return msg.Raw(cell.Faery.String())
}
