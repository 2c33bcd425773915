// Package dictionary holds the built-in English word list: the common words
// of SCOWL (see NOTICE), less those unfit to show a child.
package dictionary

import (
	_ "embed"
	"slices"
	"strings"
	"sync"
)

//go:generate go run parlour/tools/dictionary -out english.txt

// Each line is a word and its level in SCOWL.
//
//go:embed english.txt
var english string

// A Level says how widely a word is known. A greater one is more familiar.
type Level uint8

// The levels. SCOWL's come from what adults write, so "giraffe" is less familiar than "policy".
const (
	Unlisted  Level = iota // rarer, a name, a phrase, shorter than three letters, or not English
	Uncommon               // SCOWL's level 35: about 28,000 words
	Common                 // level 20: about 7,000
	Commonest              // level 10: about 4,000
)

// read waits until it is needed, so a run that needs no dictionary pays nothing.
var read = sync.OnceValues(func() (words []string, levels []Level) {
	levelOf := map[string]Level{"10": Commonest, "20": Common, "35": Uncommon}
	for line := range strings.Lines(english) {
		word, level, _ := strings.Cut(strings.TrimSpace(line), " ")
		words, levels = append(words, word), append(levels, levelOf[level])
	}
	return words, levels
})

// English returns the words in sorted order, each of three or more letters
// from a to z. The caller may change the slice.
func English() []string {
	words, _ := read()
	return slices.Clone(words)
}

// Familiarity returns a word's level, whatever its case.
func Familiarity(word string) Level {
	words, levels := read()
	if i, found := slices.BinarySearch(words, strings.ToLower(word)); found {
		return levels[i]
	}
	return Unlisted
}
