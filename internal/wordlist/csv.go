package wordlist

import (
	"bufio"
	"encoding/csv"
	"errors"
	"iter"
	"strings"
)

func (r *reader) readCSV(text string, separator rune) error {
	switch separator {
	case '\t':
		r.list.Format = "tab-separated text, as from Quizlet or a spreadsheet"
	case ',':
		r.list.Format = "CSV with commas"
	case ';':
		r.list.Format = "CSV with semicolons"
	default:
		r.list.Format = "table with " + string(separator) + " between columns"
	}
	return r.readTable(csvRows(text, separator), string(separator))
}

var declaredSeparator = pattern(`(?i)^"?sep=([\t,;|:^~])"?[\t,; ]*(?m:$)`)

// cutDeclaredSeparator reads the "sep=;" that Excel allows on the first line.
// The line's end stays, so that the others keep their numbers.
func cutDeclaredSeparator(text string) (separator rune, rest string, ok bool) {
	match := declaredSeparator().FindStringSubmatch(text)
	if match == nil {
		return 0, text, false
	}
	return firstRune(match[1]), text[len(match[0]):], true
}

// csvRows yields the rows that hold something. A line whose quotes break the
// rules is split by itself: csv's LazyQuotes would let it swallow the lines after it.
func csvRows(text string, separator rune) iter.Seq[tableRow] {
	return func(yield func(tableRow) bool) {
		buffer := bufio.NewReader(nil) // shared, as each broken line needs a new parser
		for rest, linesBefore := text, 0; rest != ""; {
			buffer.Reset(strings.NewReader(rest))
			parser := newCSVParser(buffer, separator)
			cells, err := parser.Read()
			for ; err == nil; cells, err = parser.Read() {
				line, _ := parser.FieldPos(0)
				if row := (tableRow{linesBefore + line, cells}); row.filled() > 0 && !yield(row) {
					return
				}
			}
			broken, ok := errors.AsType[*csv.ParseError](err)
			if !ok {
				return // A string's only other error is its end.
			}
			var line string
			for range broken.StartLine {
				line, rest, _ = strings.Cut(rest, "\n")
			}
			linesBefore += broken.StartLine
			if !yield(tableRow{linesBefore, splitLine(line, separator)}) {
				return
			}
		}
	}
}

func newCSVParser(input *bufio.Reader, separator rune) *csv.Reader {
	parser := csv.NewReader(input)
	parser.Comma = separator
	parser.FieldsPerRecord = -1
	parser.TrimLeadingSpace = separator != '\t' && separator != ' '
	return parser
}

// splitLine parts one line, heeding its quotes only if they are in pairs.
func splitLine(line string, separator rune) []string {
	paired, quoted := strings.Count(line, `"`)%2 == 0, false
	var cells []string
	start := 0
	for i, r := range line {
		if r == '"' && paired {
			quoted = !quoted
		} else if r == separator && !quoted {
			cells = append(cells, unwrap(strings.TrimSpace(line[start:i])))
			start = i + len(string(separator))
		}
	}
	return append(cells, unwrap(strings.TrimSpace(line[start:])))
}
