package sheet

import (
	"fmt"
	"slices"
)

// mm is a length on paper, in millimetres.
type mm float64

// String gives the length as CSS.
func (m mm) String() string { return fmt.Sprintf("%.2fmm", float64(m)) }

type box struct{ Width, Height mm }

func (b box) area() mm { return b.Width * b.Height }

// inset is what is left of b inside a margin.
func (b box) inset(margin mm) box { return box{b.Width - 2*margin, b.Height - 2*margin} }

// cell is one of the equal parts that g divides b into.
func (b box) cell(g grid) box { return box{b.Width / mm(g.Columns), b.Height / mm(g.Rows)} }

type grid struct{ Rows, Columns int }

// gridsFor lists the ways of setting out some things in rows.
func gridsFor(count int) (grids []grid) {
	for columns := 1; columns <= count; columns++ {
		grids = append(grids, grid{Rows: (count + columns - 1) / columns, Columns: columns})
	}
	return grids
}

func (g grid) describes(rows [][]string) bool {
	ragged := func(row []string) bool { return len(row) != g.Columns }
	return len(rows) == g.Rows && !slices.ContainsFunc(rows, ragged)
}
