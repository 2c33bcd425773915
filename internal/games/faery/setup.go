package faery

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/msg"
)

// Setup fixes the board, each column from the top, and the balls in order.
type Setup struct {
	Board map[Column][]Faery `json:"board"`
	Balls []Ball             `json:"balls"`
}

// Resolve draws whatever the setup leaves out. Every ball is drawn before play
// begins, so a game needs no luck after that.
func (s Setup) Resolve(random *rand.Rand) (Setup, error) {
	faery := func() Faery { return Faery(random.IntN(Faeries)) }
	full := Setup{Board: map[Column][]Faery{}, Balls: slices.Clone(s.Balls)}
	for column := range Column(Columns) {
		cells := slices.Clone(s.Board[column])
		for len(cells) < Rows {
			cells = append(cells, faery())
		}
		full.Board[column] = cells
	}
	full.Balls = slices.Grow(full.Balls, Rolls)
	for len(full.Balls) < Rolls {
		full.Balls = append(full.Balls, Ball{Column(random.IntN(Columns)), faery()})
	}
	return full, full.check()
}

func (s Setup) check() error {
	for column := range Column(Columns) {
		if n := len(s.Board[column]); n != Rows {
			return msg.New("column {column} has {faeries} faeries, but a column holds {rows}").
				Str("column", column.String()).Int("faeries", n).Int("rows", Rows)
		}
		if slices.Max(s.Board[column]) >= Faeries { // JSON reads text in place of this list as base64.
			return msg.New("column {column} needs a list of faeries").Str("column", column.String())
		}
	}
	if len(s.Balls) != Rolls {
		return msg.New("it has {balls} balls, but a game has {rolls}").Int("balls", len(s.Balls)).Int("rolls", Rolls)
	}
	return nil
}
