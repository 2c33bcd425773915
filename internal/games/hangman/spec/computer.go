package spec

import (
	"context"
	"math/rand/v2"
	"strings"
	"sync"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/wordlist"
)

// A guesser is one game's. It is put together at its first move.
type guesser func() solver.Panel

func newGuesser(known *mind, lessons func() []string, accents hangman.Accents) guesser {
	return sync.OnceValue(func() solver.Panel {
		if lessons == nil {
			return known.panel()
		}
		return withLessons(known.panel(), lessons(), accents)
	})
}

// Move implements game.Bot.
func (g guesser) Move(v hangman.View, events []hangman.Event) string { return g().Move(v, events) }

// A dodger is a hangman.Dodger that waits its turn to search. The rules call it
// in the middle of a move, with no context, so it holds that of its game.
type dodger struct {
	ctx    context.Context
	pool   game.Pool
	mind   *mind
	random *rand.Rand
}

func (d dodger) Dodge(v hangman.View, letter rune) string {
	return d.search(func(s solver.Dodger) string { return s.Dodge(v, letter) })
}

func (d dodger) Another(v hangman.View) string {
	return d.search(func(s solver.Dodger) string { return s.Another(v) })
}

func (d dodger) search(find func(solver.Dodger) string) (word string) {
	if err := d.pool.Do(d.ctx, func() { word = find(solver.Dodger{Lexicon: d.mind.lexicon(), Random: d.random}) }); err != nil {
		return "" // The secret stays as it is.
	}
	return word
}

// A standIn moves for a person who is away, or for a solver that has failed. It knows only
// which letters are common, so that it never takes the game away from those who are there.
type standIn struct {
	// These are only for setting a word.
	random   *rand.Rand
	language string
}

func (s standIn) Move(v hangman.View, _ []hangman.Event) string {
	if len(v.Slots) == 0 {
		entries := wordlist.BuiltIn(s.language).Entries
		return "secret " + entries[s.random.IntN(len(entries))].Word
	}
	const commonestFirst = "eaoirtnslcu"
	for _, letter := range commonestFirst + v.Alphabet {
		if !v.Tried(letter) && strings.ContainsRune(v.Alphabet, letter) {
			return string(letter)
		}
	}
	return "reveal"
}
