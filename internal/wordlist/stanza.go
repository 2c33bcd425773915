package wordlist

import (
	"iter"
	"slices"
	"strings"
)

// stanzas yields the runs of lines between blank ones.
func stanzas(lines iter.Seq[textLine]) iter.Seq[[]textLine] {
	return func(yield func([]textLine) bool) {
		var stanza []textLine
		for line := range lines {
			if len(stanza) > 0 && line.number > stanza[len(stanza)-1].number+1 {
				if !yield(stanza) {
					return
				}
				stanza = nil
			}
			stanza = append(stanza, line)
		}
		if len(stanza) > 0 {
			yield(stanza)
		}
	}
}

// isPair reports whether a stanza could be a word above its clue.
func isPair(stanza []textLine) bool {
	if len(stanza) != 2 {
		return false
	}
	word := cutMarker(stanza[0].text, true)
	return !hasClue(word) && !strings.ContainsAny(word, separators) && !isSectionTitle(word) && !isRule(word) && !isRule(stanza[1].text)
}

// weighPairs says whether most stanzas are pairs, and whether their second lines read as definitions.
func weighPairs(sample iter.Seq[textLine]) (possible, certain bool) {
	all, pairs, defined := 0, 0, 0
	for stanza := range stanzas(sample) {
		if all++; !isPair(stanza) {
			continue
		}
		pairs++
		word, clue := cutMarker(stanza[0].text, true), cutMarker(stanza[1].text, true)
		if wordCount(clue) > max(2, wordCount(word)) && !isSaying(word) && !isSeries(splitRunOn(clue)) {
			defined++
		}
	}
	possible = pairs > 1 && pairs*2 > all
	return possible, possible && defined*2 > pairs
}

// readPairs reads each pair as if it were "word = clue" on one line.
func (r *reader) readPairs(lines iter.Seq[textLine]) error {
	r.list.Format = "plain list with each clue under its word"
	var unpaired tally
	var joined []textLine
	for stanza := range stanzas(lines) {
		if isPair(stanza) {
			text := strings.TrimSuffix(stanza[0].text, ":") + " = " + cutMarker(stanza[1].text, false)
			joined = append(joined, textLine{stanza[0].number, text})
			continue
		}
		if len(stanza) > 1 {
			unpaired.add(stanza[0].number, stanza[0].text)
		}
		joined = append(joined, stanza...)
	}
	r.noteGuess(unpaired,
		"{lines} was not paired with a clue; give a word one line and its clue the next, then leave a blank line.",
		"{lines} were not paired with a clue; give a word one line and its clue the next, then leave a blank line.")
	return r.readPlain(slices.Values(joined))
}
