package ui

import (
	"math/rand/v2"
	"sync"

	"parlour/internal/hangman"
	"parlour/internal/hangman/solver"
	"parlour/internal/words"
	"parlour/internal/words/dictionary"
	"parlour/internal/words/listflags"
)

// Dictionary is the list that the computer knows when it is given none.
func Dictionary() *words.List {
	list := &words.List{}
	for _, word := range dictionary.English() {
		list.Entries = append(list.Entries, words.Entry{Word: word})
	}
	return list
}

func (c config) list() (*words.List, error) {
	if pack, ok := words.FindPack(c.options["pack"]); ok {
		return pack.List(), nil
	}
	switch {
	case c.options["words"] != "":
		return listflags.Read(c.options["words"], nil, c.options)
	case c.Mode == hangman.Guess:
		return words.BuiltIn(), nil
	}
	return Dictionary(), nil
}

// A mind is what the computer knows of words. It learns them when it first needs
// them, so that replaying a saved game reads no list.
type mind struct {
	lexicon func() *solver.Lexicon
	guesser func() *solver.Guesser
}

func newMind(c config, list func() *words.List) *mind {
	lexicon := sync.OnceValue(func() *solver.Lexicon { return solver.NewLexicon(list().Words, c.Accents) })
	return &mind{lexicon, sync.OnceValue(func() *solver.Guesser { return solver.NewGuesser(lexicon()) })}
}

// recalledMind is for a saved game, whose list may have gone. The dictionary then stands in.
func recalledMind(c config) *mind {
	return newMind(c, func() *words.List {
		if list, err := c.list(); err == nil {
			return list
		}
		return Dictionary()
	})
}

// Move implements game.Bot.
func (m *mind) Move(v hangman.View, events []hangman.Event) string {
	return m.guesser().Move(v, events)
}

// dodger implements hangman.Dodger.
type dodger struct {
	*mind
	random *rand.Rand
}

func (d dodger) Dodge(v hangman.View, letter rune) string {
	return solver.Dodger{Lexicon: d.lexicon(), Random: d.random}.Dodge(v, letter)
}

func (d dodger) Another(v hangman.View) string {
	return solver.Dodger{Lexicon: d.lexicon(), Random: d.random}.Another(v)
}
