package cards

import (
	"slices"

	"parlour/internal/msg"
)

// Check reports the first reason that cards read from a file cannot be played
// with the given balls. It does not ask 90-ball tickets to form strips or to
// rise down their columns, since neither affects play. Free is the centre of a word card, if that is free.
func Check(kind Kind, balls []string, free string, cards []Card) error {
	if err := kind.validate(); err != nil {
		return err
	}
	if len(cards) == 0 {
		return nil
	}
	if len(cards) > MaxCount {
		return msg.New("there are {count} cards, and a party can have at most {most}").Int("count", len(cards)).Int("most", MaxCount)
	}
	c := checker{kind: kind, grid: kind.layout(), inPlay: make(map[string]bool, len(balls))}
	for _, ball := range balls {
		c.inPlay[ball] = true
	}
	if kind == Words {
		// The first card sets the size for the rest.
		size := len(cards[0])
		if size < minSize || size > maxSize {
			return msg.New("card 1 should be 3x3, 4x4 or 5x5")
		}
		c.grid = layout{rows: size, columns: make([][]string, size), free: free}
	}
	numbers := make(map[string]int, len(cards)) // by arrangement
	for i, card := range cards {
		c.number = i + 1
		if err := c.checkCard(card); err != nil {
			return err
		}
		fingerprint := card.arrangement()
		if twin, found := numbers[fingerprint]; found {
			return msg.New("cards {first} and {second} have the same squares").Int("first", twin).Int("second", i+1)
		}
		numbers[fingerprint] = i + 1
	}
	return nil
}

// A checker judges one card at a time.
type checker struct {
	number int // of the card
	kind   Kind
	grid   layout
	inPlay map[string]bool
}

func (c checker) fault(text msg.Pattern) msg.Message { return msg.New(text).Int("card", c.number) }

func (c checker) checkCard(card Card) error {
	if rows, columns := c.grid.rows, len(c.grid.columns); !card.hasShape(rows, columns) {
		return c.fault("card {card} should have {rows} rows of {columns} squares").Int("rows", rows).Int("columns", columns)
	}
	for row, squares := range card {
		for column, square := range squares {
			if err := c.checkSquare(square, row, column); err != nil {
				return err
			}
		}
	}
	if square, found := firstRepeat(card.squares()); found {
		return c.fault("card {card} has {square} more than once").With("square", msg.Quote(square))
	}
	if c.kind == Ball90 {
		return c.checkBlanks(card)
	}
	return nil
}

func (c checker) checkSquare(square string, row, column int) error {
	switch {
	case c.grid.isFree(row, column):
		if square != c.grid.free {
			return c.fault("card {card} should have {square} in the centre").Str("square", c.grid.free)
		}
	case square == blank:
		if c.kind != Ball90 {
			return c.fault("card {card} has a blank square in row {row}").Int("row", row+1)
		}
	case !c.inPlay[square]:
		return c.fault("card {card} has {square}, which is never called").With("square", msg.Quote(square))
	case c.kind != Words && !slices.Contains(c.grid.columns[column], square):
		return c.fault("card {card} has {square} in the wrong column").With("square", msg.Quote(square))
	}
	return nil
}

// checkBlanks checks how a 90-ball ticket's numbers are spread.
func (c checker) checkBlanks(ticket Card) error {
	var counts columnCounts
	for row, squares := range ticket {
		numbers := 0
		for column, square := range squares {
			if square != blank {
				numbers++
				counts[column]++
			}
		}
		if numbers != numbersPerRow {
			return c.fault("card {card} should have {wanted} numbers in row {row}, not {count}").
				Int("wanted", numbersPerRow).Int("row", row+1).Int("count", numbers)
		}
	}
	if column := slices.Index(counts[:], 0); column >= 0 {
		return c.fault("card {card} has no number in column {column}").Int("column", column+1)
	}
	return nil
}
