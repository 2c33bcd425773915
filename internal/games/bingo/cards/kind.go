package cards

import (
	"slices"
	"strconv"

	"parlour/internal/games/faery"
	"parlour/internal/msg"
)

// A Kind is a style of card, with the balls that go with it.
type Kind string

// The kinds of card.
const (
	Faery  Kind = "faery"
	Ball75 Kind = "75"
	Ball90 Kind = "90"
	Words  Kind = "words"
)

// Kinds lists every kind.
func Kinds() []Kind { return []Kind{Faery, Ball75, Ball90, Words} }

// Balls lists every ball in board order. It is nil for Words, whose balls are
// the word list.
func (k Kind) Balls() []string { return slices.Concat(k.layout().columns...) }

// Columns lists the balls that belong in each column. It is nil for Words.
func (k Kind) Columns() [][]string { return k.layout().columns }

// Headings lists the letters above the columns, or nil if the kind has none.
func (k Kind) Headings() []string {
	if k != Faery && k != Ball75 {
		return nil
	}
	var letters []string
	for column := range faery.Column(faery.Columns) {
		letters = append(letters, column.String())
	}
	return letters
}

func (k Kind) validate() error {
	if slices.Contains(Kinds(), k) {
		return nil
	}
	names := msg.Each(Kinds(), func(kind Kind) msg.Message { return msg.Raw(string(kind)) })
	return msg.New("there is no kind of card called {kind}; they are {kinds}").With("kind", msg.Quote(string(k))).With("kinds", msg.And(names...))
}

// A layout is the grid of a card.
type layout struct {
	rows    int
	columns [][]string // the balls that belong in each column, in board order
	free    string     // what the centre says, if that is free
}

// layout is empty for Words, whose grid depends on the order.
func (k Kind) layout() layout {
	switch k {
	case Faery:
		return layout{rows: 3, columns: faeryColumns()}
	case Ball75:
		return layout{rows: 5, columns: numberColumns(15, 30, 45, 60, 75), free: Free}
	case Ball90:
		return layout{rows: ticketRows, columns: numberColumns(9, 19, 29, 39, 49, 59, 69, 79, 90)}
	default:
		return layout{}
	}
}

func (l layout) isFree(row, column int) bool {
	return l.free != "" && row == l.rows/2 && column == len(l.columns)/2
}

func faeryColumns() [][]string {
	columns := make([][]string, faery.Columns)
	for column := range faery.Column(faery.Columns) {
		for who := range faery.Faery(faery.Faeries) {
			columns[column] = append(columns[column], faery.Ball{Column: column, Faery: who}.String())
		}
	}
	return columns
}

// numberColumns counts from 1, ending a column at each of the given numbers.
func numberColumns(ends ...int) [][]string {
	columns := make([][]string, len(ends))
	number := 1
	for column, end := range ends {
		for ; number <= end; number++ {
			columns[column] = append(columns[column], strconv.Itoa(number))
		}
	}
	return columns
}
