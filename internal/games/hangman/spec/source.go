package spec

import (
	"sync"

	"parlour/internal/games/hangman"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/dictionary"
	"parlour/internal/wordlist/listflags"
)

// everyday is the list that the computer dodges in when it is given none. The caller must not change it.
var everyday = sync.OnceValue(func() *wordlist.List { return listOf(dictionary.Everyday()) })

func listOf(words []string) *wordlist.List {
	list := &wordlist.List{}
	for _, word := range words {
		list.Entries = append(list.Entries, wordlist.Entry{Word: word})
	}
	return list
}

// dealtIn is the language of the words when no list is chosen.
func (c *Config) dealtIn() string { return wordlist.Dealt(c.language) }

// list reads the one that the options ask for.
func (c *Config) list() (*wordlist.List, error) {
	switch {
	case c.pack != "":
		return listflags.Pack(c.shelf, c.pack)
	case c.file.Path != "":
		return c.file.Read(nil)
	case c.mode() == hangman.Guess, c.dealtIn() != wordlist.English:
		return wordlist.BuiltIn(c.language), nil
	}
	return everyday(), nil
}
