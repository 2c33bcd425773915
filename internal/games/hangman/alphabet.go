package hangman

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"parlour/internal/msg"
)

// Latin is the alphabet of every list in the Latin script.
const Latin = "abcdefghijklmnopqrstuvwxyz"

const (
	greek         = "αβγδεζηθικλμνξοπρστυφχψω"
	russian       = "абвгдеёжзийклмнопрстуфхцчшщъыьэюя"
	otherCyrillic = "ґђѓєѕіїјљњћќўџ"
	hebrew        = "אבגדהוזחטיכלמנסעפצקרשת"
	arabic        = "ابتثجحخدذرزسشصضطظعغفقكلمنهويء"
	persian       = arabic + "پچژگ"
	urdu          = persian + "ٹڈڑںھے"
	kana          = "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん"
	blockSize     = 128
)

// accented holds the letters that languages add to their script's alphabet, the commonest in lists first.
var accented = []string{
	"áéíñóúü", "äöüß", "àâæçéèêëîïôœùûüÿ", "àèéìòù", "áàâãçéêíóôõú", "åäöæø", "ąćęłńóśźż", "áčďéěíňóřšťúůýž",
	"çğıöşü", "áéíóöőúüű", "ăâîșț", "áðéíóúýþæö", "άέήίόύώϊϋΐΰ",
}

// The alphabets that are offered whole, and those that the first edition lacked, with their accented letters.
var (
	firstAlphabets = slices.Concat([]string{Latin, greek, russian, russian + otherCyrillic}, accented)
	alphabets      = slices.Concat(firstAlphabets, []string{
		hebrew, arabic, persian, urdu, "آأإؤئةى", korean, kana, "がぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽゔぁぃぅぇぉっゃゅょ",
	})
)

// AlphabetOf returns the letters to offer for a list of secrets. It is made of
// whole alphabets, so that even a list of one word gives nothing away.
func (a Accents) AlphabetOf(secrets iter.Seq[string]) string {
	var used []rune
	seen := map[rune]bool{}
	var seenASCII [utf8.RuneSelf]bool // spares a long list a map lookup for each letter
	for secret := range secrets {
		for _, r := range a.SpellOut(secret) {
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
		if base := (a & firstEdition).LetterOf(letter); !known[base] && base != noLetter {
			add(a.familyOf(base))
		}
	}
	if known['a'] {
		add(a.ownLetters())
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
	whole := alphabets
	if a.isFirstEdition() {
		whole = firstAlphabets
	}
	for _, alphabet := range whole {
		if strings.ContainsRune(alphabet, letter) {
			return alphabet
		}
	}
	// Unicode keeps each script's letters together, so its neighbours will do.
	var family []rune
	script, first := scriptOf(letter), letter-letter%blockSize
	for r := first; r < first+blockSize; r++ {
		if unicode.Is(script, r) && a.LetterOf(r) == r && isComposed(r) && a.SpellOut(string(r)) == string(r) {
			family = append(family, r)
		}
	}
	return string(family)
}

// checkScript refuses text with a letter of a script that an alphabet does not use: that is a slip of the keyboard, not a guess.
func (a Accents) checkScript(text, alphabet string) error {
	if a.isFirstEdition() {
		return nil
	}
	for p := range a.placesIn(a.SpellOut(text)) {
		if p.letter == noLetter || strings.ContainsRune(alphabet, p.letter) {
			continue
		}
		if script := scriptOf(p.letter); !strings.ContainsFunc(alphabet, func(r rune) bool { return unicode.Is(script, r) }) {
			return msg.New("{letter} is from another alphabet, so it costs nothing.").Str("letter", Capital(p.letter))
		}
	}
	return nil
}

// Census counts the characters of some secrets, once they are spelt out.
func (a Accents) Census(secrets iter.Seq[string]) map[rune]int {
	counts := map[rune]int{}
	var ascii [utf8.RuneSelf]int // spares a long list a map lookup for each letter
	for secret := range secrets {
		for _, r := range a.SpellOut(secret) {
			if r < utf8.RuneSelf {
				ascii[r]++
			} else {
				counts[r]++
			}
		}
	}
	for r, count := range ascii {
		if count > 0 {
			counts[rune(r)] = count
		}
	}
	return counts
}

// IsKorean reports whether an alphabet has Korean letters, of which a syllable holds several.
func IsKorean(alphabet string) bool { return strings.Contains(alphabet, korean) }

func scriptOf(letter rune) *unicode.RangeTable {
	for _, script := range unicode.Scripts {
		if unicode.Is(script, letter) {
			return script
		}
	}
	return unicode.Letter
}
