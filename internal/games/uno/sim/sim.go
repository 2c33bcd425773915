// Package sim plays UNO between computer players, on the engine that people play on.
package sim

import (
	"context"
	"fmt"
	"time"

	"parlour/internal/bulk"
	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
)

// A Count is how games went for one player.
type Count struct {
	// Wins includes shared ones. Squares sums the square of each deal's.
	Wins, Squares int
	// Lead is the first player's over this one.
	Lead bulk.Lead
	// Decisions and Thinking are counted only for a player that searches, or an outside one.
	Decisions int
	Thinking  time.Duration
}

// A Table plays deal after deal. It is a bulk.Worker.
type Table struct {
	// Counts is in the order that the players were given.
	Counts []Count
	// Paired has each deal played once for each seat, with the players moved round by one.
	Paired bool
	// Outside must be set if any player is another program.
	Outside *Outside

	levels   []bot.Level
	rules    uno.Rules
	seats    []seated
	listener func(uno.Event)
	// dice are the players'. They shuffle too, unless deals are Paired: a player's luck must not then change the cards.
	dice, shuffler uno.Dice
	match          uno.Match
}

// seated is a player, in whichever seat it has for now.
type seated struct {
	bot.Player
	observer bot.Observer // nil for one with no memory
	timed    bool
	number   int // in Counts
}

// NewTable seats computer players. The zero Level keeps a seat for an outside one.
func NewTable(rules uno.Rules, levels []bot.Level) *Table {
	t := &Table{levels: levels, rules: rules, Counts: make([]Count, len(levels))}
	for number, level := range levels {
		if level.New == nil {
			t.seats = append(t.seats, seated{timed: true, number: number})
			continue
		}
		player := level.New(&t.dice)
		observer, observes := player.(bot.Observer)
		if observes {
			t.listener = t.tell
		}
		t.seats = append(t.seats, seated{player, observer, level.Searches, number})
	}
	return t
}

func (t *Table) tell(e uno.Event) {
	for seat := range t.seats {
		if observer := t.seats[seat].observer; observer != nil {
			observer.Observe(uno.Witness(seat, e))
		}
	}
}

// Play implements bulk.Worker.
func (t *Table) Play(ctx context.Context, _ int, seed uint64) error {
	var wins [uno.MaxSeats]int
	for range t.gamesADeal() {
		winners, err := t.playGame(ctx, seed)
		if err != nil {
			return err
		}
		for seat := range t.seats {
			if winners.Has(seat) {
				wins[t.seats[seat].number]++
			}
		}
		if t.Paired {
			first := t.seats[0]
			t.seats[copy(t.seats, t.seats[1:])] = first
		}
	}
	for number := range t.Counts {
		t.Counts[number].Wins += wins[number]
		t.Counts[number].Squares += wins[number] * wins[number]
		t.Counts[number].Lead.Note(wins[0] - wins[number])
	}
	return nil
}

func (t *Table) gamesADeal() int {
	if t.Paired {
		return len(t.seats)
	}
	return 1
}

func (t *Table) playGame(ctx context.Context, seed uint64) (winners uno.Seats, err error) {
	if t.Outside != nil {
		return t.playRefereed(ctx, seed)
	}
	m, shuffler := &t.match, &t.dice
	if t.dice.Seed(seed); t.Paired {
		shuffler = &t.shuffler
		shuffler.Seed(t.dice.Uint64())
	}
	m.Start(t.rules, len(t.seats), shuffler.IntN(len(t.seats)), shuffler, t.listener)
	for !m.Over() {
		var move uno.Move
		seat := m.Turn
		if m.Interruptible() || t.seats[seat].timed {
			seat, move = t.next()
		} else {
			move = t.seats[seat].Choose(m.Lend(seat))
		}
		if err := m.Apply(seat, move); err != nil {
			return 0, fmt.Errorf("with the seed %d, seat %d chose %q: %w", seed, seat, move.String(), err)
		}
	}
	winners, _ = m.Outcome()
	return winners, nil
}

// next asks those who may act out of turn first, in the order of play, as a table does.
func (t *Table) next() (int, uno.Move) {
	m := &t.match
	if interrupters := m.Interrupters(); interrupters != 0 {
		for seat := m.After(m.Turn); seat != m.Turn; seat = m.After(seat) {
			if !interrupters.Has(seat) {
				continue
			}
			if move, ok := t.seats[seat].Interrupt(m.Lend(seat)); ok {
				return seat, move
			}
		}
	}
	seat := m.Turn
	player, view := &t.seats[seat], m.Lend(seat)
	if !player.timed {
		return seat, player.Choose(view)
	}
	defer t.Counts[player.number].time(time.Now())
	return seat, player.Choose(view)
}

// time counts a decision that has just been made.
func (c *Count) time(began time.Time) {
	c.Decisions++
	c.Thinking += time.Since(began)
}

// Total sums one player's counts over some tables.
func Total(tables []*Table, player int) Count {
	var total Count
	for _, t := range tables {
		count := t.Counts[player]
		total.Wins += count.Wins
		total.Squares += count.Squares
		total.Lead.Add(count.Lead)
		total.Decisions += count.Decisions
		total.Thinking += count.Thinking
	}
	return total
}
