package wordlist

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"
)

func entriesOf(words string) []Entry {
	var entries []Entry
	for word := range strings.FieldsSeq(words) {
		entries = append(entries, Entry{Word: word})
	}
	return entries
}

func TestAListIsUsedUpBeforeItRepeats(t *testing.T) {
	random, played := rand.New(rand.NewPCG(1, 1)), []string{"another list's"}
	for range 20 {
		last := played[len(played)-1]
		for range 3 {
			entry, forget := Pick(entriesOf("a b c"), played, random)
			played = append(slices.DeleteFunc(played, func(word string) bool { return slices.Contains(forget, word) }), entry.Word)
		}
		if played[1] == last || strings.Join(slices.Sorted(slices.Values(played[1:])), "") != "abc" {
			t.Fatalf("played %q after %q", played, last)
		}
	}
}

func TestTheDailyWordFollowsTheCalendarAlone(t *testing.T) {
	entries, seen := BuiltIn(English).Entries, map[string]bool{}
	noon := time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)
	for day := range 60 {
		seen[Daily(entries, noon.AddDate(0, 0, day)).Word] = true
	}
	backwards := slices.Clone(entries)
	slices.Reverse(backwards)
	elsewhere := time.Date(2030, 1, 2, 0, 30, 0, 0, time.FixedZone("east", 13*60*60))
	if len(seen) != 60 || Daily(backwards, elsewhere) != Daily(entries, noon) {
		t.Errorf("60 days gave %d words, and one date gave %v and %v", len(seen), Daily(backwards, elsewhere), Daily(entries, noon))
	}
}

func TestAnExampleSentenceDoesNotGiveItsWordAway(t *testing.T) {
	if got := (Entry{Word: "cat", Clue: "Cat naps: my cat catches it"}).SafeClue(); got != "___ naps: my ___ catches it" {
		t.Errorf("got %q", got)
	}
}
