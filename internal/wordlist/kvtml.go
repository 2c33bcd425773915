package wordlist

import (
	"cmp"
	"encoding/xml"
	"errors"
	"io"
	"strconv"
	"strings"

	"parlour/internal/msg"
)

func isKVTML(text string) bool {
	head := strings.TrimSpace(text[:min(len(text), 4096)])
	return strings.HasPrefix(head, "<") && strings.Contains(head, "<kvtml")
}

// A kvtmlEntry is version 1's <e> or version 2's <entry>.
type kvtmlEntry struct {
	Original     *string  `xml:"o"`
	Translated   []string `xml:"t"`
	Translations []struct {
		ID      string `xml:"id,attr"`
		Text    string `xml:"text"`
		Comment string `xml:"comment"`
	} `xml:"translation"`
}

// mostLanguages is how many of an entry's languages can be chosen as columns.
const mostLanguages = 16

// languages returns the entry's text and comment in each language.
func (e kvtmlEntry) languages() (texts, comments [mostLanguages]string) {
	if e.Original != nil {
		texts[0] = *e.Original
		copy(texts[1:], e.Translated)
	}
	for i, translation := range e.Translations {
		if id, err := strconv.Atoi(translation.ID); err == nil {
			i = id
		}
		if i >= 0 && i < mostLanguages {
			texts[i], comments[i] = translation.Text, translation.Comment
		}
	}
	return texts, comments
}

// readKVTML reads the lists of KHangMan, Kanagram and Parley. Languages are its columns.
func (r *reader) readKVTML(text string) error {
	r.list.Format = "KVTML 2"
	r.expect(strings.Count(text, "<e"))
	columns, err := r.chooseInOrder(nil, []int{0, 1}, mostLanguages)
	if err != nil {
		return err
	}
	decoder := xml.NewDecoder(strings.NewReader(text))
	decoder.Strict = false // Lists edited by hand have bare ampersands.
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	for {
		line, _ := decoder.InputPos()
		token, err := decoder.Token()
		if start, ok := token.(xml.StartElement); ok {
			err = r.readKVTMLElement(decoder, start, line, columns)
		}
		if errors.Is(err, io.EOF) {
			return nil
		}
		if err != nil {
			line, _ = decoder.InputPos()
			return msg.New("its KVTML is damaged on line {line}; mend that line or export the list again").Int("line", line)
		}
	}
}

func (r *reader) readKVTMLElement(decoder *xml.Decoder, start xml.StartElement, line int, columns columnPair) error {
	switch start.Name.Local {
	case "lessons", "lesson", "wordtypes", "leitnerboxes", "synonyms", "antonyms", "falsefriends":
		return decoder.Skip() // The entries in these only refer to the real ones.
	case "e":
		r.list.Format = "KVTML 1"
	case "entry":
	default:
		return nil
	}
	var entry kvtmlEntry
	if err := decoder.DecodeElement(&entry, &start); err != nil {
		return err
	}
	texts, comments := entry.languages()
	word, clue := columns.pick(texts[:])
	if !r.noClues && !r.clueColumn.given() {
		clue = cmp.Or(cellAt(comments[:], columns.word), clue)
	}
	r.add(line, word, clue)
	return nil
}
