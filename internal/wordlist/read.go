package wordlist

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/xuri/excelize/v2"

	"parlour/internal/msg"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// Limits on a list. A workbook is measured unpacked.
const (
	MaxFileSize = 64 * textfile.MiB
	MaxEntries  = 2_000_000 // with the rows that are skipped
	MaxLines    = 2 * MaxEntries
	MaxColumns  = 1 << 14 // as in a spreadsheet
)

var (
	errEmpty      = msg.New("it is empty; put one word or phrase on each line")
	errTooLong    = msg.New("it has more than the limit of {entries} entries or {lines} lines; use a part of it").Int("entries", MaxEntries).Int("lines", MaxLines)
	errTooWide    = msg.New("line {line} has more than the limit of {most} columns; put one word or phrase on each line").Int("most", MaxColumns)
	errUnreadable = msg.New("{cause}; save it in one of the formats that are read: plain text, CSV, TSV, .xlsx, JSON, " +
		"an Anki or Quizlet text export, KVTML or hunspell .dic")
	errDocument = errUnreadable.Because(msg.New("it is a document, a web page or an archive"))
)

// Read recognises a word list by its content. The path "-" names input. With an
// error that is not an OptionError, the list has whatever was learnt of the file.
func Read(path string, input io.Reader, options ReadOptions) (*List, error) {
	choices, err := options.parse()
	if err != nil {
		return nil, err
	}
	r := reader{choices: choices, list: &List{}}
	if err = r.read(path, input); err != nil && path == "-" {
		err = msg.New("cannot use the word list on standard input: {cause}").Because(err)
	} else if err != nil {
		err = msg.New("cannot use the word list {file}: {cause}").Str("file", prose.Printable(path)).Because(err)
	}
	return r.list, err
}

// A reader takes one file down the pipeline.
type reader struct {
	choices
	list  *List
	lines int // of its text, to make room by
	// err is whatever has cut some rows short.
	err    error
	doubts []doubt
}

func (r *reader) read(path string, input io.Reader) error {
	data, err := textfile.Bytes(path, input, MaxFileSize)
	if err != nil {
		return err
	}
	var tables []table
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) {
		var book *excelize.File
		if book, err = openWorkbook(data); err == nil {
			defer func() { _ = book.Close() }() // It has only temporary files to remove.
			tables = r.sheetsOf(book)
		}
	} else {
		tables, err = r.text(data, affixesBeside(path))
	}
	if err != nil {
		return err
	}
	t, err := r.chooseSheet(tables)
	if err != nil {
		return err
	}
	return r.readEntries(t)
}

var (
	xmlEncoding = pattern(`^\s*<\?xml[^>]*encoding=["']([^"'uU][^"']*)`) // Some of KDE's own lists wrongly say UTF-8.
	markup      = pattern(`(?i)^\s*(?:<(?:\?xml|!doctype|svg|html|head|body|table|meta)\b|\{\\rtf)`)
)

// text decodes a file, and has its format make tables of it.
func (r *reader) text(data, affixes []byte) ([]table, error) {
	label := cmp.Or(r.Encoding, affixEncoding(affixes))
	if declared := xmlEncoding().FindSubmatch(data[:min(len(data), 200)]); declared != nil && !utf8.Valid(data) && textfile.IsEncoding(string(declared[1])) {
		label = cmp.Or(label, string(declared[1]))
	}
	text, encoding, err := textfile.Decode(data, label)
	if r.list.Encoding = encoding; label == "" && encoding == textfile.Western {
		r.note(msg.New("The encoding was taken to be Windows-1252; if {word} looks wrong, name the right one with --encoding, such as windows-1251.").
			With("word", msg.Quote(accented().FindString(text))))
	}
	r.lines = strings.Count(text, "\n")
	list, isJSON := asJSON(text)
	switch head := clip(text, longestCell); {
	case errors.Is(err, textfile.ErrEmpty):
		return nil, errEmpty
	case err != nil:
		return nil, errUnreadable.Because(err)
	case r.lines > MaxLines:
		return nil, errTooLong
	case strings.HasPrefix(strings.TrimSpace(head), "<") && strings.Contains(head, "<kvtml"):
		return r.kvtml(text)
	case markup().MatchString(head):
		return nil, errDocument
	case r.Separator == "" && isJSON:
		return jsonTables(list)
	case r.Separator == "" && (affixes != nil || isHunspell(text)):
		affixText, _, _ := textfile.Decode(affixes, label) // With none, nothing is left out.
		return []table{hunspell(text, affixText)}, nil
	}
	return []table{r.divide(text)}, nil
}

var accented = pattern(`\pL{0,20}[^\x00-\x7f]\pL{0,20}`)

// chooseSheet takes the one that is named, or else the first of the likeliest, since a cover page or a hidden sheet may come before the words.
func (r *reader) chooseSheet(tables []table) (table, error) {
	best, bestRank := -1, -1
	for i, t := range tables {
		if t.name != "" && len(sampleOf(t.tidy())) == 0 {
			continue
		} else if t.name != "" {
			r.list.Sheets = append(r.list.Sheets, t.name)
		}
		rank := 0
		if len(tables) > 1 || r.Sheet != "" {
			rank = r.rank(t, i+1)
		}
		if rank > bestRank {
			best, bestRank = i, rank
		}
	}
	names := msg.Or(msg.Each(r.list.Sheets[:min(len(r.list.Sheets), 12)], msg.Quote)...)
	switch {
	case best < 0 && len(r.list.Sheets) == 0:
		return table{}, cmp.Or[error](r.err, errEmpty)
	case best < 0:
		return table{}, msg.New("it has no sheet {sheet} that holds anything; give --sheet {names}").With("sheet", msg.Quote(r.Sheet)).With("names", names)
	case len(r.list.Sheets) > 1 && r.Sheet == "":
		r.note(msg.New("Only the sheet {sheet} was read; --sheet chooses {names}.").With("sheet", msg.Quote(tables[best].name)).With("names", names))
	}
	r.list.Sheet = tables[best].name
	return tables[best], nil
}

// rank is -1 for a sheet that must not be read. A file that has no sheets has no use for --sheet, which may be meant for its neighbours.
func (r *reader) rank(t table, number int) int {
	switch {
	case t.name == "", strings.EqualFold(t.name, r.Sheet):
		return 5
	case r.Sheet == strconv.Itoa(number):
		return 4
	case r.Sheet != "":
		return -1
	}
	sample := sampleOf(t.tidy())
	switch at := r.clearHeader(sample); {
	case at >= 0 && slices.ContainsFunc(sample[at].cells, r.wordColumn.names):
		return 4
	case t.hidden, !r.ForBingo && !slices.ContainsFunc(sample, func(row row) bool { return hasLetter(row.text()) }):
		return 0
	case at >= 0:
		return 3
	case len(sample) > mostTitles:
		return 2
	}
	return 1
}

func (r *reader) note(sentence msg.Message) { r.list.Notes = append(r.list.Notes, sentence) }

// A doubt is a guess about some lines, which has a note that begins with those {lines}.
type doubt struct {
	note  *msg.Message
	first row
	count int
}

func (r *reader) doubt(note *msg.Message, about row) {
	i := slices.IndexFunc(r.doubts, func(d doubt) bool { return d.note == note })
	if i < 0 {
		i, r.doubts = len(r.doubts), append(r.doubts, doubt{note: note, first: about})
	}
	r.doubts[i].count++
}

func (r *reader) noteDoubts() {
	for _, d := range r.doubts {
		lines := msg.New("Line {line} ({text})")
		if d.count > 1 {
			lines = msg.New("Line {line} ({text}) and {count} more").Int("count", d.count-1)
		}
		r.note(d.note.With("lines", lines.Int("line", d.first.line).With("text", msg.Quote(d.first.text()))))
	}
}
