package paint

import (
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// firstGlyph returns the character that text begins with, and the columns to leave for it. Most terminals give
// each consonant and spacing vowel sign of an Indic syllable a column, though Unicode counts the whole as one character.
func firstGlyph(text string) (glyph string, width int) {
	if text[0] >= ' ' && text[0] <= '~' && (len(text) == 1 || text[1] < utf8.RuneSelf) {
		return text[:1], 1
	}
	glyph, width = ansi.FirstGraphemeCluster(text, ansi.GraphemeWidth)
	if r, size := utf8.DecodeRuneInString(glyph); size < len(glyph) && unicode.In(r, unicode.L, unicode.M) {
		width = max(width, ansi.StringWidthWc(glyph))
	}
	return glyph, width
}

func widthOf(text string) int {
	total := 0
	for text != "" {
		glyph, width := firstGlyph(text)
		text, total = text[len(glyph):], total+width
	}
	return total
}

// startOf returns as many whole characters as fit some columns.
func startOf(text string, columns int) string {
	end := 0
	for end < len(text) {
		glyph, width := firstGlyph(text[end:])
		if columns -= width; columns < 0 {
			break
		}
		end += len(glyph)
	}
	return text[:end]
}
