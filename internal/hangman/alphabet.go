package hangman

import (
	"iter"
	"strings"
	"unicode"
)

// Latin is the alphabet of every list in the Latin script.
const Latin = "abcdefghijklmnopqrstuvwxyz"

const (
	greek         = "αβγδεζηθικλμνξοπρστυφχψω"
	russian       = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	otherCyrillic = "ґђѓєѕіїјљњћќўџ"
	blockSize     = 128
)

// AlphabetOf returns the letters to offer for a list of secrets. It is made of
// whole alphabets, so that even a list of one word gives nothing away.
func AlphabetOf(secrets iter.Seq[string]) string {
	var alphabet []rune
	known := map[rune]bool{noLetter: true}
	for secret := range secrets {
		for _, r := range secret {
			letter := letterOf(r)
			if known[letter] {
				continue
			}
			for _, member := range familyOf(letter) {
				if !known[member] {
					known[member] = true
					alphabet = append(alphabet, member)
				}
			}
		}
	}
	return string(alphabet)
}

func familyOf(letter rune) string {
	for _, alphabet := range []string{Latin, greek, russian, russian + otherCyrillic} {
		if strings.ContainsRune(alphabet, letter) {
			return alphabet
		}
	}
	// Unicode keeps each script's letters together, so its neighbours will do.
	var family []rune
	script, first := scriptOf(letter), letter-letter%blockSize
	for r := first; r < first+blockSize; r++ {
		if unicode.Is(script, r) && letterOf(r) == r && isComposed(r) {
			family = append(family, r)
		}
	}
	return string(family)
}

func scriptOf(letter rune) *unicode.RangeTable {
	for _, script := range unicode.Scripts {
		if unicode.Is(script, letter) {
			return script
		}
	}
	return unicode.Letter
}
