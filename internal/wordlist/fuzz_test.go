package wordlist

import (
	"archive/zip"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

func FuzzRead(f *testing.F) {
	for _, r := range slices.Concat(encodedLists, plainLists, laidOutLists, tableLists, exportedLists, headedLists, dividedLists, bingoLists) {
		f.Add(r.file, r.options.Encoding, r.options.WordColumn, r.options.ClueColumn, r.options.Separator, r.options.Header, r.options.ForBingo)
	}
	f.Fuzz(func(t *testing.T, file, encoding, wordColumn, clueColumn, separator, header string, forBingo bool) {
		checkAnyFile(t, file, ReadOptions{Encoding: encoding, WordColumn: wordColumn, ClueColumn: clueColumn, Separator: separator, Header: header, ForBingo: forBingo})
	})
}

// FuzzWorkbook zips its parts itself, since a changed archive would only fail its checksum.
func FuzzWorkbook(f *testing.F) {
	for _, sheet := range []string{
		rowOf("Word", "Clue") + rowOf("otter", "sleek") + rowOf("Otter", "#N/A"),
		`<row r="3"><c r="B3" t="s"><v>0</v></c></row><row><c r="B4" t="s"><v>1</v></c><c r="AD4" s="1"><v>45651</v></c></row>`,
		`<row><c t="b"><v>1</v></c><c s="3"><v>0.3</v></c></row><row><c t="str"><f>A9</f><v>noon</v></c><c s="2"><v>5E-1</v></c></row>`,
	} {
		f.Add(texts, styles, sheet, "")
	}
	f.Fuzz(func(t *testing.T, texts, styles, sheet, wordColumn string) {
		checkAnyFile(t, storedZipOf(partsOf(texts, styles, sheet, rowOf("Bird")+rowOf("wren"))...), ReadOptions{WordColumn: wordColumn})
	})
}

func FuzzHunspell(f *testing.F) {
	f.Add("FLAG long\nAF 1\nAF aabb\nNEEDAFFIX bb", "2\nstem/1\nword\\/s/aa po:noun")
	f.Fuzz(func(t *testing.T, affixes, dictionary string) {
		r := reader{list: &List{}}
		if err := r.readEntries(hunspell(dictionary, affixes)); err == nil && len(r.list.Entries) == 0 {
			t.Error("a list with no entries is not refused")
		}
	})
}

// storedZipOf is zipOf without the compression, which would take most of the fuzzer's time.
func storedZipOf(files ...string) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	for i := 0; i < len(files); i += 2 {
		file, _ := archive.CreateHeader(&zip.FileHeader{Name: files[i], Method: zip.Store})
		_, _ = file.Write([]byte(files[i+1]))
	}
	_ = archive.Close()
	return out.String()
}

func checkAnyFile(t *testing.T, file string, options ReadOptions) {
	list, err := Read("-", strings.NewReader(file), options)
	if err != nil {
		checkPrintable(t, err.Error())
		return
	}
	if len(list.Entries) == 0 || list.Format == "" || list.Encoding == "" {
		t.Errorf("%+v is incomplete", list)
	}
	checkPrintable(t, list.Format, list.Encoding)
	checkPrintable(t, msg.Join(list.Notes...).String())
	seen := map[string]bool{}
	for _, entry := range list.Entries {
		checkPrintable(t, entry.Word, entry.Clue, entry.Topic)
		key := strings.ToLower(entry.Word)
		if seen[key] {
			t.Errorf("%q comes twice", entry.Word)
		}
		seen[key] = true
		if entry.Word == "" || entry.Word != prose.Clean(entry.Word) || entry.Clue != prose.Clean(entry.Clue) {
			t.Errorf("%+q is not clean", entry)
		} else if !options.ForBingo {
			checkWinnable(t, entry, hangman.Fold)
			checkWinnable(t, entry, hangman.Strict)
		}
	}
	for _, skip := range list.Skipped {
		if checkPrintable(t, skip.Reason().String()); skip.Line < 1 || skip.Reason().IsZero() {
			t.Errorf("%+v does not say where and why", skip)
		}
	}
}

func checkPrintable(t *testing.T, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
			t.Errorf("%q is not safe to print", text)
		}
	}
}

// checkWinnable plays an entry by typing its own letters, each of which must be on offer.
func checkWinnable(t *testing.T, entry Entry, accents hangman.Accents) {
	t.Helper()
	rules := hangman.Rules{Mode: hangman.Guess, Lives: 1, Accents: accents}
	setup, err := hangman.Setup{Word: entry.Word, Clue: entry.Clue}.Resolve(rules)
	if err != nil || setup.Word != entry.Word {
		t.Fatalf("%+q is dealt as %+q (%v)", entry, setup.Word, err)
	}
	g, err := hangman.New(setup, rules, nil)
	if err != nil {
		t.Fatal(err)
	}
	var typed []rune
	for _, r := range accents.SpellOut(entry.Word) {
		letter := accents.LetterOf(r)
		if letter == 0 || slices.Contains(typed, letter) {
			continue
		}
		typed = append(typed, letter)
		if _, _, err := g.Apply(game.Move{Text: string(letter)}); err != nil || !strings.ContainsRune(setup.Alphabet, letter) {
			t.Fatalf("%+q needs %+q, which is refused (%v) or is not among %q", entry.Word, letter, err, setup.Alphabet)
		}
	}
	if !g.View(0).Won {
		t.Errorf("%+q is not won by %+q", entry.Word, typed)
	}
}
