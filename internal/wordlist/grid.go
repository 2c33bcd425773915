package wordlist

import (
	"iter"
	"slices"
	"strconv"
	"strings"
)

var cellNumber = pattern(`(?:^|[\s\pZ,;|])\(?(\d+)(?:\)|\.[\s\pZ\pL])`)

// numberedCells parts "1) cat  6) dog". The numbers must rise, unlike those of
// the senses in "1. bank - 1. a shore 2. a lender".
func numberedCells(line string) []string {
	var cells []string
	start, previous := 0, -1
	for i, match := range cellNumber().FindAllStringSubmatchIndex(line, -1) {
		number, err := strconv.Atoi(line[match[2]:match[3]])
		if err != nil || number <= previous || i == 0 && match[0] > 0 {
			return []string{line}
		}
		if i > 0 {
			cells = append(cells, line[start:match[0]])
		}
		start, previous = match[2], number
	}
	return append(cells, line[start:])
}

// isNumberedGrid asks only half the lines to be divided, as the last column may be short.
func isNumberedGrid(body []textLine) bool {
	divided := countLines(body, func(line string) bool { return len(numberedCells(line)) > 1 })
	return divided > 0 && divided*2 >= len(body)
}

// readNumberedGrid reads each numbered cell as a line of its own.
func (r *reader) readNumberedGrid(lines iter.Seq[textLine]) error {
	return r.readPlain(func(yield func(textLine) bool) {
		for line := range lines {
			for _, cell := range numberedCells(line.text) {
				if !yield(textLine{line.number, strings.Trim(cell, " \t,;|")}) {
					return
				}
			}
		}
	})
}

// readEveryCell takes each cell below the header for a word.
func (r *reader) readEveryCell(rows iter.Seq[tableRow], header tableRow) {
	var headings tally
	for row := range rows {
		if row.isStructure() {
			continue
		}
		isHeading := row.line <= header.line || slices.Equal(row.cells, header.cells)
		for _, cell := range row.cells {
			switch cell = strings.TrimSpace(cell); {
			case cell == "":
			case isHeading, isLabel(cell), isSectionTitle(cell):
				headings.add(row.line, cell)
			default:
				r.add(row.line, cutMarker(cell, false), "")
			}
		}
	}
	r.noteGuess(headings,
		"{lines} was left out as a heading; to play such a cell, move it to a plain list.",
		"{lines} were left out as a heading; to play such a cell, move it to a plain list.")
}

// isWordGrid reports whether columns could all be words, with no clues among them.
func isWordGrid(profiles []columnProfile) bool {
	return !slices.ContainsFunc(profiles, func(p columnProfile) bool { return p.long*3 > p.texts })
}
