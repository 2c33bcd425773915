package wordlist

import (
	"iter"
	"strings"
)

// gap is the least space that can part two columns.
const gap = "  "

// cutAtGap parts a line at a run of spaces, unless another separator comes first.
func cutAtGap(line string) (word, clue string, ok bool) {
	line = noBreakSpaces.Replace(line)
	first, _, _ := cutClue(line)
	word, clue, _ = strings.Cut(line, gap)
	ok = strings.Contains(first, gap) && !strings.ContainsAny(word, separators) && !isQuoted(line)
	return word, strings.TrimSpace(clue), ok
}

// gapClues returns what follows the gap, for the lines that have one.
func gapClues(body []textLine) []textLine {
	var clues []textLine
	marked := isMarkedList(body)
	for _, line := range body {
		if _, clue, ok := cutAtGap(cutMarker(line.text, marked)); ok {
			clues = append(clues, textLine{line.number, clue})
		}
	}
	return clues
}

// isAligned wants a gap in most lines, as one in "ice   cream" is only untidy.
func isAligned(body []textLine) bool {
	return len(body) > 1 && len(gapClues(body))*2 > len(body)
}

// readAligned leaves a word and its clue to the plain list, and makes a table of more.
func (r *reader) readAligned(lines iter.Seq[textLine], body []textLine) error {
	r.list.Format = "columns aligned with spaces"
	if r.wordColumn.all || mostLines(gapClues(body), func(clue string) bool { return strings.Contains(clue, gap) }) {
		return r.readTable(alignedRows(lines, isMarkedList(body)), " ")
	}
	return r.readPlain(lines)
}

func alignedRows(lines iter.Seq[textLine], marked bool) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		for line := range lines {
			row := tableRow{line: line.number}
			for cell := range strings.SplitSeq(noBreakSpaces.Replace(cutMarker(line.text, marked)), gap) {
				if cell = strings.TrimSpace(cell); cell != "" {
					row.cells = append(row.cells, cell)
				}
			}
			if row.cells != nil && !yield(row) {
				return
			}
		}
	}
}
