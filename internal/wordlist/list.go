// Package wordlist reads word lists: the built-in packs, and files that people bring.
package wordlist

import "parlour/internal/msg"

// An Entry is one word or phrase to guess.
type Entry struct {
	Word, Clue, Topic string
}

// A Skip is a line that holds something but gave no entry.
type Skip struct {
	Line int
	// Reason follows the words "line 7 ".
	Reason msg.Message
}

// A List is what was understood from a word list.
type List struct {
	// Format and Encoding are in a teacher's words: "CSV with semicolons", "Windows-1252".
	Format, Encoding string
	Entries          []Entry
	Skipped          []Skip
	// Notes are sentences on each guess that might be wrong, and how to settle it.
	Notes []msg.Message
}

// Words yields the entries' words.
func (l *List) Words(yield func(string) bool) {
	for _, entry := range l.Entries {
		if !yield(entry.Word) {
			return
		}
	}
}
