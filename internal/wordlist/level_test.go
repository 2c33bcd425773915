package wordlist

import (
	"slices"
	"strings"
	"testing"

	"parlour/internal/games/hangman"
)

func wordsAt(entries []Entry, level int) []string {
	return slices.Collect((&List{Entries: AtLevel(entries, hangman.Fold, level)}).Words)
}

func TestEasyIsShortAndFamiliarInAnyList(t *testing.T) {
	for name, c := range map[string]struct{ list, want string }{
		"in the list's order":    {"portcullis,bus,window,cow,A piece of cake,garden", "bus,cow | window,garden | portcullis,A piece of cake"},
		"short but rare":         {"adze,rabbit,picture", "rabbit | picture | adze"},
		"a child's word":         {"policy,audit,tiger", "tiger | policy | audit"},
		"an idiom":               {"All ears,children,sun", "sun | children | All ears"},
		"two letters":            {"because,go,said", "go | said | because"},
		"contractions":           {"gnu,couldn’t,don't,cat,dog,wherry", "cat,dog | gnu,don't | couldn’t,wherry"},
		"capitals and marks":     {"KILN,HOUSE!,Window", "HOUSE! | Window | KILN"},
		"French, not English":    {"table,eau,orange", "eau | table | orange"},
		"a word of another pack": {"bief,vache,ordinateur", "vache | bief | ordinateur"},
		"Italian":                {"formaggio,come,tè", "tè | come | formaggio"},
		"Russian":                {"библиотека,кот,собака", "кот | собака | библиотека"},
		"Korean, by its keys":    {"닭,나무,소", "소 | 닭 | 나무"},
		"Chinese":                {"图书馆,猫,学校", "猫 | 学校 | 图书馆"},
		"two entries":            {"portcullis,cow", "cow | cow | portcullis"},
		"one entry":              {"cow", "cow | cow | cow"},
	} {
		var entries []Entry
		for word := range strings.SplitSeq(c.list, ",") {
			entries = append(entries, Entry{Word: word})
		}
		var levels []string
		for level := range Levels() {
			levels = append(levels, strings.Join(wordsAt(entries, level), ","))
		}
		if got := strings.Join(levels, " | "); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}

func TestTheLevelsOfTheEnglishPacks(t *testing.T) {
	easy, hard := wordsAt(BuiltIn(English).Entries, 0), wordsAt(BuiltIn(English).Entries, 2)
	for _, word := range easy {
		if len(word) > 7 || strings.Contains(word, " ") {
			t.Errorf("%q is easy", word)
		}
	}
	for word := range strings.FieldsSeq("cow bus cat egg rabbit banana") {
		if !slices.Contains(easy, word) {
			t.Errorf("%q is not easy", word)
		}
	}
	for _, e := range slices.Concat(packNamed(t, "phrases"), entriesOf("narwhal hippopotamus Rumpelstiltskin")) {
		if !slices.Contains(hard, e.Word) {
			t.Errorf("%q is not hard", e.Word)
		}
	}
}

func TestLevelsShareOutEveryPack(t *testing.T) {
	for _, pack := range Packs() {
		list := pack.List()
		easy, normal, hard := wordsAt(list.Entries, 0), wordsAt(list.Entries, 1), wordsAt(list.Entries, 2)
		if !slices.Equal(slices.Sorted(slices.Values(slices.Concat(easy, normal, hard))), slices.Sorted(list.Words)) {
			t.Errorf("the levels of %s lose or repeat a word", pack.Name)
		}
		if len(strings.Join(easy, "")) >= len(strings.Join(hard, "")) {
			t.Errorf("the easy words of %s are no shorter than the hard ones", pack.Name)
		}
	}
}
