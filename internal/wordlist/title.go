package wordlist

import (
	"strings"
	"unicode"
)

// mostTitleLines is how many lines may stand above a list that has no header.
const mostTitleLines = 3

var (
	sectionTitle = pattern(`(?i)^(?:week|unit|lesson|list|chapter|year|grade|term|semana|unidad|lección|lista|semaine|unité|leçon|liste|woche|lektion|kapitel|klasse) #?\d`)
	listTitle    = pattern(`(?i)\b(?:spellings?|vocab|vocabulary|words|word list|vocabulario|palabras|vocabulaire|mots|wortschatz|vokabeln|lernwörter|wortliste)\b`)
)

// isLabel reports whether a line announces what follows, as "Week 4:" does.
// A lone word in lower case is more likely to be one whose clue is missing.
func isLabel(line string) bool {
	label, ok := strings.CutSuffix(line, ":")
	return ok && (wordCount(label) > 1 || !unicode.IsLower(firstRune(label)))
}

// isSectionTitle reports whether a line such as "Week 5" divides a list.
// One that goes on to give the week's words does not.
func isSectionTitle(line string) bool {
	return unicode.IsUpper(firstRune(line)) && strings.ContainsAny(line, "0123456789") &&
		strings.Count(line, ",")+strings.Count(line, ";") < 2 && sectionTitle().MatchString(line)
}

// countTitles says how many opening lines stand apart from the list beneath.
func countTitles(sample []textLine) int {
	titles := 0
	for n := 1; n <= mostTitleLines && n < len(sample); n++ {
		line, body := sample[n-1], sample[n:]
		if hasMarker(line.text) {
			break
		}
		if isCertainTitle(line, body) || n == titles+1 && namesList(line.text, body) {
			titles = n
			continue
		}
		if unicode.IsLower(firstRune(line.text)) && !hasMarker(body[0].text) {
			break
		}
		if standsApart(line, body) {
			return n
		}
	}
	return titles
}

func isCertainTitle(line textLine, body []textLine) bool {
	return isLabel(line.text) || isRule(line.text) || isRule(body[0].text) && unicode.IsUpper(firstRune(line.text))
}

// namesList accepts "Spelling words" and a lone header, but not "Actions speak
// louder than words" among other sayings.
func namesList(line string, body []textLine) bool {
	if isWordHeader(line) || isSectionTitle(line) {
		return true
	}
	return !hasClue(line) && wordCount(line) > 1 && !strings.Contains(line, ",") &&
		unicode.IsUpper(firstRune(line)) && listTitle().MatchString(line) && !mostLines(body, isSaying)
}

func standsApart(line textLine, body []textLine) bool {
	next := body[0]
	if hasMarker(next.text) && countLines(body, hasMarker) > 1 && mostLines(body, hasMarker) {
		return true
	}
	if hasClue(line.text) || strings.Count(line.text, ",") > 1 {
		return false
	}
	lowerCase := mostLines(body, func(text string) bool { return unicode.IsLower(firstRune(text)) })
	if gap := next.number > line.number+1; gap && !isDoubleSpaced(body) {
		return lowerCase || isSaying(line.text) && !mostLines(body, isSaying) || countLines(body, hasClue) == len(body)
	}
	return lowerCase && wordCount(line.text) > 1 && len(body) > 1 && countLines(body, hasClue) == len(body)
}

func isSaying(line string) bool {
	word, _, _ := cutClue(line)
	return wordCount(word) > 2
}

func isDoubleSpaced(lines []textLine) bool {
	for i := 1; i < len(lines); i++ {
		if lines[i].number == lines[i-1].number+1 {
			return false
		}
	}
	return len(lines) > 1
}
