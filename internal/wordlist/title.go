package wordlist

import (
	"strings"
	"unicode"
)

var (
	sectionTitle = pattern(`(?i)^(?:week|unit|lesson|list|chapter|year|grade|term|semana|unidad|lección|lista|semaine|unité|leçon|liste|woche|lektion|kapitel|klasse) #?\d`)
	listTitle    = pattern(`(?i)\b(?:spellings?|vocab|vocabulary|words|word list|vocabulario|palabras|vocabulaire|mots|wortschatz|vokabeln|lernwörter|wortliste)\b`)
)

// isLabel reports whether a line announces what follows, as "Week 4:" does. A lone word in lower case is more likely to be one whose clue is missing.
func isLabel(line string) bool {
	label, ok := strings.CutSuffix(line, ":")
	return ok && (wordCount(label) > 1 || !startsSmall(label))
}

// isSectionTitle reports whether a line such as "Week 5" divides a list. One that goes on to give the week's words does not.
func isSectionTitle(line string) bool {
	return unicode.IsUpper(firstRune(line)) && hasDigit(line) && strings.Count(line, ",")+strings.Count(line, ";") < 2 && sectionTitle().MatchString(line)
}

// countTitles says how many opening rows stand apart from the list beneath.
func countTitles(sample []row) (titles int) {
	for n := 1; n <= mostTitles && n < len(sample) && !sample[n-1].marked; n++ {
		row, below := sample[n-1], sample[n:]
		switch {
		case len(below) > 1 && below[0].marked && most(below, hasMarker):
			return n
		case row.divided() || strings.Count(row.text(), ",") > 1:
			return titles
		case row.ruled, isLabel(row.text()), n == titles+1 && namesList(row.text(), below):
			titles = n
		case !unicode.IsUpper(firstRune(row.text())):
			return titles
		case standsApart(row, below):
			return n
		}
	}
	return titles
}

func hasMarker(r row) bool { return r.marked }
func isSaying(r row) bool  { return isLong(r.filled()[0]) }

// namesList accepts "Spelling words" and a lone header, but not "Actions speak louder than words" among other sayings.
func namesList(line string, below []row) bool {
	return isWordHeader(line) || isSectionTitle(line) ||
		wordCount(line) > 1 && !startsSmall(line) && !strings.Contains(line, ",") && listTitle().MatchString(line) && !most(below, isSaying)
}

func standsApart(title row, below []row) bool {
	clued := below[0].divided() && most(below, row.divided)
	if below[0].line > title.line+1 && (len(below) == 1 || below[1].line <= below[0].line+1) { // It is not that all are double spaced.
		return clued || most(below, func(r row) bool { return startsSmall(r.text()) }) || isSaying(title) && !most(below, isSaying)
	}
	return clued && len(below) > 1 && wordCount(title.text()) > 1
}
