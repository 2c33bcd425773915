package wordlist

import (
	"strings"
	"unicode"
)

// bullets include the private-use characters that Word's bullets paste as.
const bullets = "•◦▪▫■□●○‣⁃∙·►▶➢➤→☐☑✓✔★\uf0b7\uf0a7\uf0d8"

var (
	// A clear marker is one that no word begins with. Word's sub-bullets paste as "o" and a tab.
	clearMarker = pattern(`^(?:[-*+>–—][\s\pZ]+(?:\[[ xX]\] )?|\[[ xX]\] |#\d+[.):]?[\s\pZ]|\(?\d+(?:\.?\)|\.-|[.:][\s\pZ]|\t| [-–—] )|\(?[a-zA-Z]\)[\s\pZ]|[a-zA-Z]\.\t|o\t)`)
	// A possible marker could also begin "101 Dalmatians", "E. coli" or "-ing".
	possibleMarker = pattern(`^(?:\d+[.-]?[\s\pZ]|(?:[a-zA-Z]|[ivx]+|[IVX]+)\.[\s\pZ])`)
	tightNumber    = pattern(`^\d+\.\pL`)
)

// cutMarker removes a line's bullet or number. Possible markers go too if the
// list is known to be marked.
func cutMarker(line string, marked bool) string {
	rest := strings.TrimLeft(line, bullets)
	switch {
	case len(rest) < len(line):
	case startsWithWord(line):
		return line
	case tightNumber().MatchString(line):
		_, rest, _ = strings.Cut(line, ".")
	default:
		marker := clearMarker().FindString(line)
		if marker == "" && marked {
			marker = possibleMarker().FindString(line)
		}
		rest = line[len(marker):]
	}
	return strings.TrimSpace(rest)
}

// startsWithWord spares most lines the cost of the expressions.
func startsWithWord(line string) bool {
	return unicode.IsLetter(firstRune(line)) && !strings.ContainsAny(line[:min(len(line), len("viii."))], ".)\t")
}

func hasMarker(line string) bool { return cutMarker(line, true) != line }

func isMarkedList(sample []textLine) bool {
	return len(sample) > 1 && mostLines(sample, hasMarker)
}

// unwrap removes Markdown's bold, and the quotes that a spreadsheet puts round
// a cell that has a comma.
func unwrap(text string) string {
	if len(text) > 4 && strings.HasPrefix(text, "**") && strings.HasSuffix(text, "**") {
		return text[2 : len(text)-2]
	}
	if isQuoted(text) {
		return strings.ReplaceAll(text[1:len(text)-1], `""`, `"`)
	}
	return text
}

func isQuoted(text string) bool {
	last := len(text) - 1
	return last > 0 && text[0] == '"' && text[last] == '"' &&
		!strings.Contains(strings.ReplaceAll(text[1:last], `""`, ""), `"`)
}
