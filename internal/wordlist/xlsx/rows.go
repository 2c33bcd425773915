package xlsx

import (
	"fmt"
	"strconv"
	"strings"
)

// mostColumns keeps a stray cell far to the right from making every row huge.
const mostColumns = 256

// A Row is a row of a sheet, numbered as the spreadsheet shows it.
type Row struct {
	Number int
	filled []cell
}

type cell struct {
	column int
	text   string
}

// Cells returns the row's text by column. The gaps between far columns are closed up.
func (r Row) Cells() []string {
	cells := make([]string, 0, len(r.filled))
	for _, c := range r.filled {
		for len(cells) < min(c.column, mostColumns) {
			cells = append(cells, "")
		}
		cells = append(cells, c.text)
	}
	return cells
}

// readRows counts for itself where a row or cell does not give its place, as it need not.
func (b *workbook) readRows(part string) ([]Row, error) {
	var rows []Row
	number, column := 0, 0
	err := walk(b.parts, part, func(e element) error {
		switch e.Name.Local {
		case "row":
			given, _ := strconv.Atoi(e.attribute("r"))
			number, column = max(given, number+1), -1
		case "c":
			column = max(columnOf(e.attribute("r")), column+1)
			text, err := b.cellText(e)
			if err != nil || strings.TrimSpace(text) == "" {
				return err
			}
			if len(rows) == 0 || rows[len(rows)-1].Number != number {
				rows = append(rows, Row{Number: max(number, 1)})
			}
			last := &rows[len(rows)-1]
			last.filled = append(last.filled, cell{column, text})
		}
		return nil
	})
	return rows, err
}

// columnOf turns the reference "B7" into 1.
func columnOf(reference string) int {
	number := 0
	for _, letter := range reference {
		if letter < 'A' || letter > 'Z' || number > mostColumns {
			break
		}
		number = number*26 + int(letter-'A') + 1
	}
	return number - 1
}

func (b *workbook) cellText(e element) (string, error) {
	value, err := e.text()
	if err != nil || value == "" {
		return "", err
	}
	switch e.attribute("t") {
	case "s":
		index, err := strconv.Atoi(value)
		if err != nil || index < 0 || index >= len(b.texts) {
			return "", fmt.Errorf("there is no shared text %q", value)
		}
		return b.texts[index], nil
	case "b": // Typing the word "true" makes one of these.
		return strings.ToUpper(strconv.FormatBool(value == "1")), nil
	case "", "n":
		return b.numberText(value, e.attribute("s")), nil
	}
	return value, nil
}
