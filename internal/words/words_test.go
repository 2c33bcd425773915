package words

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/hangman"
)

func TestBuiltInEntriesArePlayableAndTheirCluesKeepTheSecret(t *testing.T) {
	list, err := BuiltIn()
	if err != nil || len(list.Entries) < 1200 {
		t.Fatalf("got %d entries, %v", len(list.Entries), err)
	}
	seen := map[string]bool{}
	for _, e := range list.Entries {
		word := strings.ToLower(e.Word)
		_, err := hangman.Setup{Word: e.Word, Clue: e.Clue, Topic: e.Topic}.Resolve()
		if err != nil || seen[word] || e.Clue == "" || strings.Contains(strings.ToLower(e.Clue), word) {
			t.Errorf("%+v is unplayable (%v), repeated, or given away", e, err)
		}
		seen[word] = true
	}
}

func TestABagIsUsedUpBeforeItRepeats(t *testing.T) {
	bag, random := NewBag(&List{Entries: []Entry{{Word: "a"}, {Word: "b"}, {Word: "c"}}}), rand.New(rand.NewPCG(1, 1))
	last := ""
	for range 20 {
		round := []string{bag.Draw(random).Word, bag.Draw(random).Word, bag.Draw(random).Word}
		if round[0] == last || strings.Join(slices.Sorted(slices.Values(round)), "") != "abc" {
			t.Fatalf("drew %v after %q", round, last)
		}
		last = round[2]
	}
}
