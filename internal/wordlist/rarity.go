package wordlist

import (
	"strings"
	"sync"

	"parlour/internal/wordlist/dictionary"
)

// A word's rarity is how many letters longer it might as well be, for being unfamiliar. A first word has none.
const (
	commonest = 2
	common    = 3
	uncommon  = 6
	unlisted  = 9
	// unlistedAbroad is small because the packs, which are all that is known of other languages, are.
	unlistedAbroad = 3
)

// A vocabulary holds the words of the built-in packs.
type vocabulary struct{ first, topical, foreign map[string]bool }

var packWords = sync.OnceValue(func() vocabulary {
	v := vocabulary{map[string]bool{}, map[string]bool{}, map[string]bool{}}
	for _, pack := range Packs() {
		known := v.topical
		if pack.IsWhole() {
			continue
		} else if pack.Language != English {
			known = v.foreign
		} else if pack.Name == firstWords {
			known = v.first
		}
		for word := range pack.List().Words {
			known[strings.ToLower(word)] = true
		}
	}
	return v
})

// rarityAmong returns the measure that suits a list's language: "pain" and "chat" in a French one are not English words.
func rarityAmong(entries []Entry) func(word string) int {
	v := packWords()
	english, foreign := 0, 0
	for _, entry := range entries {
		if v.isEnglish(entry.Word) {
			english++
		}
		if v.foreign[strings.ToLower(entry.Word)] {
			foreign++
		}
	}
	if 2*english >= len(entries) && english > foreign {
		return v.inEnglish
	}
	return v.abroad
}

// isEnglish passes over words that are too short for the dictionary, but needs one that is not.
func (v vocabulary) isEnglish(entry string) bool {
	known := false
	for word := range wordsIn(entry) {
		if word = uncontracted(word); !isTiny(word) {
			if known = v.inEnglish(word) < unlisted; !known {
				break
			}
		}
	}
	return known
}

func (v vocabulary) inEnglish(word string) int {
	if word = uncontracted(word); v.first[word] {
		return 0
	} else if isTiny(word) {
		return commonest
	}
	rarity := [...]int{
		dictionary.Commonest: commonest, dictionary.Common: common, dictionary.Uncommon: uncommon, dictionary.Unlisted: unlisted,
	}[dictionary.Familiarity(word)]
	if v.topical[word] { // The dictionary's levels are for adults, and the packs for children.
		rarity--
	}
	return rarity
}

func (v vocabulary) abroad(word string) int {
	if v.foreign[word] {
		return 0
	}
	return unlistedAbroad
}

// isTiny reports whether a word is too short for the dictionary, as "go" is.
func isTiny(word string) bool { return len(word) < 3 }

// uncontracted makes "would" of "wouldn't", and "lion" of "lion's".
func uncontracted(word string) string {
	word, _, _ = strings.Cut(strings.TrimSuffix(strings.ReplaceAll(word, "’", "'"), "n't"), "'")
	return word
}
