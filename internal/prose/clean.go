// Package prose makes text safe to show and helps to build English sentences.
package prose

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/unicode/norm"
)

const (
	zeroWidthNonJoiner = '\u200c'
	zeroWidthJoiner    = '\u200d'
	longestQuote       = 40
)

// Clean returns text that a terminal can only print: one composed line with
// single spaces, and no escape sequence, control or direction override.
func Clean(text string) string {
	if isTidyASCII(text) {
		return text
	}
	text = strings.ToValidUTF8(text, "\ufffd")
	if strings.Contains(text, "\x1b") {
		text = ansi.Strip(text)
	}
	return norm.NFC.String(strings.Join(strings.Fields(Printable(text)), " "))
}

// isTidyASCII spares nearly every line of a long word list the work of cleaning.
func isTidyASCII(text string) bool {
	for i := range len(text) {
		if c := text[i]; c < ' ' || c > '~' || c == ' ' && (i == 0 || i == len(text)-1 || text[i-1] == ' ') {
			return false
		}
	}
	return true
}

// Printable drops control characters and leaves the spacing as it is.
func Printable(text string) string { return strings.Map(printable, text) }

func printable(r rune) rune {
	switch {
	case unicode.IsSpace(r):
		return ' '
	case r == zeroWidthJoiner, r == zeroWidthNonJoiner:
		return r // Persian, Indic scripts and emoji are spelt with these.
	case unicode.IsControl(r), r > unicode.MaxASCII && unicode.Is(unicode.Cf, r):
		return -1
	}
	return r
}

// Quote repeats what somebody typed, cleaned and short enough for a message.
func Quote(text string) string {
	letters := []rune(Clean(text))
	if len(letters) > longestQuote {
		return `"` + string(letters[:longestQuote]) + `..."`
	}
	return `"` + string(letters) + `"`
}

// FirstWord splits a cleaned line into its first word, in lower case, and the rest.
func FirstWord(line string) (word, rest string) {
	word, rest, _ = strings.Cut(Clean(line), " ")
	return strings.ToLower(word), rest
}
