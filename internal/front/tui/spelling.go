package tui

import (
	"slices"
	"strings"
	"time"
)

// typingGap is the longest between two letters for them to be one word, if nothing else tells.
const typingGap = time.Second

// A spelling is a move being typed out as plain mode would take it, such as ROLL and Enter.
// Its first letter is usually the key for that move, so the rest must not act as keys too.
type spelling struct {
	letters string
	moves   []string // that were legal at the first letter
	acted   bool     // the first letter was a key
	sure    bool     // a later one was not, so this is a word however slowly it comes
	last    time.Time
}

// spell takes a press that follows a spelling, and whether it is a key. It returns
// the spelling as it now stands, and reports whether the press was only part of that.
func (p *play) spell(typed spelling, press string, isKey bool) (next spelling, spelt bool) {
	letters := typed.letters + press
	switch {
	case press == "enter" && slices.Contains(typed.moves, typed.letters) && (len(typed.letters) > 1 || !typed.acted):
		if !typed.acted {
			p.Play(typed.letters)
		}
		return spelling{}, true
	case len(press) > 1:
		return spelling{}, false
	case slices.ContainsFunc(typed.moves, func(move string) bool { return strings.HasPrefix(move, letters) }):
		next = typed
		next.letters, next.sure, next.last = letters, typed.sure || !isKey, time.Now()
		return next, next.sure || time.Since(typed.last) < typingGap
	case p.held(): // Nothing is played unseen.
		return spelling{}, false
	}
	return spelling{letters: press, moves: p.Legal, acted: isKey, last: time.Now()}, false
}
