package main

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
)

// plainly tries every letter in every position, with no short cut.
func plainly(texts []string, untried string, lives int) int {
	if lives == 0 || len(texts) == 0 {
		return 0
	} else if len(texts) == 1 {
		return 1
	}
	most := 0
	for _, letter := range untried {
		byMask := map[string][]string{}
		for _, text := range texts {
			mask := strings.Map(func(r rune) rune { return map[bool]rune{true: r, false: '_'}[r == letter] }, text)
			byMask[mask] = append(byMask[mask], text)
		}
		wins := 0
		for mask, alike := range byMask {
			left := lives
			if !strings.ContainsRune(mask, letter) {
				left--
			}
			wins += plainly(alike, strings.Replace(untried, string(letter), "", 1), left)
		}
		most = max(most, wins)
	}
	return most
}

func TestTheSearchAgreesWithTryingEverything(t *testing.T) {
	const alphabet = "abcdef"
	random := rand.New(rand.NewPCG(5, 5))
	for range 40 {
		var texts []string
		for range 5 + random.IntN(25) {
			texts = append(texts, string([]byte{alphabet[random.IntN(6)], alphabet[random.IntN(6)], alphabet[random.IntN(3)]}))
		}
		texts = slices.Compact(slices.Sorted(slices.Values(texts)))
		lives := 1 + random.IntN(3)
		if got, want := mostWins(texts, lives), plainly(texts, alphabet, lives); got != want {
			t.Fatalf("%v with %d lives: got %d wins, want %d", texts, lives, got, want)
		}
	}
}
