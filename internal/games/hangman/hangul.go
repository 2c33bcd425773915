package hangman

import (
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

// korean is the letters that have a key on the two-set keyboard.
const korean = "ㄱㄲㄴㄷㄸㄹㅁㅂㅃㅅㅆㅇㅈㅉㅊㅋㅌㅍㅎㅏㅐㅑㅒㅓㅔㅕㅖㅗㅛㅜㅠㅡㅣ"

// The keys for each part of a syllable, in Unicode's order. A syllable may have no final.
var (
	initials = strings.Fields("ㄱ ㄲ ㄴ ㄷ ㄸ ㄹ ㅁ ㅂ ㅃ ㅅ ㅆ ㅇ ㅈ ㅉ ㅊ ㅋ ㅌ ㅍ ㅎ")
	vowels   = strings.Fields("ㅏ ㅐ ㅑ ㅒ ㅓ ㅔ ㅕ ㅖ ㅗ ㅗㅏ ㅗㅐ ㅗㅣ ㅛ ㅜ ㅜㅓ ㅜㅔ ㅜㅣ ㅠ ㅡ ㅡㅣ ㅣ")
	finals   = strings.Split(" ㄱ ㄲ ㄱㅅ ㄴ ㄴㅈ ㄴㅎ ㄷ ㄹ ㄹㄱ ㄹㅁ ㄹㅂ ㄹㅅ ㄹㅌ ㄹㅍ ㄹㅎ ㅁ ㅂ ㅂㅅ ㅅ ㅆ ㅇ ㅈ ㅊ ㅋ ㅌ ㅍ ㅎ", " ")
)

const (
	firstSyllable, lastSyllable = '가', '힣'
	// Unicode has each part by itself too.
	firstInitial, firstVowel, noFinal = '\u1100', '\u1161', '\u11a7'
	// It also has a letter for each cluster of finals, and not every one decomposes to a final.
	clusters, theirFinals = "ㅀㅄ", "\u11b6\u11b9"
)

// keysOf returns what is typed for a Korean syllable or for a part of one, in up to three pieces. For anything else it has none.
func keysOf(r rune) (keys [3]string) {
	if firstSyllable <= r && r <= lastSyllable {
		n := int(r - firstSyllable)
		return [3]string{initials[n/len(finals)/len(vowels)], vowels[n/len(finals)%len(vowels)], finals[n%len(finals)]}
	}
	if i := strings.IndexRune(clusters, r); i >= 0 {
		r = []rune(theirFinals[i:])[0]
	} else if 'ㄱ' <= r && r <= 'ㅣ' || 'ﾡ' <= r && r <= 'ￜ' {
		r = []rune(norm.NFKD.String(string(r)))[0]
	}
	switch {
	case firstInitial <= r && int(r-firstInitial) < len(initials):
		keys[0] = initials[r-firstInitial]
	case firstVowel <= r && int(r-firstVowel) < len(vowels):
		keys[0] = vowels[r-firstVowel]
	case noFinal < r && int(r-noFinal) < len(finals):
		keys[0] = finals[r-noFinal]
	}
	return keys
}

// inSyllables gathers Korean letters as a keyboard does.
func inSyllables(text string) string {
	var out strings.Builder
	for rest := []rune(text); len(rest) > 0; {
		r, taken := firstSyllableOf(rest)
		out.WriteRune(r)
		rest = rest[taken:]
	}
	return out.String()
}

// firstSyllableOf returns the syllable that some letters begin with and how many it takes, or else the first of them.
func firstSyllableOf(letters []rune) (syllable rune, taken int) {
	initial := slices.Index(initials, string(letters[0]))
	vowel, length := longestOf(vowels, letters[1:])
	if initial < 0 || length == 0 {
		return letters[0], 1
	}
	taken = 1 + length
	// The consonant before the next vowel begins the next syllable.
	rest := letters[taken:]
	if next := slices.IndexFunc(rest, func(r rune) bool { return slices.Contains(vowels, string(r)) }); next > 0 {
		rest = rest[:next-1]
	}
	final, length := longestOf(finals, rest)
	return firstSyllable + rune((initial*len(vowels)+vowel)*len(finals)+final), taken + length
}

// longestOf finds the longest of the parts that some letters begin with. If there is none, it returns zeros.
func longestOf(parts []string, letters []rune) (index, length int) {
	for length = min(2, len(letters)); length > 0; length-- {
		if index = slices.Index(parts, string(letters[:length])); index >= 0 {
			return index, length
		}
	}
	return 0, 0
}
