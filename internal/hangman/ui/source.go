package ui

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"parlour/internal/front"
	"parlour/internal/hangman"
	"parlour/internal/hangman/solver"
	"parlour/internal/prose"
	"parlour/internal/words"
	"parlour/internal/words/dictionary"
)

// ReadList reads a word list as the options say. The path "-" names input.
func ReadList(path string, input io.Reader, options front.Options) (*words.List, error) {
	if path == "-" && input == nil {
		return nil, front.UsageError("--words needs a file here, because the moves come from standard input")
	}
	list, err := words.Read(path, input, ReadOptionsOf(options))
	if wrong, ok := errors.AsType[words.OptionError](err); ok {
		return nil, front.UsageError(wrong)
	}
	return list, err
}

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
		return ReadList(c.options["words"], nil, c.options)
	case c.Mode == hangman.Guess:
		return words.BuiltIn(), nil
	}
	return Dictionary(), nil
}

// listNotice says what the player should know of how a list was read.
func listNotice(list *words.List) string {
	notes := slices.Clone(list.Notes)
	if len(list.Skipped) > 0 {
		first := list.Skipped[0]
		notes = append(notes, fmt.Sprintf("Skipped %s of the word list: line %d %s. To see them all, run: parlour words FILE",
			prose.Count(len(list.Skipped), "line", "lines"), first.Line, first.Reason))
	}
	return strings.Join(notes, " ")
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
