package cards

import (
	"errors"
	"fmt"
	"slices"

	"parlour/internal/prose"
)

// Check reports the first reason that cards read from a file cannot be played
// with the given balls. It does not ask 90-ball tickets to form strips or to
// rise down their columns, since neither affects play.
func Check(kind Kind, balls []string, cards []Card) error {
	if err := kind.validate(); err != nil {
		return err
	}
	if len(cards) == 0 {
		return nil
	}
	if len(cards) > MaxCount {
		return fmt.Errorf("there are %d cards, and a party can have at most %d", len(cards), MaxCount)
	}
	c := checker{kind: kind, grid: kind.layout(), inPlay: make(map[string]bool, len(balls))}
	for _, ball := range balls {
		c.inPlay[ball] = true
	}
	if kind == Words {
		// The first card sets the size for the rest.
		size := len(cards[0])
		if size < minSize || size > maxSize {
			return errors.New("card 1 should be 3x3, 4x4 or 5x5")
		}
		c.grid = layout{rows: size, columns: make([][]string, size)}
	}
	numbers := make(map[string]int, len(cards)) // by fingerprint
	for i, card := range cards {
		if err := c.checkCard(card); err != nil {
			return fmt.Errorf("card %d %w", i+1, err)
		}
		fingerprint := card.fingerprint()
		if twin, found := numbers[fingerprint]; found {
			return fmt.Errorf("cards %d and %d have the same squares", twin, i+1)
		}
		numbers[fingerprint] = i + 1
	}
	return nil
}

// A checker judges one card at a time. Its errors finish a sentence that
// starts with the card's number.
type checker struct {
	kind   Kind
	grid   layout
	inPlay map[string]bool
}

func (c checker) checkCard(card Card) error {
	if rows, columns := c.grid.rows, len(c.grid.columns); !card.hasShape(rows, columns) {
		return fmt.Errorf("should have %d rows of %d squares", rows, columns)
	}
	for row, squares := range card {
		for column, square := range squares {
			if err := c.checkSquare(square, row, column); err != nil {
				return err
			}
		}
	}
	if square, found := firstRepeat(card.squares()); found {
		return fmt.Errorf("has %s more than once", prose.Quote(square))
	}
	if c.kind == Ball90 {
		return checkBlanks(card)
	}
	return nil
}

func (c checker) checkSquare(square string, row, column int) error {
	switch {
	case c.grid.isFree(row, column):
		if square != Free {
			return fmt.Errorf("should have %s in the centre", Free)
		}
	case square == blank:
		if c.kind != Ball90 {
			return fmt.Errorf("has a blank square in row %d", row+1)
		}
	case !c.inPlay[square]:
		return fmt.Errorf("has %s, which is never called", prose.Quote(square))
	case c.kind != Words && !slices.Contains(c.grid.columns[column], square):
		return fmt.Errorf("has %s in the wrong column", prose.Quote(square))
	}
	return nil
}

// checkBlanks checks how a 90-ball ticket's numbers are spread.
func checkBlanks(ticket Card) error {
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
			return fmt.Errorf("should have %d numbers in row %d, not %d", numbersPerRow, row+1, numbers)
		}
	}
	if column := slices.Index(counts[:], 0); column >= 0 {
		return fmt.Errorf("has no number in column %d", column+1)
	}
	return nil
}
