package wordlist

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"parlour/internal/msg"
)

// readTable reads rows from any source. The separator is what parted the cells, if anything did.
func (r *reader) readTable(rows iter.Seq[tableRow], separator string) error {
	sample := sampleOf(rows)
	header, body := r.cutHeader(sample)
	if r.wordColumn.all {
		r.readEveryCell(rows, header)
		return nil
	}
	body = slices.DeleteFunc(slices.Clone(body), tableRow.isStructure)
	if header.cells == nil {
		if !r.wordColumn.given() && !r.clueColumn.given() && isOneColumn(body) {
			return r.readPlain(rowsAsLines(rows))
		}
		if lines := rowsAsLines(rows); !r.wordColumn.given() && !r.clueColumn.given() && isNumberedGrid(bodyOf(sampleOf(lines))) {
			return r.readNumberedGrid(lines)
		}
		body = r.cutTitles(body)
	}
	if len(body) == 0 {
		return nil
	}
	columns, err := r.chooseColumns(header.cells, body)
	if err != nil {
		return err
	}
	r.readRows(rows, tableLayout{header, body[0].line, cmp.Or(len(header.cells), usualWidth(body)), columns, separator})
	return nil
}

// A tableLayout is what a sample showed about all the rows.
type tableLayout struct {
	header           tableRow
	firstLine, width int
	columns          columnPair
	separator        string
}

func (r *reader) readRows(rows iter.Seq[tableRow], layout tableLayout) {
	header, width, columns, separator := layout.header, layout.width, layout.columns, layout.separator
	var swallowing tally
	for row := range rows {
		if separator != "" && columns.clue == width-1 && len(row.cells) > width {
			row.cells = rejoin(row.cells, width, separator)
		}
		word, clue := columns.pick(row.cells)
		if holdsRows(word, separator) || holdsRows(clue, separator) {
			swallowing.add(row.line, word)
		}
		switch {
		case row.line < header.line && hasLetter(word) && hasLetter(clue) && !isLabel(word) && !row.isStructure():
			r.skip(row.line, msg.New("is above the header"))
		case row.line < layout.firstLine, row.isStructure(), header.cells != nil && slices.Equal(row.cells, header.cells):
		case isLabel(word) && row.filled() == 1:
		case word == "" && clue == "":
			r.skip(row.line, msg.New("has nothing in the word column"))
		default:
			r.add(row.line, cutMarker(word, false), clue)
		}
	}
	r.noteGuess(swallowing,
		"{lines} was read with a quoted cell of several lines; if those are rows, remove the stray quote.",
		"{lines} were read with a quoted cell of several lines; if those are rows, remove the stray quote.")
}

// holdsRows reports whether a cell may be several rows between two stray quotes.
func holdsRows(cell, separator string) bool {
	_, below, ok := strings.Cut(cell, "\n")
	return ok && separator != "" && strings.Contains(below, separator)
}

// cutTitles drops the lone cells above a table that has no header.
func (r *reader) cutTitles(rows []tableRow) []tableRow {
	isLone := func(row tableRow) bool { return row.filled() == 1 }
	start := slices.IndexFunc(rows, func(row tableRow) bool { return !isLone(row) })
	if start < 1 || start > mostTitleLines {
		return rows
	}
	setApart := rows[start].line > rows[start-1].line+1
	var titles tally
	for _, row := range rows[:start] {
		text := row.text()
		if unicode.IsLower(firstRune(text)) || !setApart && !isLabel(text) && wordCount(text) == 1 {
			break
		}
		titles.add(row.line, text)
	}
	r.noteGuess(titles,
		"{lines} was left out as a heading; to play such a line, give it a clue.",
		"{lines} were left out as a heading; to play such a line, give it a clue.")
	return rows[titles.count:]
}

func isOneColumn(rows []tableRow) bool {
	return !slices.ContainsFunc(rows, func(row tableRow) bool { return row.filled() > 1 })
}

// rowsAsLines lets a single column be read as the plain list that it is.
func rowsAsLines(rows iter.Seq[tableRow]) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		for row := range rows {
			if text := row.text(); (!isComment(text) || isFormulaError(text)) && !yield(textLine{row.line, text}) {
				return
			}
		}
	}
}

// usualWidth is the fewest cells in a row that has several.
func usualWidth(rows []tableRow) int {
	width := 0
	for _, row := range rows {
		if n := len(row.cells); n > 1 && (width == 0 || n < width) {
			width = n
		}
	}
	return width
}

// rejoin mends a last cell that was typed with the separator in it and no quotes.
func rejoin(cells []string, width int, separator string) []string {
	var last strings.Builder
	for i, cell := range cells[width-1:] {
		if i > 0 && cell != "" {
			last.WriteString(separator)
			if !splitsNumber(last.String()[:last.Len()-len(separator)], cell+" ") {
				last.WriteByte(' ') // The parser trimmed it.
			}
		}
		last.WriteString(cell)
	}
	return append(cells[:width-1:width-1], last.String())
}
