package wordlist

import (
	"bufio"
	"cmp"
	"encoding/csv"
	"iter"
	"slices"
	"strings"

	"parlour/internal/msg"
)

// separators are those that spreadsheets write, the least common in prose first.
var separators = []string{"\t", ";", "|", ","}

var declaredSeparator = pattern(`(?i)^"?sep=([\t,;|:^~])"?[\t,; ]*(?m:$)`)

// divide makes a table of text, by the separator that the user or the text names, or else by how its lines look.
func (r *reader) divide(text string) table {
	if t, ok := r.anki(text); ok {
		return t
	}
	separator := r.Separator
	if match := declaredSeparator().FindStringSubmatch(clip(text, longestCell)); match != nil {
		separator, text = cmp.Or(separator, match[1]), text[len(match[0]):]
	}
	if separator = cmp.Or(separator, r.headerSeparator(text)); separator != "" && separator != None {
		if !strings.Contains(text, separator) && r.Separator != "" {
			r.note(msg.New("No line has the separator in it; --separator chooses another."))
		}
		return r.separated(text, separator)
	}
	lines := linesOf(text)
	if t, ok := r.laidOut(lines); ok {
		return t
	} else if separator = r.findSeparator(bodyOf(lines)); separator != "" {
		return r.separated(text, separator)
	}
	return r.plain(lines, "plain list")
}

// linesOf also knows the breaks that word processors leave, which editors do not count.
func linesOf(text string) iter.Seq[row] {
	isBreak := func(r rune) bool { return r == '\v' || r == '\f' || r == '\u0085' || r == '\u2028' || r == '\u2029' }
	return func(yield func(row) bool) {
		number := 0
		for line := range strings.Lines(text) {
			number++
			for part := range strings.FieldsFuncSeq(line, isBreak) {
				if part = strings.TrimFunc(part, isBlank); part != "" && !isComment(part) && !yield(row{line: number, cells: []string{part}}) {
					return
				}
			}
		}
	}
}

// bodyOf returns the first lines below any titles, to judge the rest by.
func bodyOf(lines iter.Seq[row]) (texts []string) {
	sample := sampleOf(table{rows: lines}.tidy())
	rows := make([]row, len(sample))
	for i, line := range sample {
		rows[i] = style{marked: numberFirst().MatchString(line.text())}.divide(line)
	}
	for _, line := range sample[countTitles(rows):] {
		texts = append(texts, line.text())
	}
	return texts
}

// headerSeparator finds the separator that reveals a header, as opposed to a title such as "Vocabulary, French" above a plain list.
func (r *reader) headerSeparator(text string) string {
	for _, separator := range separators {
		if !strings.Contains(text, separator) {
			continue
		}
		trial := reader{choices: r.choices} // Too many of another separator are no fault.
		sample := sampleOf(trial.separated(text, separator).tidy())
		if at := r.clearHeader(sample); at >= 0 && len(sample[at].cells) > 1 &&
			(slices.ContainsFunc(sample[at+1:], row.divided) || slices.ContainsFunc(sample[at].cells, clueRole.fits)) {
			return separator
		}
	}
	return ""
}

var (
	quotedText = pattern(`"[^"]*"?`)
	thousands  = pattern(`\d,\d{3} |^\d{1,3}(?:,\d{3})+$|\d,\d+ ?[-+x×=].*`)
	// signs are what somebody might put between words and clues: no word has them, and they are not for gaps or stress.
	signs = pattern(`\pL[.)]?( ?[-–—:=<>~^@#$%/\\→⇒｜，；]+ ?)[^\s*]`)
)

// evidence is the shares of the lines that a separator is in: at all, with no space after it as prose would have, and after just one word.
type evidence struct {
	separator               string
	lines, tight, afterWord float64
}

func weigh(separator string, body []string, marked bool) evidence {
	where := func(holds func(before, after string) bool) float64 {
		return share(body, func(line string) bool {
			line, _ = cutMarker(line, marked)
			before, after, found := strings.Cut(thousands().ReplaceAllString(quotedText().ReplaceAllString(line, "quoted"), "0 "), separator)
			return found && (!hasClue(before) || isSum(before) && !strings.Contains(before, "=")) && holds(before, after)
		})
	}
	return evidence{
		separator, where(func(_, _ string) bool { return true }),
		where(func(before, after string) bool {
			return separator == "\t" || separator == "|" || !strings.HasPrefix(after, " ") || separator == ";" && strings.HasSuffix(before, " ")
		}),
		where(func(before, _ string) bool { return wordCount(before) == 1 }),
	}
}

// findSeparator returns the one that divides enough of the lines, if any.
func (r *reader) findSeparator(body []string) string {
	var best evidence
	for _, separator := range separators {
		if e := weigh(separator, body, r.isMarked(body) && most(body, numberFirst().MatchString)); e.tight > best.tight || e.tight == best.tight && e.lines > best.lines {
			best = e
		}
	}
	own := ownSeparator(body)
	switch {
	case r.Separator == None:
	case best.tight >= 1.0/3, best.tight > 0 && best.tight == best.lines && best.afterWord == best.lines: // Only a few may have clues.
		return best.separator
	case len(own) > 1, own != "" && r.columnsChosen():
		r.note(msg.New("The lines were divided at {separator}; --separator chooses another, or none.").With("separator", msg.Quote(own)))
		return own
	case r.columnsChosen() && best.lines > share(body, hasClue):
		return best.separator
	case r.noClues:
	case best.afterWord > 0.5 && !nearlyAll(body, hasClue):
		r.note(msg.New("The lines were read as columns; if each is one phrase, use --separator none or --clue-column none."))
		return best.separator
	case own != "" && len(body) > 2:
		r.note(msg.New("The lines were kept whole; if {separator} parts each word from its clue, give it to --separator.").With("separator", msg.Quote(own)))
	}
	return ""
}

// ownSeparator finds the signs that come first in nearly every line, unless a plain list would be divided there anyway.
func ownSeparator(body []string) string {
	first := func(line string) string {
		if match := signs().FindStringSubmatch(line); match != nil {
			return match[1]
		}
		return ""
	}
	for _, line := range body[:min(len(body), 2)] {
		own := first(line)
		if word, clue := cutClue("a"+own+"b", true); own != "" && len(body) > 1 && word+clue != "ab" &&
			nearlyAll(body, func(other string) bool { return first(other) == own }) {
			return own
		}
	}
	return ""
}

func (r *reader) separated(text, separator string) table {
	format := cmp.Or(map[string]string{
		"\t": "tab-separated text, as from Quizlet or a spreadsheet", ",": "CSV with commas", ";": "CSV with semicolons", " ": "words with a space after each",
	}[separator], "table with "+msg.Quote(separator).String()+" between columns")
	order := map[string][]int{" ": {0, 1}}[separator] // What follows the first space is all one clue.
	return table{format: format, separator: separator, order: order, rows: func(yield func(row) bool) {
		buffer := bufio.NewReader(nil)
		for rest, line := text, 1; rest != ""; {
			record := nextRecord(rest)
			if strings.Count(record, separator) >= MaxColumns {
				r.err = errTooWide.Int("line", line)
				return
			}
			cells, ok := parseRecord(buffer, record, separator)
			if !ok { // A line whose quotes break the rules is split by itself. LazyQuotes would let it swallow those after it.
				record, _, _ = strings.Cut(record, "\n")
				cells = strings.Split(record, separator)
			}
			next := row{line: line, cells: cells}
			if _, below, _ := strings.Cut(record, "\n"); strings.Count(below, separator) >= max(1, len(cells)-1) {
				next.doubt = &strayQuote
			}
			if !yield(next) {
				return
			}
			rest, line = rest[min(len(rest), len(record)+1):], line+1+strings.Count(record, "\n")
		}
	}}
}

var strayQuote = msg.New("{lines}: read with a quoted cell of several lines; if those are rows, remove the stray quote.")

// nextRecord returns the first line, with any that a quote in it runs on to. Handing them over one
// record at a time bounds the memory that a row takes, and what a stray quote can cost.
func nextRecord(text string) string {
	const mostLines = 100
	end, quotes := 0, 0
	for range mostLines {
		line, _, more := strings.Cut(text[end:], "\n")
		if quotes += strings.Count(line, `"`); quotes%2 == 0 || !more {
			return text[:end+len(line)]
		}
		end += len(line) + 1
	}
	line, _, _ := strings.Cut(text, "\n")
	return line
}

func parseRecord(buffer *bufio.Reader, record, separator string) (cells []string, ok bool) {
	if !strings.Contains(record, `"`) || string(firstRune(separator)) != separator {
		return nil, false
	}
	buffer.Reset(strings.NewReader(record))
	parser := csv.NewReader(buffer)
	parser.Comma, parser.TrimLeadingSpace = firstRune(separator), !isBlank(firstRune(separator))
	cells, err := parser.Read()
	return cells, err == nil
}
