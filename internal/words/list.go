// Package words reads word lists: the built-in packs, and files that people bring.
package words

import (
	"errors"
	"fmt"
	"strings"

	"parlour/internal/hangman"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// MaxFileSize is the largest word list that is read.
const MaxFileSize = 64 * textfile.MiB

// An Entry is one word or phrase to guess.
type Entry struct {
	Word, Clue, Topic string
}

// A Skip is a line that gave no entry.
type Skip struct {
	Line   int
	Reason string
}

// A List is what was understood from a word list.
type List struct {
	Entries []Entry
	Skipped []Skip
}

// Words yields the entries' words.
func (l *List) Words(yield func(string) bool) {
	for _, entry := range l.Entries {
		if !yield(entry.Word) {
			return
		}
	}
}

// Load reads a file that has one word or phrase on each line.
func Load(path string) (*List, error) {
	text, err := textfile.Read(path, MaxFileSize)
	if err != nil {
		return nil, fmt.Errorf("cannot use the word list %s: %w", path, err)
	}
	list, err := parse(text)
	if err != nil {
		return nil, fmt.Errorf("cannot use the word list %s: %w", path, err)
	}
	return list, nil
}

func parse(text string) (*List, error) {
	list, seen, number := &List{}, map[string]bool{}, 0
	for line := range strings.Lines(text) {
		number++
		word := prose.Clean(line)
		key := strings.ToLower(word)
		if word == "" || word[0] == '#' || seen[key] {
			continue
		}
		if err := hangman.CheckSecret(word); err != nil {
			list.Skipped = append(list.Skipped, Skip{number, err.Error()})
			continue
		}
		seen[key] = true
		list.Entries = append(list.Entries, Entry{Word: word})
	}
	if len(list.Entries) > 0 {
		return list, nil
	}
	for _, skip := range list.Skipped {
		if skip.Reason != hangman.ErrNoLetter.Error() {
			return nil, fmt.Errorf("line %d %s; put one word or phrase on each line", skip.Line, skip.Reason)
		}
	}
	return nil, errors.New("no line has a letter to guess; put one word or phrase on each line")
}
