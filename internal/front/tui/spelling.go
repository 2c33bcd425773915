package tui

import (
	"slices"
	"strings"
)

// A spelling is a move being typed out as plain mode would take it, such as ROLL and Enter.
// Its first letter is usually the key for that move, so the rest must not act as keys too.
type spelling struct {
	letters string
	moves   []string // that were legal at the first letter, and begin with it
	acted   bool     // the first letter was a key
	// position is the one that the last key to act left on show.
	position int
}

// spelt is given each press, and whether it is a key. It reports whether it was only part of spelling a move.
func (p *play) spelt(press string, isKey bool) bool {
	typed, letter := p.typed, len(press) == 1
	p.typed = spelling{position: p.position}
	goesOn := letter && slices.ContainsFunc(typed.moves, func(move string) bool { return strings.HasPrefix(move, typed.letters+press) })
	switch {
	case press == "enter" && len(typed.letters) > 1 && slices.Contains(typed.moves, typed.letters):
		if !typed.acted {
			p.Play(typed.letters)
		}
		return true
	case goesOn && (!isKey || p.position == typed.position): // Once somebody else has moved, a key is meant as one.
		p.typed, p.typed.letters = typed, typed.letters+press
		return true
	case letter:
		p.typed.letters, p.typed.acted = press, isKey
		p.typed.moves = slices.DeleteFunc(slices.Clone(p.Legal), func(move string) bool { return !strings.HasPrefix(move, press) })
	}
	return false
}
