package cards

import (
	"math/rand/v2"
	"slices"
)

// The measurements of 90-ball tickets.
const (
	stripTickets  = 6
	ticketRows    = 3
	ticketColumns = 9
	numbersPerRow = 5
)

// columnCounts says how many numbers a ticket has in each column.
type columnCounts [ticketColumns]int

// dealStrip deals six tickets that between them hold every number once.
func dealStrip(grid layout, random *rand.Rand) []Card {
	var undealt [ticketColumns][]int // indexes into each column's balls
	for column, balls := range grid.columns {
		undealt[column] = random.Perm(len(balls))
	}
	var strip []Card
	for _, counts := range shareColumns(grid, random) {
		ticket := blankCard(ticketRows, ticketColumns)
		for column, rows := range chooseRows(counts, random) {
			picks := undealt[column][:len(rows)]
			undealt[column] = undealt[column][len(rows):]
			// With both in order, the numbers rise down the column.
			slices.Sort(picks)
			slices.Sort(rows)
			for i, row := range rows {
				ticket[row][column] = grid.columns[column][picks[i]]
			}
		}
		strip = append(strip, ticket)
	}
	return strip
}

// shareColumns gives each ticket one number from every column and an equal
// share of the rest. It starts again if a column overflows, which happens
// about half the time.
func shareColumns(grid layout, random *rand.Rand) [stripTickets]columnCounts {
	var spares []int // the column of each number left over
	for column, balls := range grid.columns {
		spares = append(spares, slices.Repeat([]int{column}, len(balls)-stripTickets)...)
	}
	for {
		random.Shuffle(len(spares), func(i, j int) { spares[i], spares[j] = spares[j], spares[i] })
		shares := slices.Repeat([]columnCounts{{1, 1, 1, 1, 1, 1, 1, 1, 1}}, stripTickets)
		for i, column := range spares {
			shares[i%stripTickets][column]++
		}
		if !slices.ContainsFunc(shares, columnCounts.overflows) {
			return [stripTickets]columnCounts(shares)
		}
	}
}

func (c columnCounts) overflows() bool { return slices.Max(c[:]) > ticketRows }

// chooseRows picks the rows that each column's numbers sit in. It starts again
// until every row has five, which takes a dozen tries or so and favours no
// arrangement over another.
func chooseRows(counts columnCounts, random *rand.Rand) [ticketColumns][]int {
	for {
		var rows [ticketColumns][]int
		var filled [ticketRows]int
		for column, count := range counts {
			rows[column] = random.Perm(ticketRows)[:count]
			for _, row := range rows[column] {
				filled[row]++
			}
		}
		if filled == [ticketRows]int{numbersPerRow, numbersPerRow, numbersPerRow} {
			return rows
		}
	}
}
