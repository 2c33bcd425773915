// Package sim has the computer or another program guess a list of secrets, under the rules that people play by.
package sim

import (
	"context"
	"fmt"
	"time"

	"parlour/internal/bulk"
	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/solver"
)

// A Count is how some games went for one guesser.
type Count struct {
	Wins, Guesses, Misses int
	Thinking              time.Duration
}

// A Score is how they went for each.
type Score struct {
	Computer, Bot Count
	// Lead is the bot's over the computer, if they are Paired.
	Lead bulk.Lead
}

// Outside is another program that guesses.
type Outside struct {
	Referee game.Referee
	Seat    game.Seat
	// Agent returns the program for one game.
	Agent func() game.Agent
	// Paired has the computer guess each secret too.
	Paired bool
}

// A Table plays each secret that it is handed. It is a bulk.Worker.
type Table struct {
	Score
	Guesser solver.Panel
	Rules   hangman.Rules
	Secrets []string
	// Outside, if set, takes the Guesser's place.
	Outside *Outside
}

// Play implements bulk.Worker. The guesser needs no luck.
func (t *Table) Play(ctx context.Context, index int, _ uint64) (err error) {
	secret, before := t.Secrets[index], t.Bot.Wins-t.Computer.Wins
	if t.Outside != nil {
		err = t.play(secret, &t.Bot, func(g *hangman.Game) error { return t.askBot(ctx, g) })
	}
	if err == nil && (t.Outside == nil || t.Outside.Paired) {
		err = t.play(secret, &t.Computer, t.askComputer)
	}
	t.Lead.Note(t.Bot.Wins - t.Computer.Wins - before)
	return err
}

func (t *Table) play(secret string, count *Count, guess func(*hangman.Game) error) error {
	g, err := hangman.New(hangman.Setup{Word: secret, Alphabet: t.Guesser.Alphabet()}, t.Rules, nil)
	if err == nil {
		err = guess(g)
	}
	if err != nil {
		return fmt.Errorf("guessing %q: %w", secret, err)
	}
	view := g.View(0)
	if count.Misses += t.Rules.Lives - view.LivesLeft; view.Won {
		count.Wins++
	}
	return nil
}

func (t *Table) askComputer(g *hangman.Game) error {
	for view := g.View(0); !view.Over(); view = g.View(0) {
		began := time.Now()
		letter, _ := t.Guesser.Guess(&view)
		t.Computer.time(began)
		if _, _, err := g.Apply(game.Move{Text: string(letter)}); err != nil {
			return err
		}
	}
	return nil
}

func (t *Table) askBot(ctx context.Context, g *hangman.Game) error {
	opened := game.Opened{State: game.Widen(g), Seats: []game.Seat{t.Outside.Seat}, Agents: map[int]game.Agent{0: t.Outside.Agent()}}
	return t.Outside.Referee(ctx, opened, func(_ int, began time.Time) { t.Bot.time(began) })
}

// time counts a guess that has just been chosen.
func (c *Count) time(began time.Time) {
	c.Guesses++
	c.Thinking += time.Since(began)
}

func (c *Count) add(other Count) {
	*c = Count{c.Wins + other.Wins, c.Guesses + other.Guesses, c.Misses + other.Misses, c.Thinking + other.Thinking}
}

// Total sums the scores of some tables.
func Total(tables []*Table) Score {
	var total Score
	for _, t := range tables {
		total.Computer.add(t.Computer)
		total.Bot.add(t.Bot)
		total.Lead.Add(t.Lead)
	}
	return total
}
