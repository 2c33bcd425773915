// Package sim has the computer guess a list of secrets, under the rules that people play by.
package sim

import (
	"context"
	"fmt"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/solver"
)

// A Count is how some games went.
type Count struct {
	Wins, Guesses, Misses int
	Thinking              time.Duration
}

// A Table plays one game for each secret that it is handed. It is a bulk.Worker.
type Table struct {
	Count
	Guesser solver.Panel
	Rules   hangman.Rules
	Secrets []string
}

// Play implements bulk.Worker. The guesser needs no luck.
func (t *Table) Play(_ context.Context, index int, _ uint64) error {
	g, err := hangman.New(hangman.Setup{Word: t.Secrets[index], Alphabet: t.Guesser.Alphabet()}, t.Rules, nil)
	for err == nil {
		view := g.View(0)
		if view.Over() {
			t.Misses += len(view.Wrong)
			if view.Won {
				t.Wins++
			}
			return nil
		}
		began := time.Now()
		letter, _ := t.Guesser.Guess(&view)
		t.Thinking += time.Since(began)
		t.Guesses++
		_, _, err = g.Apply(game.Move{Text: string(letter)})
	}
	return fmt.Errorf("guessing %q: %w", t.Secrets[index], err)
}

// Total sums the counts of some tables.
func Total(tables []*Table) Count {
	var total Count
	for _, t := range tables {
		total.Wins += t.Wins
		total.Guesses += t.Guesses
		total.Misses += t.Misses
		total.Thinking += t.Thinking
	}
	return total
}
