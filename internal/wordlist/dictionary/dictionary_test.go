package dictionary

import (
	"regexp"
	"slices"
	"strings"
	"testing"
)

func TestEnglishIsSortedUniqueAndPlain(t *testing.T) {
	plain := regexp.MustCompile(`^[a-z]{3,}$`)
	words := English()
	for i, word := range words {
		if !plain.MatchString(word) {
			t.Errorf("%q is not three or more letters from a to z", word)
		}
		if i > 0 && words[i-1] >= word {
			t.Errorf("%q follows %q", word, words[i-1])
		}
	}
	if !regexp.MustCompile(`^([a-z]+ (10|20|35)\n)+$`).MatchString(english) {
		t.Error("english.txt is not one word and its level a line, with LF endings")
	}
}

func TestFamiliarity(t *testing.T) {
	for word, want := range map[string]Level{
		"house": Commonest, "House": Commonest, "rabbit": Common, "giraffe": Uncommon,
		"portcullis": Unlisted, "hous": Unlisted, "ice cream": Unlisted, "house 10": Unlisted, "zzz": Unlisted, "": Unlisted,
	} {
		if got := Familiarity(word); got != want {
			t.Errorf("%q is at %d, want %d", word, got, want)
		}
	}
	for _, word := range English() {
		if Familiarity(word) == Unlisted {
			t.Errorf("%q has no level", word)
		}
	}
}

func TestEnglishSize(t *testing.T) {
	if n := len(English()); n < 35_000 || n > 42_000 {
		t.Errorf("%d words, want 35,000 to 42,000", n)
	}
}

func TestEnglishKeepsInnocentWords(t *testing.T) {
	words := English()
	for kind, wanted := range map[string]string{
		"look-alike": "class assess grape therapist cockpit peacock scrap hello heroine analysis spices squawk title raccoon",
		"neutral":    "gay lesbian bisexual homosexual deaf blind disabled rabbi",
		"spelling":   "grey gray litre liter",
	} {
		for word := range strings.FieldsSeq(wanted) {
			if !slices.Contains(words, word) {
				t.Errorf("lacks the %s word %q", kind, word)
			}
		}
	}
}

func TestEverydayIsSortedUniqueAndPlain(t *testing.T) {
	if !regexp.MustCompile(`^([a-z]{3,9}\n)+$`).MatchString(everyday) {
		t.Error("everyday.txt is not one word of three to nine letters a line")
	}
	if words := Everyday(); !slices.IsSorted(words) || len(slices.Compact(Everyday())) != len(words) {
		t.Error("everyday.txt is out of order, or repeats a word")
	}
}
