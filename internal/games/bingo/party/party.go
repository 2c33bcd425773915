// Package party holds the rules of party bingo: one caller and many cards.
//
// Balls are called one by one and not put back. When somebody claims a win, the
// caller checks their card against the pattern being played. Cards that were
// completed by the same ball share the win, and play can then go on to another
// pattern. Nothing is ever said about a card that has not been checked, and
// only the caller ends the party.
package party

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// caller is the only seat.
const caller = 0

const errAllCalled game.Refusal = "Every ball has been called."

// A Party is a party in progress.
type Party struct {
	setup   Setup
	called  int
	pattern Pattern
	wins    []win  // that have been checked
	check   *Check // until the next move
	ended   bool
}

// New starts a party.
func New(setup Setup) (*Party, error) {
	if err := setup.check(); err != nil {
		return nil, err
	}
	return &Party{setup: setup, pattern: Line}, nil
}

func (p *Party) patterns() []Pattern { return Patterns(p.setup.Kind, p.setup.shape()) }

// Opening implements game.State.
func (p *Party) Opening() []Event {
	return []Event{{Kind: Started, Count: len(p.setup.Cards), Pattern: Line}}
}

// Actors implements game.State.
func (p *Party) Actors() []int {
	if p.ended {
		return nil
	}
	return []int{caller}
}

// Legal implements game.State. It leaves out "clue", which changes nothing.
func (p *Party) Legal(int) []string {
	if p.ended {
		return nil
	}
	var moves []string
	if p.called < len(p.setup.Balls) {
		moves = append(moves, "roll")
	}
	for i := range p.setup.Cards {
		moves = append(moves, "check "+strconv.Itoa(i+1))
	}
	for _, pattern := range p.patterns() {
		moves = append(moves, "pattern "+string(pattern))
	}
	return append(moves, "end")
}

// Apply implements game.State.
func (p *Party) Apply(m game.Move) (game.Move, []Event, error) {
	if p.ended {
		return m, nil, game.ErrOver
	}
	var event Event
	var err error
	switch verb, rest := prose.FirstWord(m.Text); {
	case verb == "roll" && rest == "":
		event, err = p.roll()
		m.Text = verb
	case verb == "clue" && rest == "":
		event, err = p.nextClue()
		m.Text = verb
	case verb == "check":
		event, err = p.checkCard(rest)
		m.Text = verb + " " + strconv.Itoa(event.Count)
	case verb == "pattern":
		event, err = p.choose(rest)
		m.Text = verb + " " + string(event.Pattern)
	case verb == "end" && rest == "":
		p.ended, event, m.Text = true, Event{Kind: Ended, Count: p.called}, verb
	default:
		err = game.Refusal("Type roll, check and a card's number, pattern and its name, or end.")
	}
	if err != nil {
		return m, nil, err
	}
	p.check = event.Check
	return game.Move{Seat: caller, Text: m.Text}, []Event{event}, nil
}

func (p *Party) nextClue() (Event, error) {
	switch {
	case len(p.setup.Clues) == 0:
		return Event{}, game.Refusal("This party has no clues.")
	case p.called == len(p.setup.Balls):
		return Event{}, errAllCalled
	}
	return Event{Kind: Clued, Clue: p.setup.Clues[p.setup.Balls[p.called]], Count: p.called + 1}, nil
}

func (p *Party) roll() (Event, error) {
	if p.called == len(p.setup.Balls) {
		return Event{}, errAllCalled
	}
	ball := p.setup.Balls[p.called]
	p.called++
	return Event{Kind: Called, Ball: ball, Clue: p.setup.Clues[ball], Count: p.called}, nil
}

func (p *Party) choose(typed string) (Event, error) {
	pattern := Pattern(strings.ReplaceAll(strings.ToLower(typed), " ", "-"))
	if !slices.Contains(p.patterns(), pattern) {
		var names []string
		for _, allowed := range p.patterns() {
			names = append(names, string(allowed))
		}
		return Event{}, game.Refusal(fmt.Sprintf("The patterns for these cards are %s.", prose.List(names, "and")))
	}
	p.pattern = pattern
	return Event{Kind: Chosen, Pattern: pattern}, nil
}
