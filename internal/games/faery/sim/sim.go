// Package sim plays Faery Bingo to the last ball, under the rules that people play by.
package sim

import (
	"context"
	"fmt"
	"math/rand/v2"

	"parlour/internal/game"
	"parlour/internal/games/faery"
)

// A Table counts its games by the cells that they cleared. It is a bulk.Worker.
type Table struct {
	Cleared [faery.Cells + 1]int
}

// Play implements bulk.Worker.
func (t *Table) Play(_ context.Context, _ int, seed uint64) error {
	setup, _ := faery.Setup{}.Resolve(rand.New(rand.NewPCG(seed, 0))) // New checks it.
	g, err := faery.New(setup)
	for err == nil && len(g.Actors()) > 0 {
		_, _, err = g.Apply(game.Move{Text: "roll"})
	}
	if err != nil {
		return fmt.Errorf("with the seed %d: %w", seed, err)
	}
	board := g.View(0).Board
	t.Cleared[board.Cleared()]++
	return nil
}
