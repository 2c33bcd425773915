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
)

func FuzzRead(f *testing.F) {
	for _, r := range slices.Concat(encodedLists, plainLists, laidOutLists, tableLists, exportedLists, workbookLists) {
		f.Add(r.file, r.options.Encoding, r.options.WordColumn, r.options.ClueColumn)
	}
	f.Fuzz(func(t *testing.T, file, encoding, wordColumn, clueColumn string) {
		checkAnyFile(t, file, ReadOptions{encoding, wordColumn, clueColumn})
	})
}

// FuzzWorkbook zips its parts itself, since a changed archive would only fail its checksum.
func FuzzWorkbook(f *testing.F) {
	const (
		index = `<workbook><workbookPr date1904="1"/><sheet name="A" r:id="a"/><sheet name="B" state="hidden" r:id="b"/></workbook>`
		links = `<r><l Id="a" Target="a"/><l Id="b" Target="/xl/b"/><l Type="x/sharedStrings" Target="t"/><l Type="x/styles" Target="s"/></r>`
		texts = `<sst><si><t>Word</t></si><si><r><t>gla</t></r><r><t>cier_x000D_</t></r><rPh><t>x</t></rPh></si></sst>`
		looks = `<s><numFmt numFmtId="164" formatCode="h:mm"/><cellXfs><xf numFmtId="9"/><xf numFmtId="14"/><xf numFmtId="164"/></cellXfs></s>`
	)
	for _, sheet := range []string{
		rowOf("Word", "Clue") + rowOf("otter", "sleek") + rowOf("Otter", "#N/A"),
		`<row r="3"><c r="B3" t="s"><v>0</v></c></row><row><c r="B4" t="s"><v>1</v></c><c r="AD4" s="1"><v>45651</v></c></row>`,
		`<row><c t="b"><v>1</v></c><c s="0"><v>0.3</v></c></row><row><c t="str"><f>A9</f><v>noon</v></c><c s="2"><v>5E-1</v></c></row>`,
	} {
		f.Add(index, links, texts, looks, sheet, "")
	}
	f.Fuzz(func(t *testing.T, index, links, texts, looks, sheet, wordColumn string) {
		file := storedZipOf("xl/workbook.xml", index, "xl/_rels/workbook.xml.rels", links, "xl/t", texts, "xl/s", looks,
			"xl/a", sheet, "xl/b", rowOf("Bird")+rowOf("wren"))
		checkAnyFile(t, file, ReadOptions{WordColumn: wordColumn})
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
		checkWinnable(t, entry, hangman.Fold)
		checkWinnable(t, entry, hangman.Strict)
	}
	for _, skip := range list.Skipped {
		if checkPrintable(t, skip.Reason.String()); skip.Line < 1 || skip.Reason.IsZero() {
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
