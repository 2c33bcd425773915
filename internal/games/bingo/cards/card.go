// Package cards makes and checks the cards for a bingo party.
//
// It does no I/O and takes its randomness from the caller, so the same seed
// always gives the same cards.
package cards

import (
	"slices"
	"strings"
)

// Free is the centre square of a 75-ball card. On a word card it is a word
// like any other.
const Free = "FREE"

// MaxCount is the most cards that a round can have on paper.
const MaxCount = 1000

const blank = ""

// A Card is rows of squares, each written as it is called: "N Qige", "42" or
// a word. A blank square is "".
type Card [][]string

func blankCard(rows, columns int) Card {
	card := make(Card, rows)
	for row := range card {
		card[row] = make([]string, columns)
	}
	return card
}

// squares lists the squares that are not blank, row by row.
func (c Card) squares() []string {
	return slices.DeleteFunc(slices.Concat(c...), func(square string) bool { return square == blank })
}

// set is equal for two cards just when they hold the same squares, in whatever order. No square holds a line break.
func (c Card) set() string { return strings.Join(slices.Sorted(slices.Values(c.squares())), "\n") }

// arrangement is equal only if they are in the same places too.
func (c Card) arrangement() string { return strings.Join(slices.Concat(c...), "\n") }

// Has reports whether a ball is on the card.
func (c Card) Has(ball string) bool {
	return slices.ContainsFunc(c, func(row []string) bool { return slices.Contains(row, ball) })
}

func (c Card) hasShape(rows, columns int) bool {
	return len(c) == rows && !slices.ContainsFunc(c, func(row []string) bool { return len(row) != columns })
}
