// Package cards makes and checks the cards for a bingo party.
//
// It does no I/O and takes its randomness from the caller, so the same seed
// always gives the same cards.
package cards

import (
	"fmt"
	"slices"
)

// Free is the centre square of a 75-ball card. On a word card it is a word
// like any other.
const Free = "FREE"

// MaxCount is the most cards a party can have.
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

// fingerprint is equal for two cards just when they hold the same squares, in
// whatever order. Quoting stops neighbouring words from running together.
func (c Card) fingerprint() string {
	squares := c.squares()
	slices.Sort(squares)
	return fmt.Sprintf("%q", squares)
}

// SameAs reports whether two cards have the same set of squares.
func (c Card) SameAs(other Card) bool { return c.fingerprint() == other.fingerprint() }

func (c Card) hasShape(rows, columns int) bool {
	return len(c) == rows && !slices.ContainsFunc(c, func(row []string) bool { return len(row) != columns })
}
