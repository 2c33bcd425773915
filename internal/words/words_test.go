package words

import (
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"parlour/internal/hangman"
)

func TestAnUntidyList(t *testing.T) {
	list, err := parse("# my list\n\n  otter  \nOtter\nice   cream\n2024\n\x1b[31mtulip\x1b[0m\n" + strings.Repeat("a", 201))
	if err != nil {
		t.Fatal(err)
	}
	if got := slices.Collect(list.Words); !slices.Equal(got, []string{"otter", "ice cream", "tulip"}) {
		t.Errorf("the words are %q", got)
	}
	if want := []Skip{{6, "has no letter to guess"}, {8, "is longer than 200 characters"}}; !reflect.DeepEqual(list.Skipped, want) {
		t.Errorf("skipped %v, want %v", list.Skipped, want)
	}
}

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
