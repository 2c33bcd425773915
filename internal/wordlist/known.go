package wordlist

import (
	"slices"
	"strings"
	"sync"

	"parlour/internal/wordlist/dictionary"
)

// DictionaryPack is the name of the pack that has no file, and no clues.
const DictionaryPack = "dictionary"

// Offered lists the built-in Packs, and then the dictionary.
func Offered() Shelf {
	return append(Packs(), Pack{Name: DictionaryPack, Language: English, gather: Dictionary})
}

// Dictionary lists, in order, the words that Hangman's guesser knows: the
// dictionary's, the everyday words and the English packs'. The caller must not change them.
var Dictionary = sync.OnceValue(func() *List {
	words := append(dictionary.English(), dictionary.Everyday()...)
	for _, pack := range Themes(English) {
		for word := range pack.List().Words {
			words = append(words, strings.ToLower(word))
		}
	}
	slices.Sort(words)
	list := &List{Format: builtInFormat, Encoding: "UTF-8", Language: English}
	for _, word := range slices.Compact(words) {
		list.Entries = append(list.Entries, Entry{Word: word})
	}
	return list
})
