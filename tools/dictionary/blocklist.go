package main

import (
	_ "embed"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// The head of the file explains its format.
//
//go:embed blocked.rot13
var blockedROT13 string

var validEntry = regexp.MustCompile(`^([a-z]+\*?|\*[a-z]+\*|[?!][a-z]+)$`)

// A blockList matches whole words unless an entry asks for more, because
// many innocent words contain a blocked one.
type blockList struct {
	words    map[string]bool
	prefixes []string
	parts    []string
	innocent map[string]bool
	// doubtful words are fit for the guesser to know, but not for the dodger to show.
	doubtful map[string]bool
}

func parseBlockList(text string) (blockList, error) {
	list := blockList{words: map[string]bool{}, innocent: map[string]bool{}, doubtful: map[string]bool{}}
	for i, line := range strings.Split(text, "\n") {
		entry := strings.TrimSpace(line)
		if entry == "" || strings.HasPrefix(entry, "#") {
			continue
		}
		// A mistyped entry would otherwise let its word through unnoticed.
		if !validEntry.MatchString(entry) {
			return blockList{}, fmt.Errorf("block list line %d: want word, stem*, *stem*, ?word or !word", i+1)
		}
		stem := rot13(strings.Trim(entry, "*?!"))
		switch {
		case strings.HasPrefix(entry, "*"):
			list.parts = append(list.parts, stem)
		case strings.HasSuffix(entry, "*"):
			list.prefixes = append(list.prefixes, stem)
		case strings.HasPrefix(entry, "!"):
			list.innocent[stem] = true
		case strings.HasPrefix(entry, "?"):
			addForms(list.doubtful, stem)
		default:
			addForms(list.words, stem)
		}
	}
	return list, nil
}

// addForms tries every ending on every way of spelling the stem, since one that makes no word does no harm.
func addForms(set map[string]bool, word string) {
	set[word], set[word+"s"] = true, true
	rest, last := word[:len(word)-1], word[len(word)-1:]
	stems := []string{word, word + last}
	switch last {
	case "e":
		stems = append(stems, rest)
	case "y":
		stems = append(stems, rest+"i")
		set[rest+"ier"], set[rest+"iest"] = true, true
	}
	for _, stem := range stems {
		for _, ending := range []string{"es", "ed", "ing", "ier", "iest"} {
			set[stem+ending] = true
		}
	}
}

func (b blockList) blocks(word string) bool {
	return b.words[word] && !b.innocent[word] ||
		slices.ContainsFunc(b.prefixes, func(stem string) bool { return strings.HasPrefix(word, stem) }) ||
		slices.ContainsFunc(b.parts, func(stem string) bool { return strings.Contains(word, stem) })
}

func rot13(text string) string {
	return strings.Map(func(r rune) rune {
		if r < 'a' || r > 'z' {
			return r
		}
		return 'a' + (r-'a'+13)%26
	}, text)
}
