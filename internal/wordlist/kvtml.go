package wordlist

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strings"

	"parlour/internal/msg"
)

// mostLanguages is how many of an entry's languages can be chosen as columns.
const mostLanguages = 16

// A kvtmlEntry is version 1's <e> or version 2's <entry>.
type kvtmlEntry struct {
	Original     string   `xml:"o"`
	Translated   []string `xml:"t"`
	Translations []struct {
		ID      *uint8 `xml:"id,attr"`
		Text    string `xml:"text"`
		Comment string `xml:"comment"`
	} `xml:"translation"`
}

// cells has a column for each language. Unless the user has chosen the clues, the word's own comment takes their place.
func (e kvtmlEntry) cells(c choices) []string {
	cells, word, comment := make([]string, mostLanguages), max(0, c.wordColumn.number-1), ""
	cells[0] = e.Original
	copy(cells[1:], e.Translated)
	for i, translation := range e.Translations {
		if translation.ID != nil {
			i = int(*translation.ID)
		}
		if i < mostLanguages {
			cells[i] = translation.Text
		}
		if i == word && !c.clueColumn.given() {
			comment = strings.TrimSpace(translation.Comment)
		}
	}
	cells[1-min(word, 1)] = cmp.Or(comment, cells[1-min(word, 1)])
	return cells
}

// kvtml reads the lists of KHangMan, Kanagram and Parley.
func (r *reader) kvtml(text string) ([]table, error) {
	if hasTooManyElements(text) {
		return nil, errTooLong
	}
	format := map[bool]string{false: "KVTML 1", true: "KVTML 2"}[strings.Contains(text, "<entry")]
	return []table{{format: format, order: []int{0, 1}, headless: true, rows: func(yield func(row) bool) {
		decoder := xml.NewDecoder(strings.NewReader(text))
		decoder.Strict, decoder.Entity = false, xml.HTMLEntity // Lists edited by hand have bare ampersands.
		decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
		for {
			line, _ := decoder.InputPos()
			token, err := decoder.Token()
			if start, ok := token.(xml.StartElement); ok && (start.Name.Local == "e" || start.Name.Local == "entry") {
				var entry kvtmlEntry // Those in lessons only refer to the real ones, and so are blank.
				if err = decoder.DecodeElement(&entry, &start); err == nil && !yield(row{line: line, cells: entry.cells(r.choices)}) {
					return
				}
			}
			if line, _ = decoder.InputPos(); err != nil {
				if !errors.Is(err, io.EOF) {
					r.err = errDamaged.Str("format", "KVTML").Int("line", line)
				}
				return
			}
		}
	}}}, nil
}

// hasTooManyElements is asked before XML is decoded, since each takes far more memory than text.
func hasTooManyElements(text string) bool {
	return strings.Count(text, "<")-strings.Count(text, "</") > MaxLines
}

var errDamaged = msg.New("its {format} is damaged on line {line}; mend that line or export the list again")
