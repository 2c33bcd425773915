package wordlist

import (
	"slices"
	"strings"
)

// A tableRow is a row that holds something, and the line that it starts on.
type tableRow struct {
	line  int
	cells []string
}

func (row tableRow) filled() int {
	count := 0
	for _, cell := range row.cells {
		if strings.TrimSpace(cell) != "" {
			count++
		}
	}
	return count
}

// text joins the cells that hold something with tabs.
func (row tableRow) text() string {
	cells := slices.DeleteFunc(slices.Clone(row.cells), func(cell string) bool { return strings.TrimSpace(cell) == "" })
	return strings.TrimSpace(strings.Join(cells, "\t"))
}

// isStructure reports whether a row is a comment or a rule.
func (row tableRow) isStructure() bool {
	first := cellAt(row.cells, 0)
	if isComment(first) && !isFormulaError(first) {
		return true
	}
	return !slices.ContainsFunc(row.cells, hasLetter) && isRule(row.text())
}

func cellAt(cells []string, column int) string {
	if column < 0 || column >= len(cells) {
		return ""
	}
	return strings.TrimSpace(cells[column])
}

func isFormulaError(cell string) bool {
	return cell == "#N/A" || len(cell) > 3 && cell[0] == '#' && strings.ContainsAny(cell[len(cell)-1:], "!?") && cell == strings.ToUpper(cell)
}
