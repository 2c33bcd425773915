package hangman

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// Latin is the alphabet of every list in the Latin script.
const Latin = "abcdefghijklmnopqrstuvwxyz"

const (
	greek         = "αβγδεζηθικλμνξοπρστυφχψω"
	russian       = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	otherCyrillic = "ґђѓєѕіїјљњћќўџ"
	blockSize     = 128
)

// accented holds the letters that languages add to their script's alphabet, the commonest in lists first.
var accented = []string{
	"áéíñóúü", "äöüß", "àâæçéèêëîïôœùûüÿ", "àèéìòù", "áàâãçéêíóôõú", "åäöæø", "ąćęłńóśźż", "áčďéěíňóřšťúůýž",
	"çğıöşü", "áéíóöőúüű", "ăâîșț", "áðéíóúýþæö", "άέήίόύώϊϋΐΰ",
}

// AlphabetOf returns the letters to offer for a list of secrets. It is made of
// whole alphabets, so that even a list of one word gives nothing away.
func (a Accents) AlphabetOf(secrets iter.Seq[string]) string {
	var used []rune
	seen := map[rune]bool{}
	var seenASCII [utf8.RuneSelf]bool // spares a long list a map lookup for each letter
	for secret := range secrets {
		for _, r := range secret {
			if r < utf8.RuneSelf {
				if seenASCII[r] {
					continue
				}
				seenASCII[r] = true
			} else if seen[r] {
				continue
			}
			seen[r] = true
			if letter := a.LetterOf(r); letter != noLetter {
				used = append(used, letter)
			}
		}
	}

	var alphabet []rune
	known := map[rune]bool{}
	add := func(family string) {
		for _, member := range family {
			if !known[member] {
				known[member] = true
				alphabet = append(alphabet, member)
			}
		}
	}
	for _, letter := range used {
		if base := Fold.LetterOf(letter); !known[base] && base != noLetter {
			add(a.familyOf(base))
		}
	}
	used = slices.DeleteFunc(used, func(letter rune) bool { return known[letter] })
	if i := slices.IndexFunc(accented, func(language string) bool { return strings.Trim(string(used), language) == "" }); i >= 0 && len(used) > 0 {
		add(accented[i])
	}
	for _, letter := range used {
		if !known[letter] {
			add(a.familyOf(letter))
		}
	}
	return string(alphabet)
}

func (a Accents) familyOf(letter rune) string {
	for _, alphabet := range append([]string{Latin, greek, russian, russian + otherCyrillic}, accented...) {
		if strings.ContainsRune(alphabet, letter) {
			return alphabet
		}
	}
	// Unicode keeps each script's letters together, so its neighbours will do.
	var family []rune
	script, first := scriptOf(letter), letter-letter%blockSize
	for r := first; r < first+blockSize; r++ {
		if unicode.Is(script, r) && a.LetterOf(r) == r && isComposed(r) {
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
