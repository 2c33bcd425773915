package wordlist

import (
	"slices"
	"strings"
	"unicode"

	"parlour/internal/msg"
)

// mostTitles is how many rows may stand above a list that has no header.
const mostTitles = 3

var (
	takenForHeader = msg.New("{lines}: left out as the header; if it is an entry, use --header no.")
	takenForEntry  = msg.New("{lines}: read as an entry; if it is a header, use --header yes.")
	takenForTitle  = msg.New("{lines}: left out as a heading; to play such a line, put a dash and a space before it, or use --header no.")
)

// findHeader returns the place of the header in a sample, or -1, and that of the first entry.
func (r *reader) findHeader(sample []row) (header, start int) {
	columns := most(sample, row.divided)
	if r.Header == No && !columns {
		return -1, 0
	} else if at := r.clearHeader(sample); at >= 0 && r.Header != No {
		// "front,back" could well be an entry.
		cells := sample[at].filled()
		if sure := slices.ContainsFunc(cells, isWordHeader) || slices.ContainsFunc(cells, r.isChosen) || r.namesWordsOrClues(cells) && caseOf(cells...) > small; !sure && r.Header == "" {
			r.doubt(&takenForHeader, sample[at])
		}
		return at, at + 1
	}
	start = countTitles(sample)
	for _, title := range sample[:start] {
		if !title.ruled && !isLabel(title.text()) {
			r.doubt(&takenForTitle, title)
		}
	}
	if at := slices.IndexFunc(sample, row.divided); r.Header == Yes && columns {
		return at, at + 1
	} else if r.Header == No || start > 0 && !columns || start >= len(sample)-1 && r.Header == "" {
		return -1, start
	}
	if r.isHeader(sample[start], sample[start+1:]) {
		return start, start + 1
	}
	return -1, start
}

// isHeader judges a first row that has no clear names, and says so whenever it might be wrong.
func (r *reader) isHeader(first row, below []row) bool {
	switch {
	case r.Header == Yes, first.ruled:
		return true
	case first.marked:
	case isLikelyHeader(first, below):
		r.doubt(&takenForHeader, first)
		return true
	case caseOf(first.filled()...) >= capital && !slices.ContainsFunc(first.cells, isLong) && (first.divided() || nearlyAll(columnOf(below, 0), startsSmall)):
		r.doubt(&takenForEntry, first)
	}
	return false
}

// clearHeader finds a row with a name that the user gave, or with two that belong together, or else returns -1. It looks no further than a
// few full rows down, because a vocabulary list may well hold "answer, question", and prefers the widest, as a title may be "Vocabulary, French".
func (c choices) clearHeader(sample []row) int {
	const mostAbove = 20
	found, full := -1, 0
	for i, row := range sample[:min(len(sample), mostAbove)] {
		// Below full rows, or above more like it, "español, Spanish" is an entry.
		if c.namesColumns(row.cells) && (c.namesWordsOrClues(row.cells) || full == 0 && !namesLanguages(sample[i+1:])) &&
			(found < 0 || len(row.filled()) > len(sample[found].filled())) {
			found = i
		}
		if row.divided() {
			if full++; full > mostTitles {
				break
			}
		}
	}
	return found
}

func namesLanguages(rows []row) bool {
	return most(rows[:min(len(rows), 10)], func(r row) bool { return slices.ContainsFunc(r.cells, languageRole.fits) })
}

func (c choices) isChosen(cell string) bool {
	return c.wordColumn.names(cell) || c.clueColumn.names(cell)
}

func (c choices) namesColumns(cells []string) bool {
	var count [asideRole + 1]int
	if len(cells) < 2 || len(cells) == 2 && cells[1] == "" { // This spares a plain list the names of languages.
		return slices.ContainsFunc(cells, c.isChosen)
	}
	for _, cell := range cells {
		if role := roleOf(cell); role != asideRole || !hasDigit(cell) { // "Spelling, week 4" is a title.
			count[role]++
		}
	}
	others := count[exampleRole] + count[clueRole] + count[asideRole]
	return slices.ContainsFunc(cells, c.isChosen) || count[wordRole]+count[languageRole] > 0 && others > 0 || count[languageRole]+min(1, count[wordRole]) > 1
}

func (c choices) namesWordsOrClues(cells []string) bool {
	return slices.ContainsFunc(cells, func(cell string) bool { return clueRole.fits(cell) || isWordHeader(cell) || c.isChosen(cell) })
}

// isLikelyHeader accepts a row of short names if one is known, if all are languages' codes, or if one is unlike all that is under it.
func isLikelyHeader(first row, below []row) bool {
	cells := first.filled()
	if slices.ContainsFunc(cells, func(cell string) bool { return wordCount(cell) > 3 }) {
		return false
	} else if first.divided() && share(cells, isLanguageCode) == 1 && cells[0] != cells[1] && len(below[0].text()) > len("el\the") {
		return true
	}
	for i, cell := range first.cells {
		if column := columnOf(below, i); hasLetter(cell) && (isKnownName(cell, first, below) || len(column) > 2 && differs(cell, first, column)) {
			return true
		}
	}
	return false
}

// isKnownName doubts "dos, back", as a name that is also an everyday word needs a capital.
func isKnownName(cell string, first row, below []row) bool {
	if !first.divided() {
		return !startsSmall(cell) && most(columnOf(below, 0), startsSmall) && languageRole.fits(cell)
	}
	role, short := roleOf(cell), !slices.ContainsFunc(first.cells, isLong)
	return short && (isWordHeader(cell) || foldName(cell) == "clue" ||
		caseOf(first.filled()...) > small && (role == clueRole && wordCount(cell) == 1 || role == languageRole && !namesLanguages(below)))
}

// differs reports whether a cell is of another kind than nearly all its column: by its script, or in a table by its capitals or its brevity.
func differs(cell string, first row, column []string) bool {
	script, rank := scriptOf(column[len(column)/2]), caseOf(first.filled()...)
	if script != scriptOf(cell) && nearlyAll(column, func(other string) bool { return scriptOf(other) == script }) {
		return true
	}
	quieter := func(other string) bool { return caseOf(other) < rank && caseOf(other) != caseless }
	return first.divided() && rank >= capital && (nearlyAll(column, quieter) || wordCount(cell) == 1 && nearlyAll(column, isLong))
}

// scriptOf tells scripts apart by where Unicode keeps them. It is -1 for a number, or anything else with no letter.
func scriptOf(cell string) rune {
	const farEast = 0x2e80
	switch letter := firstRune(strings.TrimLeftFunc(cell, func(r rune) bool { return !unicode.IsLetter(r) })); {
	case !hasLetter(cell) || isSum(cell):
		return -1
	case unicode.Is(unicode.Latin, letter):
		return 0
	default:
		return min(letter, farEast) >> 8
	}
}

// The ways in which a cell is written, from the quietest.
const (
	small = iota
	caseless
	capital
	shouted
)

// caseOf is that of the quietest of some cells.
func caseOf(cells ...string) int {
	least := shouted
	for _, cell := range cells {
		switch {
		case startsSmall(cell):
			return small
		case !unicode.IsUpper(firstRune(cell)):
			least = caseless
		case strings.ContainsFunc(cell, unicode.IsLower):
			least = min(least, capital)
		}
	}
	return least
}

// columnOf lists the cells of a column that hold something.
func columnOf(rows []row, column int) (cells []string) {
	for _, row := range rows {
		if cell := row.cell(column); cell != "" {
			cells = append(cells, plainText(cell))
		}
	}
	return cells
}
