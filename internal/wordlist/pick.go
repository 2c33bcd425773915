package wordlist

import (
	"bytes"
	"crypto/sha256"
	"math/rand/v2"
	"regexp"
	"slices"
	"time"
	"unicode/utf8"

	"parlour/internal/games/hangman"
)

// Pick chooses at random among the entries that have not been played. Once all
// have, it starts again with any but the last, and returns the words to forget.
func Pick(entries []Entry, played []string, random *rand.Rand) (picked Entry, forget []string) {
	turn := make(map[string]int, len(played)) // counted from 1
	for i, word := range played {
		turn[word] = i + 1
	}
	// A few blind tries nearly always do, and spare going through a long list.
	for range 8 {
		if entry := entries[random.IntN(len(entries))]; turn[entry.Word] == 0 {
			return entry, nil
		}
	}
	fresh := slices.DeleteFunc(slices.Clone(entries), func(e Entry) bool { return turn[e.Word] > 0 })
	if len(fresh) == 0 {
		fresh = slices.SortedFunc(slices.Values(entries), func(a, b Entry) int { return turn[a.Word] - turn[b.Word] })
		for _, entry := range fresh {
			forget = append(forget, entry.Word)
		}
		fresh = fresh[:max(1, len(fresh)-1)]
	}
	return fresh[random.IntN(len(fresh))], forget
}

// DrawClue returns an entry with one of its clues, by chance if it has several.
func (l *List) DrawClue(entry Entry, random *rand.Rand) Entry {
	if more := l.MoreClues[entry.Word]; len(more) > 0 {
		entry.Clue = append(slices.Clip(more), entry.Clue)[random.IntN(len(more)+1)]
	}
	return entry
}

// SafeClue is the clue with the word itself blanked out, as it must be in an example sentence.
func (e Entry) SafeClue() string {
	if !hasLetter(e.Word) { // The 6 of "6 x 1" gives nothing away that the sum does not.
		return e.Clue
	}
	// Both ends must not be letters, so that "cat" is left alone in "catches".
	itself := regexp.MustCompile(`(?i)(^|\PL)` + regexp.QuoteMeta(e.Word) + `(\PL|$)`)
	safe := itself.ReplaceAllString(e.Clue, "${1}___${2}")
	if utf8.RuneCountInString(safe) > hangman.MaxClueLength {
		return string([]rune(safe)[:hangman.MaxClueLength])
	}
	return safe
}

// Daily returns the entry for a calendar date. It is the same on every computer,
// and goes through the whole list before it repeats.
func Daily(entries []Entry, date time.Time) Entry {
	type shuffled struct {
		key   [sha256.Size]byte
		entry *Entry
	}
	order := make([]shuffled, len(entries))
	for i := range entries {
		order[i] = shuffled{sha256.Sum256([]byte(entries[i].Word)), &entries[i]}
	}
	slices.SortFunc(order, func(a, b shuffled) int { return bytes.Compare(a.key[:], b.key[:]) })

	const day = 24 * 60 * 60
	days := time.Date(date.Year(), date.Month(), date.Day(), 0, 0, 0, 0, time.UTC).Unix() / day
	return *order[max(0, days)%int64(len(order))].entry
}
