package tui

import (
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"parlour/internal/msg"
)

// typingGap is the longest between two letters for them to be one word, if nothing else tells.
const typingGap = time.Second

// A spelling is a move being typed out as plain mode would take it, such as ROLL and Enter.
// In English its first letter is usually the key for that move. In any language, the rest must not act as keys.
type spelling struct {
	letters string
	moves   map[string]string // that were legal at the first letter, by each word for them
	acted   bool              // the first letter was a key
	sure    bool              // a later one was not, so this is a word however slowly it comes
	last    time.Time
}

// spell takes a press that follows a spelling, and whether it is a key. It returns
// the spelling as it now stands, and reports whether the press was only part of that.
func (p *play) spell(typed spelling, press string, isKey bool) (next spelling, spelt bool) {
	letters, isLetter := typed.letters+msg.Bare(press), utf8.RuneCountInString(press) == 1
	move, whole := typed.moves[typed.letters]
	switch {
	case press == "enter" && whole && (len(typed.letters) > 1 || !typed.acted):
		if !typed.acted || typed.letters[0] != move[0] {
			p.Play(move)
		}
		return spelling{}, true
	case isLetter && slices.ContainsFunc(slices.Collect(maps.Keys(typed.moves)), func(word string) bool { return strings.HasPrefix(word, letters) }):
		next = typed
		next.letters, next.sure, next.last = letters, typed.sure || !isKey, time.Now()
		return next, next.sure || time.Since(typed.last) < typingGap
	case typed.sure && typed.acted && press == "enter":
		return spelling{}, true // The move has been made, however the word came out.
	case typed.sure && typed.acted && !isKey:
		return typed, true // It may be a slip, or Backspace.
	case !isLetter, p.held(): // Nothing is played unseen.
		return spelling{}, false
	}
	return spelling{letters: msg.Bare(press), moves: p.typedMoves(), acted: isKey, last: time.Now()}, false
}

func (p *play) typedMoves() map[string]string {
	moves := p.app.player.Language().Words(p.game.Kind.Typed)
	maps.DeleteFunc(moves, func(_, move string) bool { return !slices.Contains(p.Legal, move) })
	for _, move := range p.Legal {
		moves[move] = move
	}
	return moves
}
