package wordlist

import (
	"iter"
	"strings"
	"unicode"
)

var inlineNumber = pattern(`\s\d+[.)]\s`)

// splitRunOn parts a line that holds several entries. Semicolons outrank commas,
// because Quizlet can put a comma within each card and a semicolon after it.
func splitRunOn(line string) []string {
	if label, rest, ok := strings.Cut(line, ": "); ok && !strings.ContainsAny(label, ",;") && !strings.Contains(rest, ": ") {
		line = rest
	}
	for _, separator := range []string{";", "\t", "|", "•", ",", "，", "、"} {
		if strings.Contains(line, separator) {
			return splitLine(line, firstRune(separator))
		}
	}
	return inlineNumber().Split(line, -1)
}

// isRunOn reports whether a list has many entries to a line, and not columns.
func isRunOn(body []textLine) bool {
	if len(body) != 1 {
		return mostLines(body, func(line string) bool {
			label, _, _ := strings.Cut(line, ": ")
			spaced := strings.Contains(line, ", ") || strings.Contains(line, "; ")
			return spaced && (!hasClue(line) || isSectionTitle(label)) && isSeries(splitRunOn(line))
		})
	}
	line := cutMarker(body[0].text, false)
	items := splitRunOn(line)
	switch {
	case isQuoted(line):
		return false
	case len(items) == 2:
		return wordCount(items[0]) == 1 && wordCount(items[1]) == 1 && !hasClue(line) || isCards(items)
	}
	return isSeries(items) || len(items) > 2 && (!hasClue(line) || isCards(items))
}

// isSeries reports whether there are several items, mostly of one word.
func isSeries(items []string) bool {
	words := 0
	for _, item := range items {
		if !hasLetter(item) && strings.TrimSpace(item) != "" {
			return false
		}
		words += wordCount(item)
	}
	return len(items) > 2 && words*2 <= len(items)*3
}

// isSpacedSeries reports whether a phrase could as well be a list with only spaces in it.
func isSpacedSeries(line string) bool {
	return wordCount(line) > 3 && unicode.IsLower(firstRune(line)) && !strings.ContainsAny(line, ".!?")
}

// isCards reports whether each item is itself a word and a clue.
func isCards(items []string) bool {
	for _, item := range items {
		if item != "" && !hasClue(item) && !strings.Contains(item, ",") {
			return false
		}
	}
	return true
}

func (r *reader) readRunOn(lines iter.Seq[textLine], sample []textLine) {
	r.list.Format = "plain list with several words to a line"
	var split tally
	for line := range r.entryLines(lines, sample) {
		items := splitRunOn(line.text)
		cards := len(items) > 1 && isCards(items)
		split.add(line.number, line.text)
		items[len(items)-1] = strings.TrimSuffix(items[len(items)-1], ".")
		for _, item := range items {
			if item = strings.TrimSpace(item); item == "" {
				continue
			}
			word, clue, _ := cutClue(cutMarker(item, false))
			if cards && clue == "" {
				word, clue, _ = strings.Cut(word, ",")
			}
			r.add(line.number, word, clue)
		}
	}
	r.noteGuess(split,
		"{lines} was read as several words; for columns use --word-column 1, and to keep lines whole use --clue-column none.",
		"{lines} were read as several words; for columns use --word-column 1, and to keep lines whole use --clue-column none.")
}
