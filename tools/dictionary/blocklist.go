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

var validEntry = regexp.MustCompile(`^([a-z]+\*?|\*[a-z]+\*)$`)

// A blockList matches whole words unless an entry asks for more, because
// many innocent words contain a blocked one.
type blockList struct {
	words    map[string]bool
	prefixes []string
	parts    []string
}

func parseBlockList(text string) (blockList, error) {
	list := blockList{words: map[string]bool{}}
	for i, line := range strings.Split(text, "\n") {
		entry := strings.TrimSpace(line)
		if entry == "" || strings.HasPrefix(entry, "#") {
			continue
		}
		// A mistyped entry would otherwise let its word through unnoticed.
		if !validEntry.MatchString(entry) {
			return blockList{}, fmt.Errorf("block list line %d: want word, stem* or *stem*", i+1)
		}
		stem := rot13(strings.Trim(entry, "*"))
		switch {
		case strings.HasPrefix(entry, "*"):
			list.parts = append(list.parts, stem)
		case strings.HasSuffix(entry, "*"):
			list.prefixes = append(list.prefixes, stem)
		default:
			list.words[stem] = true
			// A second s makes no plural, and can make an innocent word.
			if !strings.HasSuffix(stem, "s") {
				list.words[stem+"s"] = true
			}
		}
	}
	return list, nil
}

func (b blockList) blocks(word string) bool {
	return b.words[word] ||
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
