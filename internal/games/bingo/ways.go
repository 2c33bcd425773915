package bingo

import "slices"

// where lists the squares for which something holds, row by row.
func (s Shape) where(holds func(row, column int) bool) (way Way) {
	for r := range s.Rows {
		for c := range s.Columns {
			if holds(r, c) {
				way = append(way, Square{r, c})
			}
		}
	}
	return way
}

func (s Shape) isSquare() bool { return s.Rows == s.Columns }

func (s Shape) rows() (ways []Way) {
	for row := range s.Rows {
		ways = append(ways, s.where(func(r, _ int) bool { return r == row }))
	}
	return ways
}

func (s Shape) columns() (ways []Way) {
	for column := range s.Columns {
		ways = append(ways, s.where(func(_, c int) bool { return c == column }))
	}
	return ways
}

func (s Shape) diagonals() []Way {
	return []Way{s.where(func(r, c int) bool { return r == c }), s.where(func(r, c int) bool { return r+c == s.Rows-1 })}
}

// lines lists the rows and then, on a square card, the columns and the two diagonals.
func (s Shape) lines() []Way {
	if !s.isSquare() {
		return s.rows()
	}
	return slices.Concat(s.rows(), s.columns(), s.diagonals())
}

// blocks lists every place for a block of some size.
func (s Shape) blocks(rows, columns int) (ways []Way) {
	for _, top := range s.where(func(r, c int) bool { return r+rows <= s.Rows && c+columns <= s.Columns }) {
		ways = append(ways, s.where(func(r, c int) bool {
			return r >= top.Row && r < top.Row+rows && c >= top.Column && c < top.Column+columns
		}))
	}
	return ways
}

// stamps lists the blocks of four in the corners, the top right first, as on an envelope.
func (s Shape) stamps() []Way {
	all, across := s.blocks(2, 2), s.Columns-1
	return []Way{all[across-1], all[len(all)-1], all[len(all)-across], all[0]}
}

// anyOf lists each union of so many of some ways.
func anyOf(count int, ways []Way) (unions []Way) {
	if count == 1 {
		return ways
	}
	for i, first := range ways {
		for _, rest := range anyOf(count-1, ways[i+1:]) {
			unions = append(unions, slices.Concat(first, slices.DeleteFunc(slices.Clone(rest), func(at Square) bool { return slices.Contains(first, at) })))
		}
	}
	return unions
}

// turned lists a way on a square card, and each different one that quarter turns make of it.
func (s Shape) turned(way Way) []Way {
	ways := []Way{way}
	for {
		next := s.where(func(r, c int) bool { return slices.Contains(ways[len(ways)-1], Square{s.Rows - 1 - c, r}) })
		if slices.Equal(next, way) {
			return ways
		}
		ways = append(ways, next)
	}
}
