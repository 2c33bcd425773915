package prose

import (
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// IsPicture reports whether text is one emoji or symbol and nothing else.
func IsPicture(text string) bool {
	const asEmoji, keycap = '\ufe0f', '\u20e3' // These make one of a digit or a mark.
	first, _ := ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	return first == text && strings.ContainsFunc(text, func(char rune) bool {
		return char == asEmoji || char == keycap || char > unicode.MaxLatin1 && unicode.Is(unicode.So, char)
	})
}
