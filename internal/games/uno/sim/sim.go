// Package sim plays UNO between computer players, on the engine that people play on.
package sim

import (
	"fmt"
	"time"

	"parlour/internal/games/uno"
	"parlour/internal/games/uno/bot"
)

// A Count is how games went for one seat.
type Count struct {
	// Wins includes shared ones.
	Wins int
	// Decisions and Thinking are counted only for a player that searches.
	Decisions int
	Thinking  time.Duration
}

// A Table plays game after game. It is a bulk.Worker.
type Table struct {
	Counts []Count

	rules     uno.Rules
	players   []bot.Player
	observers []bot.Observer // nil for a seat with no memory
	timed     uno.Seats
	listener  func(uno.Event)
	dice      uno.Dice
	match     uno.Match
}

// NewTable seats computer players.
func NewTable(rules uno.Rules, levels []bot.Level) *Table {
	t := &Table{rules: rules, Counts: make([]Count, len(levels))}
	for seat, level := range levels {
		player := level.New(&t.dice)
		observer, observes := player.(bot.Observer)
		if observes {
			t.listener = t.tell
		}
		if level.Searches {
			t.timed |= 1 << seat
		}
		t.players, t.observers = append(t.players, player), append(t.observers, observer)
	}
	return t
}

func (t *Table) tell(e uno.Event) {
	for seat, observer := range t.observers {
		if observer != nil {
			observer.Observe(uno.Witness(seat, e))
		}
	}
}

// Play implements bulk.Worker.
func (t *Table) Play(_ int, seed uint64) {
	m := &t.match
	t.dice.Seed(seed)
	m.Start(t.rules, len(t.players), t.dice.IntN(len(t.players)), &t.dice, t.listener)
	for !m.Over() {
		var move uno.Move
		seat := m.Turn
		if m.Interruptible() || t.timed.Has(seat) {
			seat, move = t.next()
		} else {
			move = t.players[seat].Choose(m.Lend(seat))
		}
		if err := m.Apply(seat, move); err != nil {
			panic(fmt.Sprintf("with the seed %d, seat %d chose %q: %v", seed, seat, move.String(), err))
		}
	}
	winners, _ := m.Outcome()
	for seat := range t.Counts {
		if winners.Has(seat) {
			t.Counts[seat].Wins++
		}
	}
}

// next asks those who may act out of turn first, in the order of play, as a table does.
func (t *Table) next() (int, uno.Move) {
	m := &t.match
	if interrupters := m.Interrupters(); interrupters != 0 {
		for seat := m.After(m.Turn); seat != m.Turn; seat = m.After(seat) {
			if !interrupters.Has(seat) {
				continue
			}
			if move, ok := t.players[seat].Interrupt(m.Lend(seat)); ok {
				return seat, move
			}
		}
	}
	seat := m.Turn
	view := m.Lend(seat)
	if !t.timed.Has(seat) {
		return seat, t.players[seat].Choose(view)
	}
	began := time.Now()
	move := t.players[seat].Choose(view)
	t.Counts[seat].Decisions++
	t.Counts[seat].Thinking += time.Since(began)
	return seat, move
}

// Total sums one seat's counts over some tables.
func Total(tables []*Table, seat int) Count {
	var total Count
	for _, t := range tables {
		total.Wins += t.Counts[seat].Wins
		total.Decisions += t.Counts[seat].Decisions
		total.Thinking += t.Counts[seat].Thinking
	}
	return total
}
