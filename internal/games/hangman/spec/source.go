package spec

import (
	"cmp"
	"strings"
	"sync"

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

// list reads the one that the options ask for.
func (c *Config) list() (*wordlist.List, error) {
	switch {
	case c.pack != "":
		return listflags.Pack(c.shelf, c.pack)
	case c.file.Path != "":
		return c.file.Read(nil)
	case c.mode() == hangman.Guess:
		return wordlist.BuiltIn(), nil
	}
	return Dictionary(), nil
}

// listOrDictionary is for a saved game, whose list may have gone.
func (c *Config) listOrDictionary() *wordlist.List {
	if list, err := c.list(); err == nil {
		return list
	}
	return Dictionary()
}

// A mind is what the computer knows of words. It learns them when it first needs
// them, so that replaying a saved game reads no list.
type mind struct {
	lexicon func() *solver.Lexicon
	guesser func() *solver.Guesser
}

// minds holds those that everybody on a server shares.
type minds struct {
	mu    sync.Mutex
	known map[subject]*mind
}

// A subject is what a mind knows: a pack, or with no name the dictionary.
type subject struct {
	pack    string
	accents hangman.Accents
}

// mindOf returns a mind for the options' list, or nil in a mode where the computer needs none.
func (c *Config) mindOf(rules hangman.Rules, list func() *wordlist.List) *mind {
	if rules.Mode != hangman.Solve && rules.Mode != hangman.Evil {
		return nil
	}
	lexicon := sync.OnceValue(func() *solver.Lexicon { return solver.NewLexicon(list().Words, rules.Accents) })
	fresh := &mind{lexicon, sync.OnceValue(func() *solver.Guesser { return solver.NewGuesser(lexicon()) })}
	if c.file.Path != "" {
		return fresh
	}
	c.minds.mu.Lock()
	defer c.minds.mu.Unlock()
	key := subject{strings.ToLower(c.pack), rules.Accents}
	c.minds.known[key] = cmp.Or(c.minds.known[key], fresh)
	return c.minds.known[key]
}
