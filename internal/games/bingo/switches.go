package bingo

import (
	"slices"
	"strings"

	"parlour/internal/games/bingo/cards"
	"parlour/internal/msg"
)

// Switches are what a caller can change at any time.
type Switches struct {
	// Clues keeps each word back behind its clue until it is shown.
	Clues bool
	// Daub has people mark the cards on their own screens. With Clues, they are then never told the words.
	Daub bool
	// Skip leaves out the balls that the pattern cannot use, and Nicknames calls numbers by those too.
	Skip, Nicknames bool
}

// A toggle is one of them, with the moves that turn it on and off.
type toggle struct {
	on      *bool
	moves   [2]string
	usage   msg.Pattern
	applies bool
}

func (s *State) toggles() []toggle {
	kind, w := s.setup.Kind, &s.switches
	return []toggle{
		{&w.Clues, [2]string{"clues on", "clues off"}, "Type clues on or clues off.", len(s.setup.Clues) > 0},
		{&w.Daub, [2]string{"marking self", "marking auto"}, "Type marking self or marking auto.", len(s.numbers()) > 0},
		{&w.Skip, [2]string{"skip on", "skip off"}, "Type skip on or skip off.", kind == cards.Ball75 || kind == cards.Faery},
		{&w.Nicknames, [2]string{"nicknames on", "nicknames off"}, "Type nicknames on or nicknames off.", kind == cards.Ball75 || kind == cards.Ball90},
	}
}

// switchMoves lists those that would change something.
func (s *State) switchMoves() (moves []string) {
	for _, t := range s.toggles() {
		if t.applies && *t.on {
			moves = append(moves, t.moves[1])
		} else if t.applies {
			moves = append(moves, t.moves[0])
		}
	}
	return moves
}

func (s *State) setSwitch(verb, value string) (Event, error) {
	move := verb + " " + strings.ToLower(value)
	t := s.toggles()[slices.IndexFunc(s.toggles(), func(t toggle) bool { return strings.HasPrefix(t.moves[0], verb+" ") })]
	if !t.applies {
		return Event{}, msg.New("That means nothing in this game.")
	} else if !slices.Contains(t.moves[:], move) {
		return Event{}, msg.New(t.usage)
	}
	if *t.on = move == t.moves[0]; !s.switches.Clues {
		s.closeClue()
	}
	return Event{Kind: Switched, Text: move}, nil
}
