package main

import (
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/internal/wordlist/dictionary"
)

// writeSCOWL makes a folder of the given lists, with the other needed ones empty.
func writeSCOWL(t *testing.T, lists map[string]string) string {
	t.Helper()
	folder := t.TempDir()
	write := func(name, text string) {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	for _, spelling := range spellings {
		for _, level := range levels {
			write(spelling+"-words."+level, "")
		}
	}
	for name, text := range lists {
		write(name, text)
	}
	return folder
}

func TestGenerateFiltersAndSorts(t *testing.T) {
	scowl := writeSCOWL(t, map[string]string{
		"english-words.10":  "zebra\nox\nParis\nzebra's\ncaf\xe9\ncat\ncats\ncattle\n",
		"english-words.20":  "jump\njumping\noutjump\nfish\nselfishly\n",
		"british-words.35":  "zebra\ngrey\n",
		"american-words.35": "gray\n",
		"english-words.40":  "obscure\n",
	})
	out := filepath.Join(t.TempDir(), "english.txt")
	if err := generate(scowl, out, rot13("# A comment\n\ncat\njump*\n*fish*\n")); err != nil {
		t.Fatal(err)
	}
	got, err := os.ReadFile(out)
	if err != nil {
		t.Fatal(err)
	}
	if want := "cattle 10\ngray 35\ngrey 35\noutjump 20\nzebra 10\n"; string(got) != want {
		t.Errorf("wrote %q, want %q", got, want)
	}
}

func TestGenerateNeedsSCOWL(t *testing.T) {
	err := generate(t.TempDir(), filepath.Join(t.TempDir(), "english.txt"), "")
	if !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v, want a missing file", err)
	}
}

func TestMistypedEntriesAreRefused(t *testing.T) {
	for _, entry := range []string{"*", "*cat", "c*t", "Cat", "cat dog", "?cat*", "!"} {
		if _, err := parseBlockList(entry); err == nil {
			t.Errorf("accepted %q", entry)
		}
	}
}

func TestDictionaryHoldsNoBlockedWord(t *testing.T) {
	blocked, err := parseBlockList(blockedROT13)
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range dictionary.English() {
		if blocked.blocks(word) {
			t.Errorf("%s (ROT13) is blocked; run go generate", rot13(word))
		}
	}
}

// These do not depend on the block list, so they catch a lost entry.
func TestDictionaryLacksAWordOfEachBlockedKind(t *testing.T) {
	words := dictionary.English()
	for hidden := range strings.FieldsSeq("phzzvat pbpxvat cevpxrq chffvre ovgpurf puvax snttbgf ergneqrq betnfz encvfg fhvpvqny gbegherq urebva") {
		if slices.Contains(words, rot13(hidden)) {
			t.Errorf("holds %s (ROT13)", hidden)
		}
	}
}

func TestAWordIsBlockedInEachOfItsForms(t *testing.T) {
	blocked, err := parseBlockList(rot13("hop\nbake\ncarry\nfun\nbox\n!hopes\n?cat"))
	if err != nil {
		t.Fatal(err)
	}
	for word := range strings.FieldsSeq("hop hops hopped hopping baked baking carries carried carrying funnier funniest boxes") {
		if !blocked.blocks(word) {
			t.Errorf("%s is let through", word)
		}
	}
	for word := range strings.FieldsSeq("hopes hopeful bakery carrot funnel cat") {
		if blocked.blocks(word) {
			t.Errorf("%s is blocked", word)
		}
	}
	if !blocked.doubtful["cats"] {
		t.Error("the plural of a doubtful word is not doubtful")
	}
}

func TestNoEverydayWordIsBlockedOrDoubtful(t *testing.T) {
	blocked, err := parseBlockList(blockedROT13)
	if err != nil {
		t.Fatal(err)
	}
	for _, word := range dictionary.Everyday() {
		if blocked.blocks(word) || blocked.doubtful[word] {
			t.Errorf("%s (ROT13) is not fit for everyday.txt", rot13(word))
		}
	}
}
