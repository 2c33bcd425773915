package wordlist

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/htmlindex"

	"parlour/internal/msg"
)

// A reading is a file and what it must yield.
type reading struct {
	name, file string
	options    ReadOptions
	want       string // entries as "word=clue", with " | " between them
	skipped    string // skips as "7 reason", likewise
	format     string // part of the format, if it matters
	note       string // part of a note, or "none"
	refusal    string // part of the error
}

func checkReadings(t *testing.T, readings []reading) {
	t.Helper()
	for _, r := range readings {
		t.Run(r.name, r.check)
	}
}

func (r reading) check(t *testing.T) {
	list, err := Read("-", strings.NewReader(r.file), r.options)
	if err != nil || r.refusal != "" {
		if err == nil || r.refusal == "" || !strings.Contains(err.Error(), r.refusal) {
			t.Fatalf("got the error %v, want %q", err, r.refusal)
		}
		return
	}
	var entries, skipped []string
	for _, e := range list.Entries {
		entries = append(entries, strings.TrimSuffix(e.Word+"="+e.Clue, "="))
	}
	for _, s := range list.Skipped {
		skipped = append(skipped, fmt.Sprint(s.Line, " ", s.Reason))
	}
	if got := strings.Join(entries, " | "); got != r.want {
		t.Errorf("read %q as a %s, want %q", got, list.Format, r.want)
	}
	if got := strings.Join(skipped, " | "); got != r.skipped {
		t.Errorf("skipped %q, want %q", got, r.skipped)
	}
	if !strings.Contains(list.Format, r.format) {
		t.Errorf("the format is %q, want %q", list.Format, r.format)
	}
	notes := msg.Join(list.Notes...).String()
	if r.note == "none" && notes != "" || r.note != "none" && !strings.Contains(notes, r.note) {
		t.Errorf("the notes are %q, want %q", notes, r.note)
	}
}

func savedAs(label, text string) string {
	encoding, err := htmlindex.Get(label)
	if err == nil {
		text, err = encoding.NewEncoder().String(text)
	}
	if err != nil {
		panic(err)
	}
	return text
}

var encodedLists = []reading{
	{name: "UTF-16 without a mark", file: savedAs("utf-16be", "cœur\r\ngarçon\r\n"), want: "cœur | garçon", note: "none"},
	{name: "old Mac line ends", file: "cafe\u0301\r12\r", want: "café", skipped: "2 has no letter to guess"},
	{name: "Windows-1252", file: savedAs("latin1", "créée\n¿qué?\nl’été\n«Größe»"), want: "créée | ¿qué? | l’été | «Größe»", note: "--encoding"},
	{name: "Cyrillic", file: savedAs("cp1251", "чайка\nёж\n"), refusal: "--encoding"},
	{name: "Polish", file: savedAs("cp1250", "źdźbło\nkot\nksiążka\n"), refusal: "--encoding"},
	{name: "Mac Roman", file: savedAs("mac", "café\nKäse\n"), refusal: "--encoding"},
	{name: "named", file: savedAs("cp1251", "чайка"), options: ReadOptions{Encoding: "CP1251"}, want: "чайка", note: "none"},
	{name: "Japanese", file: savedAs("sjis", "ねこ"), options: ReadOptions{Encoding: "shift_jis"}, want: "ねこ"},
	{name: "a mark outranks the flag", file: "\ufeffniño", options: ReadOptions{Encoding: "latin1"}, want: "niño"},
	{name: "a false mark", file: "\ufeffni\xf1o", want: "niño"},
	{name: "one damaged line", file: "été\nna\xffve\nforêt", want: "été | forêt", skipped: "2 has characters that cannot be read as UTF-8"},
}

func TestEncodings(t *testing.T) { checkReadings(t, encodedLists) }

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"":                             "it is empty",
		"12\n34\n":                     "no line has a letter to guess",
		"# nothing\n":                  "only headings or comments",
		"Word,Clue\n":                  "only headings or comments",
		strings.Repeat("a", 201):       "line 1 is longer than 200 characters",
		"%PDF-1.4":                     "it is a PDF; save it in one of the formats that are read: plain text, CSV",
		"\x89PNG\r\n":                  "a picture",
		"\xd0\xcf\x11\xe0":             ".xls",
		"\x7fELF\x00\x00\x00":          "not text",
		"<!DOCTYPE html><p>otter":      "a web page",
		`<?xml version="1.0"?><a/>`:    "XML that is not KVTML",
		`["otter"]`:                    "JSON",
		"PK\x03\x04 and no more":       "damaged",
		zipOf("word/document.xml", ""): ".docx",
		zipOf("mimetype", "application/vnd.oasis.opendocument.spreadsheet"): ".ods",
	} {
		t.Run(want, reading{file: file, refusal: want}.check)
	}
}

func TestAFileOverTheLimitIsRefusedByName(t *testing.T) {
	path := filepath.Join(t.TempDir(), "huge.txt")
	if err := errors.Join(os.WriteFile(path, nil, 0o600), os.Truncate(path, MaxFileSize+1)); err != nil {
		t.Fatal(err)
	}
	if _, err := Read(path, nil, ReadOptions{}); err == nil || !strings.Contains(err.Error(), "huge.txt: it is larger than the limit of 64 MiB") {
		t.Errorf("got %v", err)
	}
}

func TestImpossibleOptionsAreRefusedBeforeReading(t *testing.T) {
	for _, options := range []ReadOptions{{Encoding: "klingon"}, {WordColumn: "0"}, {ClueColumn: "-1"}, {WordColumn: "2", ClueColumn: "b"}} {
		_, err := Read("missing.txt", nil, options)
		if _, ok := errors.AsType[OptionError](err); !ok {
			t.Errorf("%+v gave %v, want an OptionError", options, err)
		}
	}
}

func BenchmarkReadAMillionWords(b *testing.B) {
	const size = 1_000_000
	for _, kind := range []struct{ name, header, clue string }{
		{name: "plain"},
		{"CSV", "Word,Clue\n", `,"A clue, in quotes"`},
	} {
		b.Run(kind.name, func(b *testing.B) {
			var file strings.Builder
			file.WriteString(kind.header)
			for n := range size {
				word := []byte("word")
				for ; n > 0; n /= 26 {
					word = append(word, byte('a'+n%26))
				}
				fmt.Fprintf(&file, "my%s%s\n", word, kind.clue)
			}
			b.ReportAllocs()
			for b.Loop() {
				if list, err := Read("-", strings.NewReader(file.String()), ReadOptions{}); err != nil || len(list.Entries) != size {
					b.Fatalf("not all were read: %v", err)
				}
			}
		})
	}
}
