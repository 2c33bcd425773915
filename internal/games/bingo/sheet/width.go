package sheet

import (
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"
)

// asciiWidths gives the characters from space to tilde in hundredths of an em,
// rounded up. Bold Arial, Helvetica and Liberation Sans all share them.
var asciiWidths = [...]uint8{
	28, 34, 48, 56, 56, 89, 73, 24, 34, 34, 39, 59, 28, 34, 28, 28,
	56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 34, 34, 59, 59, 59, 62,
	98, 73, 73, 73, 73, 67, 62, 78, 73, 28, 56, 73, 62, 84, 73, 78,
	67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 34, 28, 34, 59, 56,
	34, 56, 62, 56, 62, 56, 34, 62, 62, 28, 28, 56, 28, 89, 62, 62,
	62, 62, 39, 56, 34, 62, 56, 78, 56, 56, 50, 39, 28, 39, 59,
}

const pictureWidth = 1.35 // ems

// width estimates text in ems. It errs on the wide side, the more so for
// scripts whose font depends on the reader's computer.
func width(text string) float64 {
	sum := 0.0
	for _, char := range text {
		sum += charWidth(char)
	}
	return sum
}

func charWidth(char rune) float64 {
	if char > unicode.MaxASCII && unicode.Is(unicode.Latin, char) {
		char = []rune(norm.NFD.String(string(char)))[0] // accents take no room
	}
	switch {
	case ' ' <= char && char <= '~':
		return float64(asciiWidths[char-' ']) / 100
	case strings.ContainsRune("ЖФШЩЫЮЉЊÆŒæœ", char):
		return 1.1
	case strings.ContainsRune("жмфшщыюљњωψφ", char):
		return 0.9
	case strings.ContainsRune("سشصض", char):
		return 1.3
	case unicode.In(char, unicode.Latin, unicode.Cyrillic, unicode.Greek):
		if unicode.IsUpper(char) {
			return 0.82
		}
		return 0.65
	case unicode.In(char, unicode.Mn, unicode.Cf):
		return 0.1
	case unicode.In(char, unicode.Arabic, unicode.Hebrew, unicode.Devanagari, unicode.Thai):
		return 0.76
	case unicode.In(char, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.P):
		return 1.03
	}
	return pictureWidth // emoji, and broad scripts such as Tamil
}
