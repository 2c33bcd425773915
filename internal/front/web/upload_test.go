package web_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"parlour/internal/front/web/webtest"
	"parlour/internal/server"
)

func TestAListOfOnesOwnIsPlayedAndKept(t *testing.T) {
	t.Parallel()
	for _, mode := range []func(*server.WebConfig){atHome, public} {
		s := serve(t, mode)
		c := s.owner()
		form := s.want(c.Upload("options/hangman", "../Week 3.csv", []byte("word,clue\nzebra,Striped\n")), 200, "Week 3.csv")
		refused := s.want(c.Upload("options/hangman", "notes.pdf", []byte("%PDF-1.4"), form.Fields()...), 422, "This list cannot be used", "Week 3.csv")
		if form.Says(s.folder) || refused.Says(s.folder) {
			t.Error("a page tells where lists are kept")
		}
		s.want(c.Post("options/hangman", append(form.Fields(), "go=")...), 200)
		c.Open("hangman").Play("hint").Await("Striped").Send("verb=guess", "text=zebra", "at=1").Await("You win")

		form = s.want(c.Get("options/hangman"), 200, "Week 3.csv")
		c.Post("options/hangman", append(form.Fields(), "paste=yak - Shaggy", "go=")...)
		c.Open("hangman").Play("hint").Await("Shaggy")
		if c.Post("options/hangman", append(c.Get("options/hangman").Fields(), "drop=")...).Says("Pasted words") {
			t.Error("the list cannot be put away")
		}
	}
}

func TestAListThatNeedsAnEncodingCanBeGivenOne(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c := s.stranger()
	form := s.want(c.Upload("options/hangman", "ru.txt", []byte("\xea\xee\xf8\xea\xe0\n\xf1\xee\xe1\xe0\xea\xe0\n")), 200, "The encoding was taken to be Windows-1252.", "Cyrillic")
	s.want(c.Post("options/hangman", append(form.Fields(), "correct:Encoding=encoding=windows-1251", "go=")...), 200, "Ж")
	for i := range 12 {
		s.want(c.Upload("options/hangman", "notes.pdf", fmt.Append(nil, "%PDF-1.", i)), 422)
	}
	if !c.Post("new/hangman").Says("Ж") {
		t.Error("lists that were refused have pushed out the one in use")
	}
}

func TestNoFormNamesAFileOnTheServer(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	private := filepath.Join(s.folder, "private.txt")
	s.must(os.WriteFile(private, []byte("otter - It swims"), 0o600))
	ada, eve := s.stranger(), s.stranger()
	adas := ada.Upload("options/hangman", "private.txt", []byte("otter - It swims")).Find(`name="option:words" value="`)
	for _, name := range []string{private, "../../../private.txt", "*", adas, "../" + keyOf(ada)[4:] + "/" + adas} {
		if page := eve.Post("options/hangman", "option:words="+name); page.Says("private.txt") || page.Says(s.folder) {
			t.Errorf("%s leads to a file", name)
		}
	}
}

func TestBodiesAndUploadsAreLimited(t *testing.T) {
	t.Parallel()
	s := serve(t, public)
	c := s.stranger()
	s.want(c.Post("join/ZZZZZ", "name="+strings.Repeat("x", 17<<10)), 413, "any other form 16 KB")
	s.want(c.Upload("options/hangman", "long.txt", make([]byte, 1<<20+17<<10)), 413, "at most 1 MB")

	var workbook bytes.Buffer
	packer := zip.NewWriter(&workbook)
	sheet, err := packer.Create("xl/sheet.xml")
	s.must(err)
	_, err = sheet.Write(make([]byte, 9<<20))
	s.must(err)
	s.must(packer.Close())
	s.want(c.Upload("options/hangman", "bomb.xlsx", workbook.Bytes()), 422, "more than 8 MB")

	sent := 0
	s.want(s.refusedWithin(99, func() webtest.Page {
		sent++
		return c.Upload("options/hangman", "list.txt", fmt.Appendf(nil, "otter - Number %d", sent))
	}), 429, "Too many lists")
	if lists, _ := filepath.Glob(filepath.Join(s.folder, "lists", "visitors", "*", "*")); len(lists) != 10 {
		t.Errorf("%d lists are kept for one visitor", len(lists))
	}
}

func TestBingoFallsBackOnAPackWhenItsListIsPutAway(t *testing.T) {
	t.Parallel()
	s := serve(t, atHome)
	c := s.owner()
	form := c.Upload("options/party", "Week 3.txt", []byte("otter\nyak"), "option:kind=words", "option:pack=animals")
	if form = s.want(c.Post("options/party", append(form.Fields(), "drop=")...), 200); form.Says("Week 3") || !slices.Contains(form.Fields(), "option:pack=animals") {
		t.Errorf("the form has %q", form.Fields())
	}
}
