package wordlist

import (
	"slices"
	"strings"
	"unicode"
)

// isClearHeader reports whether cells hold a name that the user gave, or two that belong together.
func (c choices) isClearHeader(cells []string) bool {
	var count [asideRole + 1]int
	for _, cell := range cells {
		if c.wordColumn.names(cell) || c.clueColumn.names(cell) {
			return true
		}
		if !strings.ContainsAny(cell, "0123456789") || roleOf(cell) != asideRole { // "Spelling, week 4" is a title.
			count[roleOf(cell)]++
		}
	}
	others := count[exampleRole] + count[clueRole] + count[asideRole]
	return count[wordRole] > 0 && others+count[languageRole] > 0 || count[languageRole] > 0 && others > 0 || count[languageRole] > 1
}

// findClearHeader looks no further than a few full rows down, because a
// vocabulary list may well hold "answer, question". It prefers the widest row,
// as a title may be "Vocabulary, French". It returns -1 if there is no header.
func (c choices) findClearHeader(sample []tableRow) int {
	const mostRowsAbove, mostFullRowsAbove = 20, 3
	found, fullRows := -1, 0
	for i, row := range sample[:min(len(sample), mostRowsAbove)] {
		fits := c.isClearHeader(row.cells) && (fullRows == 0 || c.namesWordsOrClues(row.cells))
		if fits && (found < 0 || row.filled() > sample[found].filled()) {
			found = i
		}
		if row.filled() > 1 && !row.isStructure() {
			if fullRows++; fullRows > mostFullRowsAbove {
				break
			}
		}
	}
	return found
}

// namesWordsOrClues is asked of a header below full rows, where "español, Spanish" is an entry.
func (c choices) namesWordsOrClues(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool {
		return roleOf(cell) == clueRole || isWordHeader(cell) || c.wordColumn.names(cell) || c.clueColumn.names(cell)
	})
}

// cutHeader parts a sample below its header. Without one, all of it is the body.
func (r *reader) cutHeader(sample []tableRow) (header tableRow, body []tableRow) {
	if at := r.findClearHeader(sample); at >= 0 {
		return sample[at], sample[at+1:]
	}
	at := slices.IndexFunc(sample, func(row tableRow) bool { return row.filled() > 1 && !row.isStructure() })
	if at < 0 || at > mostTitleLines || at == len(sample)-1 || !isLikelyHeader(sample[at].cells) {
		return tableRow{}, sample
	}
	header = sample[at]
	r.noteGuess(tally{1, header.line, header.text()},
		"{lines} was left out as the header; if it is an entry, put a row of \"Word\" and \"Clue\" above it.",
		"{lines} were left out as the header; if it is an entry, put a row of \"Word\" and \"Clue\" above it.")
	return header, sample[at+1:]
}

// isLikelyHeader accepts "Animal, Clue", where only one of the names is known.
// It doubts "dos, back", as a name that is also an everyday word needs a capital.
func isLikelyHeader(cells []string) bool {
	known := false
	for _, cell := range cells {
		role := roleOf(cell)
		if role == unknownRole && wordCount(cell) > 2 {
			return false
		}
		capital := unicode.IsUpper(firstRune(strings.TrimSpace(cell)))
		known = known || isWordHeader(cell) || foldName(cell) == "clue" || role == clueRole && capital && wordCount(cell) == 1
	}
	return known
}
