package wordlist

import (
	"iter"
	"strings"
)

var noBreakSpaces = strings.NewReplacer("\u00a0", " ", "\u202f", " ")

// cutClue parts "word - clue" at the first separator. A hyphen or colon needs a
// space after it, so that "well-known" and "10:30" stay whole.
func cutClue(line string) (word, clue, separator string) {
	if !strings.ContainsAny(line, "\t:=-–—") || isQuoted(line) {
		return line, "", ""
	}
	line = noBreakSpaces.Replace(line)
	word = line
	for _, candidate := range []string{"\t", " - ", " -- ", " –", "– ", "—", ": ", "=", " -> "} {
		if at := strings.Index(line, candidate); at > 0 && at < len(word) {
			word, clue, separator = line[:at], line[at+len(candidate):], candidate
		}
	}
	if separator == "" {
		word = strings.TrimSuffix(strings.TrimSuffix(line, " -"), ":") // The clue was left blank.
	}
	return strings.TrimSpace(word), strings.TrimSpace(clue), separator
}

func hasClue(line string) bool {
	_, clue, _ := cutClue(line)
	return clue != ""
}

// hasClearClue is hasClue, but doubts "Star Wars: A New Hope".
func hasClearClue(line string) bool {
	word, clue, separator := cutClue(cutMarker(line, true))
	return clue != "" && (separator[0] != ':' || wordCount(word) == 1)
}

// bodyOf drops a sample's titles.
func bodyOf(sample []textLine) []textLine { return sample[countTitles(sample):] }

// entryLines yields a list's lines without its titles, rules, bullets and numbers.
func (r *reader) entryLines(lines iter.Seq[textLine], sample []textLine) iter.Seq[textLine] {
	return func(yield func(textLine) bool) {
		titles := countTitles(sample)
		marked := isMarkedList(sample[titles:])
		var guessed tally
		for line := range lines {
			titles--
			switch text := line.text; {
			case isRule(text), isLabel(text) && !hasMarker(text):
			case titles >= 0, isSectionTitle(text):
				guessed.add(line.number, text)
			case !yield(textLine{line.number, cutMarker(text, marked)}):
				return
			}
		}
		r.noteGuess(guessed,
			"{lines} was left out as a heading; to play such a line, put a dash and a space before it.",
			"{lines} were left out as a heading; to play such a line, put a dash and a space before it.")
	}
}

// readPlain reads a word or phrase from each line, with any clue that follows it.
func (r *reader) readPlain(lines iter.Seq[textLine]) error {
	sample := sampleOf(lines)
	body := bodyOf(sample)
	style := clueStyleOf(body)
	keepWhole := !style.clued && r.noClues && !r.wordColumn.given()

	var header tableRow
	if len(body) > 1 {
		word, clue := style.cut(body[0].text)
		if cells := []string{word, clue}; r.isClearHeader(cells) {
			header = tableRow{body[0].number, cells}
		}
	}
	columns, err := r.chooseFromPair(header.cells)
	if err != nil {
		return err
	}

	var parted, whole, long, spaced tally
	for line := range r.entryLines(lines, sample) {
		if line.number == header.line {
			continue
		}
		word, clue := line.text, ""
		if !keepWhole {
			word, clue = style.cut(line.text)
		}
		switch {
		case clue != "" && !style.clued:
			parted.add(line.number, line.text)
		case clue != "", isQuoted(word):
		case style.loose && wordCount(word) > 2:
			long.add(line.number, word)
		case strings.ContainsAny(word, ",;|") && hasLetter(word):
			whole.add(line.number, word)
		case len(body) == 1 && isSpacedSeries(word):
			spaced.add(line.number, word)
		}
		word, clue = columns.pick([]string{unwrap(word), unwrap(clue)})
		r.add(line.number, word, clue)
	}
	if !r.wordColumn.given() && !r.noClues {
		r.noteGuess(parted,
			"{lines} was read as a word and its clue; to keep lines whole, use --clue-column none.",
			"{lines} were read as a word and its clue; to keep lines whole, use --clue-column none.")
		r.noteGuess(whole,
			"{lines} was kept whole; if the punctuation separates columns, use --word-column 1.",
			"{lines} were kept whole; if the punctuation separates columns, use --word-column 1.")
		r.noteGuess(spaced,
			"{lines} was read as one phrase; to have separate words, put commas between them or each on its own line.",
			"{lines} were read as one phrase; to have separate words, put commas between them or each on its own line.")
	}
	r.noteGuess(long,
		"{lines} was kept whole among lines that have clues; to give a clue, put a dash with spaces round it after the word.",
		"{lines} were kept whole among lines that have clues; to give a clue, put a dash with spaces round it after the word.")
	return nil
}
