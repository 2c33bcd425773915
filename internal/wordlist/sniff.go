package wordlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/internal/msg"
)

// separators are those that spreadsheets write, the least common in prose first.
const separators = "\t;|,"

// readUndeclared tells a table from a plain list, when the text does not say which it is.
func (r *reader) readUndeclared(text string) error {
	lines := contentLines(text)
	sample := sampleOf(lines)
	body := bodyOf(sample)
	chosen := r.wordColumn.given() || r.clueColumn.given()

	if separator, ok := r.headerSeparator(text); ok {
		return r.readCSV(text, separator)
	}
	paired, clearlyPaired := weighPairs(slices.Values(sample))
	switch {
	case !chosen && len(body) > 1 && isNumberedGrid(body):
		r.list.Format = "numbered list in columns"
		return r.readNumberedGrid(lines)
	case !r.wordColumn.all && (clearlyPaired || paired && chosen):
		return r.readPairs(lines)
	case isAligned(body):
		return r.readAligned(lines, body)
	case !chosen && !r.noClues && isRunOn(body):
		r.readRunOn(lines, sample)
		return nil
	case paired && !chosen && !r.noClues:
		r.note(msg.New("The lines come in pairs; if each pair is a word and then its clue, use --word-column 1."))
	}
	return r.readDivided(text, body, chosen)
}

// readDivided reads lines as columns if punctuation divides enough of them.
func (r *reader) readDivided(text string, body []textLine, chosen bool) error {
	best := bestSeparator(body)
	switch {
	case best.showsColumns(len(body)), chosen && best.lines > countLines(body, hasClue):
		return r.readCSV(text, best.separator)
	case !r.noClues && best.afterOneWord*2 > len(body):
		r.note(msg.New("The lines were read as columns; if each is one phrase, use --clue-column none."))
		return r.readCSV(text, best.separator)
	}
	r.list.Format = "plain list"
	if r.wordColumn.all {
		return r.readTable(alignedRows(contentLines(text), isMarkedList(body)), "")
	}
	return r.readPlain(contentLines(text))
}

// headerSeparator finds the separator that reveals a header.
func (r *reader) headerSeparator(text string) (rune, bool) {
	for _, separator := range separators {
		if !strings.ContainsRune(text, separator) {
			continue
		}
		sample := sampleOf(csvRows(text, separator))
		if at := r.findClearHeader(sample); at >= 0 && headsColumns(sample[at], sample[at+1:]) {
			return separator, true
		}
	}
	return 0, false
}

// headsColumns tells a header from a title such as "Vocabulary, French" above a plain list.
func headsColumns(header tableRow, body []tableRow) bool {
	isDivided := func(row tableRow) bool { return len(row.cells) > 1 }
	namesClues := func(cell string) bool { return roleOf(cell) == clueRole }
	return isDivided(header) && (slices.ContainsFunc(body, isDivided) || slices.ContainsFunc(header.cells, namesClues))
}

// evidence counts the lines that a character could be dividing into columns.
type evidence struct {
	separator    rune
	lines        int
	tight        int // no space follows it, as one would in prose
	afterOneWord int
}

// showsColumns allows for a table in which only a few words have clues.
func (e evidence) showsColumns(lines int) bool {
	return e.tight > 0 && (e.tight*3 >= lines || e.tight == e.lines && e.afterOneWord == e.lines)
}

func bestSeparator(body []textLine) evidence {
	var best evidence
	for _, separator := range separators {
		e := weigh(separator, body)
		if e.tight > best.tight || e.tight == best.tight && e.lines > best.lines {
			best = e
		}
	}
	return best
}

var quotedText = pattern(`"[^"]*"?`)

func weigh(separator rune, body []textLine) evidence {
	e := evidence{separator: separator}
	for _, line := range body {
		text := quotedText().ReplaceAllString(cutMarker(line.text, false), "quoted")
		before, after, found := strings.Cut(text, string(separator))
		if !found || hasClue(before) || separator != '\t' && splitsNumber(before, after) {
			continue
		}
		e.lines++
		if separator == '\t' || separator == '|' || !unicode.IsSpace(firstRune(after)) {
			e.tight++
		}
		if wordCount(before) == 1 {
			e.afterOneWord++
		}
	}
	return e
}

// splitsNumber spots the comma in "20,000 leagues", but not the one in "1,2024,otter".
func splitsNumber(before, after string) bool {
	digits := len(after) - len(strings.TrimLeft(after, "0123456789"))
	last, _ := utf8.DecodeLastRuneInString(before)
	return unicode.IsDigit(last) && digits == 3 && strings.HasPrefix(after[digits:], " ")
}
