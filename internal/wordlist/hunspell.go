package wordlist

import (
	"strconv"
	"strings"
)

// isHunspell looks for a count on the first line. A year could head any list, so
// the count must be right, or else words must carry flags.
func isHunspell(text string) bool {
	first, rest, _ := strings.Cut(text, "\n")
	first, _, _ = strings.Cut(first, "#")
	count, err := strconv.Atoi(strings.TrimSpace(first))
	if err != nil || !hasLetter(rest) {
		return false
	}
	words, flagged := 0, 0
	for line := range strings.Lines(rest) {
		if word, hasFlags := hunspellWord(line); word != "" {
			words++
			if hasFlags {
				flagged++
			}
		}
	}
	return words == count || flagged*10 > words
}

var hunspellField = pattern(` [a-z]{2}:`)

// hunspellWord drops a line's affix flags and grammar. Comments give "".
func hunspellWord(line string) (word string, hasFlags bool) {
	if line == "" || strings.ContainsAny(line[:1], "\t #/") {
		return "", false
	}
	word, _, _ = strings.Cut(line, "\t")
	if strings.Contains(word, ":") {
		word = hunspellField().Split(word, 2)[0]
	}
	const escapedSlash = "\x00" // Decoded text has none of its own.
	word, _, hasFlags = strings.Cut(strings.ReplaceAll(word, `\/`, escapedSlash), "/")
	return strings.TrimSpace(strings.ReplaceAll(word, escapedSlash, "/")), hasFlags
}

func (r *reader) readHunspell(text string) error {
	r.list.Format = "hunspell dictionary"
	if _, err := r.chosenColumns(nil, 1); err != nil {
		return err
	}
	number := 0
	for line := range strings.Lines(text) {
		number++
		if word, _ := hunspellWord(line); word != "" && number > 1 {
			r.add(number, word, "")
		}
	}
	return nil
}
