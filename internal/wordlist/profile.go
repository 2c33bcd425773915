package wordlist

import (
	"cmp"
	"strings"
)

// A columnProfile sums up what one column of a sample holds.
type columnProfile struct {
	role  columnRole
	first string
	rows  int
	// Of the cells that have a letter: how many there are, how many have three words
	// or more, how many are unlike the one above, and how many are codes such as "Q12".
	texts, long, changes, codes int
}

func profileColumns(header []string, body []tableRow) []columnProfile {
	width := len(header)
	for _, row := range body {
		width = max(width, len(row.cells))
	}
	profiles := make([]columnProfile, width)
	for i := range profiles {
		profiles[i] = columnProfile{role: roleOf(cellAt(header, i)), rows: len(body)}
	}
	for n, row := range body {
		for i, cell := range row.cells {
			p := &profiles[i]
			if p.first = cmp.Or(p.first, cell); !hasLetter(cell) {
				continue
			}
			p.texts++
			if wordCount(cell) >= 3 {
				p.long++
			}
			if n == 0 || cellAt(body[n-1].cells, i) != strings.TrimSpace(cell) {
				p.changes++
			}
			if wordCount(cell) == 1 && strings.ContainsAny(cell, "0123456789") || isSectionTitle(cell) {
				p.codes++
			}
		}
	}
	return profiles
}

// wordScore ranks a column as the home of the words, and is 0 if it cannot be.
// The steps are coarse, so that the leftmost of two similar columns wins.
func (p columnProfile) wordScore() int {
	switch {
	case p.role == wordRole && p.texts > 0:
		return 5
	case p.texts == 0:
		return 0
	case p.role >= exampleRole, p.texts*2 < p.rows, p.codes*2 > p.texts:
		return 1
	case p.changes*3 <= p.texts*2: // a topic, repeated down the page
		return 2
	case p.long*3 > p.texts*2:
		return 3
	}
	return 4
}

// clueScore ranks a column as the home of the clues, and is 0 if it cannot be.
func (p columnProfile) clueScore() int {
	switch {
	case p.role == clueRole && p.first != "":
		return 5
	case p.role == clueRole:
		return 1 // Its clues may begin below the sample.
	case p.texts == 0, p.role == asideRole, p.role == wordRole, p.codes*2 > p.texts:
		return 0
	case p.role == languageRole:
		return 4
	case p.role == exampleRole:
		return 3
	case p.long*3 > p.texts:
		return 2
	}
	return 1
}
