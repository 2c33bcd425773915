package words

import (
	"embed"
	"fmt"
	"io/fs"
	"strings"
)

// Each pack is a "# Topic" line and then lines of "word - clue".
//
//go:embed packs/*.txt
var packs embed.FS

// BuiltIn returns the entries of all the built-in packs.
func BuiltIn() (*List, error) {
	files, err := fs.Glob(packs, "packs/*.txt")
	if err != nil {
		return nil, fmt.Errorf("listing the built-in words: %w", err)
	}
	list := &List{}
	for _, file := range files {
		text, err := packs.ReadFile(file)
		if err != nil {
			return nil, fmt.Errorf("reading the built-in words: %w", err)
		}
		heading, body, _ := strings.Cut(string(text), "\n")
		topic := strings.TrimSpace(strings.TrimPrefix(heading, "#"))
		for line := range strings.Lines(body) {
			word, clue, _ := strings.Cut(strings.TrimSpace(line), " - ")
			list.Entries = append(list.Entries, Entry{Word: word, Clue: clue, Topic: topic})
		}
	}
	return list, nil
}
