package wordlist

import (
	"cmp"
	"iter"
	"slices"
	"strings"
	"unicode"

	"parlour/internal/games/hangman"
)

// Levels lists the thirds of a list, the easiest first.
func Levels() []string { return []string{"easy", "normal", "hard"} }

// AtLevel returns a third of the entries, in the list's order. The easiest are short and familiar.
func AtLevel(entries []Entry, accents hangman.Accents, level int) []Entry {
	type measured struct{ index, difficulty int }
	rarity, ranked := rarityAmong(entries), make([]measured, len(entries))
	for i, entry := range entries {
		ranked[i] = measured{i, difficulty(entry.Word, accents, rarity)}
	}
	slices.SortFunc(ranked, func(a, b measured) int { return cmp.Or(a.difficulty-b.difficulty, a.index-b.index) })

	// A list of one or two entries still has one at each level.
	from := level * len(entries) / len(Levels())
	to := max(from+1, (level+1)*len(entries)/len(Levels()))
	ranked = ranked[from:to]
	slices.SortFunc(ranked, func(a, b measured) int { return a.index - b.index })
	third := make([]Entry, len(ranked))
	for i, m := range ranked {
		third[i] = entries[m.index]
	}
	return third
}

// furtherWord is what each word of a phrase after the first adds, since an idiom is harder than its words are.
const furtherWord = 4

// difficulty is counted in letters: the entry's own, and more for being a phrase and for its rarest word.
func difficulty(entry string, accents hangman.Accents, rarity func(word string) int) int {
	letters, words, rarest := 0, 0, 0
	for _, r := range accents.SpellOut(entry) {
		if unicode.IsLetter(r) {
			letters++
		}
	}
	for word := range wordsIn(entry) {
		words, rarest = words+1, max(rarest, rarity(word))
	}
	return letters + furtherWord*max(0, words-1) + rarest
}

// wordsIn yields an entry's words in lower case, without the punctuation around them.
func wordsIn(entry string) iter.Seq[string] {
	return func(yield func(string) bool) {
		for field := range strings.FieldsFuncSeq(entry, func(r rune) bool { return r == '-' || unicode.IsSpace(r) }) {
			word := strings.TrimFunc(field, func(r rune) bool { return !unicode.IsLetter(r) })
			if word != "" && !yield(strings.ToLower(word)) {
				return
			}
		}
	}
}
