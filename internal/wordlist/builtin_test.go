package wordlist

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"parlour/internal/games/hangman"
)

func packNamed(t *testing.T, name string) []Entry {
	t.Helper()
	pack, found := Packs().Find(name)
	if !found {
		t.Fatalf("there is no pack called %s", name)
	}
	return pack.List().Entries
}

func TestPacksArePlayableAndTheirCluesKeepTheSecret(t *testing.T) {
	seen, sizes := map[string]bool{}, map[string]int{}
	for _, pack := range Packs() {
		group := pack.Language
		if pack.IsWhole() {
			continue
		} else if pack.Name == firstWords {
			group = firstWords
		}
		for _, e := range pack.List().Entries {
			word := strings.ToLower(e.Word)
			_, err := hangman.Setup{Word: e.Word, Clue: e.Clue, Topic: e.Topic}.Resolve(hangman.Rules{})
			if err != nil || seen[group+word] || e.Clue == "" || strings.Contains(strings.ToLower(e.Clue), word) {
				t.Errorf("%+v is unplayable (%v), repeated, or given away", e, err)
			}
			seen[group+word] = true
			sizes[group]++
		}
	}
	if sizes[English] < 1200 || sizes[firstWords] < 200 || min(sizes["es"], sizes["fr"], sizes["de"]) < 520 {
		t.Errorf("the packs hold %v", sizes)
	}
	for name, language := range map[string]string{"english": English, "spanish": "es", "french": "fr", "german": "de"} {
		if whole := packNamed(t, name); len(whole) != sizes[language] || !slices.Equal(whole, BuiltIn(language).Entries) {
			t.Errorf("%s has %d of its language's %d words", name, len(whole), sizes[language])
		}
	}
}

func TestEveryFileIsAPackWithANameOfItsOwn(t *testing.T) {
	files, _ := fs.Glob(packFiles, "packs/*/*")
	if names := slices.Compact(slices.Sorted(slices.Values(Packs().Names()))); len(names) != len(files)+len(wholes) {
		t.Errorf("%d files and %d languages give the names %v", len(files), len(wholes), names)
	}
}

func TestAReaderIsOfferedTheirOwnThemesAndEachOtherLanguageAsOne(t *testing.T) {
	const want = "week-3 animales casa comida escuela gente juegos naturaleza viajes spanish english german french dictionary"
	if got := strings.Join(append(Shelf{{Name: "week-3"}}, Offered()...).For("es").Names(), " "); got != want {
		t.Errorf("got %s", got)
	}
}

func TestEnglishPacksAvoidPuzzlingWords(t *testing.T) {
	text, err := os.ReadFile("testdata/puzzling.txt")
	if err != nil {
		t.Fatal(err)
	}
	var terms []string
	for line := range strings.Lines(string(text)) {
		if line = strings.TrimSpace(line); line != "" && line[0] != '#' {
			terms = append(terms, strings.Split(strings.ReplaceAll(line, " ", "[ -]"), ",[ -]")...)
		}
	}
	puzzling := regexp.MustCompile(`\b(` + strings.Join(terms, "|") + `)s?\b`)
	if got := puzzling.FindAllString("lorry drivers sitting by the washing-up, with conkers", -1); len(got) != 3 {
		t.Fatalf("the sample's three puzzling terms were found as %q", got)
	}
	for _, e := range slices.Concat(BuiltIn(English).Entries, packNamed(t, firstWords)) {
		if term := puzzling.FindString(strings.ToLower(e.Word + ": " + e.Clue)); term != "" {
			t.Errorf("%q is in %+v", term, e)
		}
	}
}

func TestCluesThatAreEasilyGotWrongHoldTheFact(t *testing.T) {
	for word, fact := range map[string]string{
		"croissant": "curved", "eclipse": "Earth shades the Moon", "lagoon": "sand or a reef", "volleyball": "hit a ball",
		"Two heads are better than one": "easier to solve",
	} {
		if !slices.ContainsFunc(BuiltIn(English).Entries, func(e Entry) bool { return e.Word == word && strings.Contains(e.Clue, fact) }) {
			t.Errorf("the clue for %q does not say %q", word, fact)
		}
	}
}

func TestFirstWordsSuitANewReader(t *testing.T) {
	entries, pictured := packNamed(t, firstWords), 0
	// A picture is one character, so it has no selector or joiner.
	shortWord, shortClue := regexp.MustCompile(`^[a-z]{3,7}$`), regexp.MustCompile(`^(\p{So} )?[A-Z][a-z]{0,7},?( [a-z]{1,8},?){1,8}$`)
	for _, e := range entries {
		if !shortWord.MatchString(e.Word) || !shortClue.MatchString(e.Clue) {
			t.Errorf("%+v is not short and plain", e)
		}
		if picture, _ := utf8.DecodeRuneInString(e.Clue); unicode.IsSymbol(picture) {
			pictured++
			if width.LookupRune(picture).Kind() != width.EastAsianWide {
				t.Errorf("terminals disagree about the width of the picture in %+v", e)
			}
		}
	}
	if pictured < len(entries)*4/5 {
		t.Errorf("only %d of %d clues have a picture", pictured, len(entries))
	}
}
