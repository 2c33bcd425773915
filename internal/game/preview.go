package game

import "parlour/internal/msg"

// A Preview shows what is understood from a word list, and the ways to read it otherwise. It names no flag.
type Preview struct {
	// Entries holds only the first few, since they may be a game's secrets.
	Entries []PreviewEntry
	// Summary counts the entries and what was skipped. If the list cannot be used, it is Refused, and that says why.
	Summary msg.Message
	Refused bool
	// Remarks tell what was skipped, and what was guessed.
	Remarks []msg.Message
	Rows    []Row
}

// IsHopeless reports whether the file is one that no choice could make a list of.
func (p *Preview) IsHopeless() bool { return p.Refused && len(p.Rows) == 0 }

// A PreviewEntry is a word, with any clue.
type PreviewEntry struct{ Word, Clue string }
