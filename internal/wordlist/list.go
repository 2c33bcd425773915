// Package wordlist reads word lists: the built-in packs, and files that people bring.
//
// A file goes down one pipeline. Its bytes become text (read.go), and that becomes tables of rows, by
// its format or else by what divides its lines (divide.go). One table has its header found (header.go) and its
// columns chosen (columns.go), and its rows become entries (entries.go). Each decision has an option that overrules it.
package wordlist

import (
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
)

// An Entry is one word or phrase to guess.
type Entry struct {
	Word, Clue, Topic string
}

// A Skip is a line that holds something but gave no entry. It is small, since there may be millions.
type Skip struct {
	Line    int
	reason  *msg.Message
	earlier int // the line that the reason speaks of, if any
}

// Reason follows the words "line 7 ".
func (s Skip) Reason() msg.Message {
	if s.earlier > 0 {
		return s.reason.Int("line", s.earlier)
	}
	return *s.reason
}

// A List is what was understood from a word list.
type List struct {
	// Format and Encoding are in a teacher's words: "CSV with semicolons", "Windows-1252".
	Format, Encoding string
	// Language is known only of a built-in pack.
	Language string
	Entries  []Entry
	// MoreClues holds the clues of a word besides its entry's, in a list that is read ForBingo.
	MoreClues map[string][]string
	Skipped   []Skip
	// Notes are sentences on each guess that might be wrong, and how to settle it.
	Notes []msg.Message
	Layout
}

// A Layout is what was decided about a file, and what else could have been.
type Layout struct {
	// Sheet is the one that was read, of the Sheets that hold something. Text has none.
	Sheet  string
	Sheets []string
	Header bool
	// Columns lists those that hold something. WordColumn and ClueColumn are their numbers, or 0 for none.
	Columns                []Column
	WordColumn, ClueColumn int
}

// A Column has a number from 1, and goes by its header or else its first cell.
type Column struct {
	Number int
	Name   string
}

// SpeltIn returns the code of the list's language. If that is not known it goes by the letters, and then by the one that is likely.
func (l *List) SpeltIn(likely string) string {
	if l.Language != "" {
		return l.Language
	}
	return hangman.LanguageOf(l.Words, likely)
}

// Words yields the entries' words.
func (l *List) Words(yield func(string) bool) {
	for _, entry := range l.Entries {
		if !yield(entry.Word) {
			return
		}
	}
}
