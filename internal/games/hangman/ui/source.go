package ui

import (
	"cmp"
	"math/rand/v2"
	"strings"
	"sync"

	"parlour/internal/front"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/dictionary"
	"parlour/internal/wordlist/listflags"
)

// Dictionary is the list that the computer knows when it is given none. The caller must not change it.
var Dictionary = sync.OnceValue(func() *wordlist.List {
	list := &wordlist.List{}
	for _, word := range dictionary.English() {
		list.Entries = append(list.Entries, wordlist.Entry{Word: word})
	}
	return list
})

// A library finds the list that some options ask for. Everybody on a server shares one.
type library struct {
	shelf wordlist.Shelf

	mu    sync.Mutex
	minds map[subject]*mind
}

// A subject is what a mind knows: a pack, or with no name the dictionary.
type subject struct {
	pack    string
	accents hangman.Accents
}

func newLibrary(shelf wordlist.Shelf) *library {
	return &library{shelf: shelf, minds: map[subject]*mind{}}
}

func (l *library) list(c config) (*wordlist.List, error) {
	switch pack, found := l.shelf.Find(c.options["pack"]); {
	case found:
		return pack.List(), nil
	case c.options["pack"] != "":
		return nil, front.NotAChoice("pack", c.options["pack"], l.shelf.Names())
	case c.options["words"] != "":
		return listflags.Read(c.options["words"], nil, c.options)
	case c.Mode == hangman.Guess:
		return wordlist.BuiltIn(), nil
	}
	return Dictionary(), nil
}

// A mind is what the computer knows of words. It learns them when it first needs
// them, so that replaying a saved game reads no list.
type mind struct {
	lexicon func() *solver.Lexicon
	guesser func() *solver.Guesser
}

func newMind(c config, list func() *wordlist.List) *mind {
	lexicon := sync.OnceValue(func() *solver.Lexicon { return solver.NewLexicon(list().Words, c.Accents) })
	return &mind{lexicon, sync.OnceValue(func() *solver.Guesser { return solver.NewGuesser(lexicon()) })}
}

// mind returns the mind for some options. Without a list, which is then read
// only if it is needed and may have gone, the dictionary stands in.
func (l *library) mind(c config, list *wordlist.List) *mind {
	fresh := newMind(c, func() *wordlist.List {
		if list == nil {
			list, _ = l.list(c)
		}
		if list == nil {
			return Dictionary()
		}
		return list
	})
	if c.options["words"] != "" || c.Mode != hangman.Solve && c.Mode != hangman.Evil {
		return fresh
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	key := subject{strings.ToLower(c.options["pack"]), c.Accents}
	l.minds[key] = cmp.Or(l.minds[key], fresh)
	return l.minds[key]
}

// An opponent puts a mind to work in one game. It implements game.Bot and hangman.Dodger.
type opponent struct {
	*mind
	random *rand.Rand
	pool   front.Pool
}

func (o opponent) Move(v hangman.View, events []hangman.Event) (move string) {
	o.pool.Do(func() { move = o.guesser().Move(v, events) })
	return move
}

func (o opponent) Dodge(v hangman.View, letter rune) (word string) {
	o.pool.Do(func() { word = o.dodger().Dodge(v, letter) })
	return word
}

func (o opponent) Another(v hangman.View) string { return o.dodger().Another(v) }

func (o opponent) dodger() solver.Dodger {
	return solver.Dodger{Lexicon: o.lexicon(), Random: o.random}
}
