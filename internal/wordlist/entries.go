package wordlist

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"parlour/internal/games/hangman"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// mostClues is how many a word keeps.
const mostClues = 50

// Why a row is skipped.
var (
	aboveHeader = msg.New("is above the header")
	noWord      = msg.New("has nothing in the word column")
	onlyClue    = msg.New("has a clue but no word")
	undecoded   = msg.New("has characters that mean nothing in the file's encoding")
	formula     = msg.New("holds a formula's error")
	tooLong     = msg.New("is longer than {most} characters").Int("most", hangman.MaxSecretLength)
	noLetter    = hangman.ErrNoLetter
	repeated    = msg.New("repeats line {line}")
	possessive  = msg.New("is the possessive of line {line}")
)

var shortened = msg.New("{lines}: a clue of more than {most} characters was shortened; --clue-column chooses other clues, or none.").
	Int("most", hangman.MaxClueLength)

// A collector makes entries of a table's rows.
type collector struct {
	*reader
	table
	header row
	// above counts the rows before the first entry.
	above, width int
	word, clue   int
	seen         map[string]sighting // by a word in lower case
}

type sighting struct{ line, entry int32 }

func (r *reader) readEntries(t table) error {
	t = r.asLines(t)
	sample := sampleOf(t.tidy())
	room := min(r.lines, MaxEntries/2)
	r.list.Format, r.list.Entries = t.format, make([]Entry, 0, room)
	c := collector{reader: r, table: t, header: row{cells: t.names}, seen: make(map[string]sighting, room)}
	if !t.headless && len(sample) > 0 {
		at, start := r.findHeader(sample)
		if at >= 0 {
			c.header, r.list.Header = sample[at], true
		}
		c.above, sample = start, sample[start:]
	}
	var err error
	if c.word, c.clue, err = r.chooseColumns(t, c.header.cells, sample); err != nil {
		return cmp.Or(r.err, err)
	}
	if c.width = cmp.Or(len(c.header.cells), usualWidth(sample)); t.order != nil && !r.columnsChosen() {
		c.width = len(t.order)
	}
	count := 0
	for row := range t.tidy() {
		if count++; len(r.list.Entries)+len(r.list.Skipped) > MaxEntries {
			return errTooLong
		} else if count > c.above {
			c.take(row)
		} else if row.line < c.header.line && row.divided() && hasLetter(row.cell(c.word)) && hasLetter(row.cell(c.clue)) && !isLabel(row.cell(c.word)) {
			c.skip(row, &aboveHeader, 0)
		}
	}
	r.noteDoubts()
	if r.err == nil && len(r.list.Entries) == 0 {
		return whyNoEntries(r.list.Skipped)
	}
	return r.err
}

// asLines lets a table be read as the plain list that it is, if it has one column or is a numbered grid.
func (r *reader) asLines(t table) table {
	lines := each(t.rows, func(line row) row { return row{line: line.line, cells: []string{strings.TrimSpace(line.text())}} })
	switch columns := slices.ContainsFunc(sampleOf(t.tidy()), row.divided); {
	case r.Separator != "" && r.Separator != None && t.name != "" && !columns: // A sheet has not met the separator yet.
		t.rows = each(lines, func(line row) row { return row{line: line.line, cells: strings.SplitN(line.text(), r.Separator, 2)} })
	case t.order != nil, t.headless, r.Separator != "", r.columnsChosen():
	case !columns:
		return r.plain(lines, t.format)
	case isNumberedGrid(bodyOf(lines)):
		return r.plain(split(lines, numberedCells, nil), t.format)
	}
	return t
}

// usualWidth is the fewest cells in a row that has several.
func usualWidth(rows []row) (width int) {
	for _, row := range rows {
		if n := len(row.cells); n > 1 && (width == 0 || n < width) {
			width = n
		}
	}
	return width
}

func (c *collector) take(r row) {
	switch {
	case c.isHeading(r):
		if r.ruled && len(r.cells) != c.width && !c.columnsChosen() {
			c.beginTable(r)
		}
		return
	case r.skip != nil:
		c.skip(r, r.skip, 0)
		return
	case r.doubt != nil:
		c.doubt(r.doubt, r)
	}
	if c.wordColumn.all {
		for _, cell := range r.filled() {
			if lone := (row{line: r.line, cells: []string{cell}}); !c.isHeading(lone) {
				c.add(lone, cell, "")
			}
		}
		return
	}
	clue := r.cell(c.clue)
	if c.separator != "" && c.clue > 0 && c.clue == c.width-1 && len(r.cells) > c.width { // It was typed with the separator in it, and no quotes.
		clue = rejoin(row{cells: r.cells[c.clue:]}.filled(), c.separator)
	}
	c.add(r, r.cell(c.word), clue)
}

// beginTable takes up another table's columns: those that its header names, or else its first two that are not an aside.
func (c *collector) beginTable(header row) {
	var order []int
	columns := make([]column, len(header.cells))
	for i, name := range header.cells {
		if columns[i].role = roleOf(name); name != "" && columns[i].role != asideRole {
			order = append(order, i)
		}
	}
	c.word, c.width = c.best(columns, order, wordRole, noColumn, column.wordScore), len(columns)
	if !c.noClues {
		c.clue = c.best(columns, order, clueRole, c.word, column.clueScore)
	}
}

// isHeading reports whether a row among the entries is the header again, or heads a part of the list.
func (c *collector) isHeading(r row) bool {
	switch text := r.filled()[0]; {
	case r.marked, c.headless, c.Header == No:
		return false
	case r.ruled, c.header.cells != nil && r.cell(c.word) == c.header.cell(c.word) && (r.cell(c.clue) == c.header.cell(c.clue) || clueRole.fits(r.cell(c.clue))):
		return true
	case isSectionTitle(text) && (!r.divided() || c.order != nil):
		c.doubt(&takenForTitle, r)
		return true
	default:
		return !r.divided() && isLabel(text)
	}
}

func rejoin(cells []string, separator string) string {
	var whole strings.Builder
	for i, cell := range cells {
		if i > 0 {
			whole.WriteString(separator)
			if before := cells[i-1]; !hasDigit(before[len(before)-1:]) || !hasDigit(cell[:1]) { // as in 1,000
				whole.WriteByte(' ')
			}
		}
		whole.WriteString(cell)
	}
	return whole.String()
}

func (c *collector) add(r row, word, clue string) {
	if c.order == nil {
		word, _ = cutMarker(word, false)
	}
	if gap, sentence, ok := cutCloze(word); ok && !c.noClues {
		word, clue = gap, sentence
	} else if ok {
		word = gap
	}
	word, clue = strings.TrimSuffix(plainText(word), ":"), plainText(clue)
	if isFormulaError(clue) {
		clue = ""
	} else if utf8.RuneCountInString(clue) > hangman.MaxClueLength {
		clue = shorten(clue)
		c.doubt(&shortened, r)
	}
	key := strings.ToLower(word)
	if reason := c.objection(word, clue); reason != nil {
		c.skip(r, reason, 0)
	} else if earlier, found := c.seen[key]; found && !c.addClue(&c.list.Entries[earlier.entry], clue) {
		c.skip(r, &repeated, int(earlier.line))
	} else if owner, owned := c.seen[ownerOf(key)]; owned && !found && clue == "" && !c.ForBingo {
		c.skip(r, &possessive, int(owner.line))
	} else if !found {
		c.seen[key] = sighting{int32(r.line), int32(len(c.list.Entries))}
		c.list.Entries = append(c.list.Entries, Entry{Word: word, Clue: clue})
	}
}

// objection says why a word gives no entry, or is nil.
func (c *collector) objection(word, clue string) *msg.Message {
	switch {
	case word == "" && clue == "", c.ForBingo && prose.Name(word) == "" && clue == "":
		return &noWord
	case word == "":
		return &onlyClue
	case strings.Contains(word, "\ufffd") || strings.Contains(clue, "\ufffd"):
		return &undecoded
	case isFormulaError(word):
		return &formula
	case utf8.RuneCountInString(word) > hangman.MaxSecretLength:
		return &tooLong
	case !c.ForBingo && hangman.CheckSecret(word) != nil:
		return &noLetter
	}
	return nil
}

// addClue gives a word for bingo another clue, if it is a new one.
func (c *collector) addClue(entry *Entry, clue string) bool {
	more := c.list.MoreClues[entry.Word]
	switch {
	case !c.ForBingo, clue == "", clue == entry.Clue, slices.Contains(more, clue), len(more) == mostClues-1:
		return false
	case entry.Clue == "":
		entry.Clue = clue
	case c.list.MoreClues == nil:
		c.list.MoreClues = map[string][]string{entry.Word: {clue}}
	default:
		c.list.MoreClues[entry.Word] = append(more, clue)
	}
	return true
}

// ownerOf finds "abbey" in "abbey's", but nothing in a contraction such as "it's".
func ownerOf(word string) string {
	owner := strings.TrimSuffix(strings.TrimSuffix(word, "'s"), "’s")
	if owner == word || slices.Contains([]string{"he", "here", "how", "it", "let", "she", "that", "there", "what", "when", "where", "who", "why"}, owner) {
		return ""
	}
	return owner
}

// shorten cuts a clue at a space, if there is one near the limit.
func shorten(clue string) string {
	const ellipsis = "..."
	clue = string([]rune(clue)[:hangman.MaxClueLength-len(ellipsis)])
	if space := strings.LastIndexByte(clue, ' '); space > len(clue)*3/4 {
		clue = clue[:space]
	}
	return clue + ellipsis
}

func (c *collector) skip(r row, reason *msg.Message, earlier int) {
	c.list.Skipped = append(c.list.Skipped, Skip{r.line, reason, earlier})
}

func whyNoEntries(skipped []Skip) error {
	if len(skipped) == 0 {
		return msg.New("it has no words, only headings or comments; put one word or phrase on each line")
	} else if i := slices.IndexFunc(skipped, func(s Skip) bool { return s.reason != &noLetter }); i >= 0 {
		return msg.New("line {line} {reason}, and no other gives a word; put one word or phrase on each line, or try --word-column, --separator or --encoding").
			Int("line", skipped[i].Line).With("reason", skipped[i].Reason())
	}
	return msg.New("no line has a letter to guess in its word; --word-column chooses other words, and --bingo shows the squares that bingo would have")
}
