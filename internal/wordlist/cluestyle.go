package wordlist

import (
	"slices"
	"strings"
)

// A clueStyle is what a sample showed about how a plain list gives its clues.
type clueStyle struct {
	clued   bool // Most lines clearly have one.
	aligned bool
	loose   bool // A hyphen with a space on only one side will do.
}

func clueStyleOf(body []textLine) clueStyle {
	if isAligned(body) {
		// Single words after the gaps could be the ends of untidy phrases.
		return clueStyle{aligned: true, loose: true, clued: mostLines(gapClues(body), func(clue string) bool { return wordCount(clue) > 1 })}
	}
	loose := mostLines(body, func(line string) bool {
		_, _, ok := cutAtLooseHyphen(cutMarker(line, true))
		return ok || hasClearClue(line)
	})
	clued := loose && countLines(body, hasClearClue) > 0
	return clueStyle{clued: clued, loose: clued || loose && len(body) > 1}
}

func (s clueStyle) cut(line string) (word, clue string) {
	if s.aligned {
		if word, clue, ok := cutAtGap(line); ok {
			return word, clue
		}
	}
	word, clue, separator := cutClue(line)
	if s.loose && (separator == "" || separator == ": ") {
		if before, after, ok := cutAtLooseHyphen(line); ok && len(before) < len(word) {
			return before, after
		}
	}
	return word, clue
}

// cutAtLooseHyphen parts "cat- a pet" and "dog -it barks", but not "pre- and post-war".
func cutAtLooseHyphen(line string) (word, clue string, ok bool) {
	word, clue, ok = strings.Cut(line, "- ")
	if before, after, found := strings.Cut(line, " -"); found && len(before) < len(word) {
		word, clue, ok = before, after, true
	}
	word, clue = strings.TrimSpace(word), strings.TrimSpace(clue)
	next, _, _ := strings.Cut(clue, " ")
	return word, clue, ok && hasLetter(word) && hasLetter(clue) && !isQuoted(line) &&
		!slices.Contains([]string{"and", "or", "und", "oder"}, next)
}
