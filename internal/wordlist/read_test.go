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
		entries = append(entries, strings.TrimSuffix(e.Word+"="+strings.Join(append([]string{e.Clue}, list.MoreClues[e.Word]...), "="), "="))
	}
	for _, s := range list.Skipped {
		skipped = append(skipped, fmt.Sprint(s.Line, " ", s.Reason()))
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
	{name: "another code page", file: savedAs("cp1251", "чайка\nёж\n"), want: "÷àéêà | ¸æ", note: "--encoding"},
	{name: "named", file: savedAs("cp1251", "чайка"), options: ReadOptions{Encoding: "CP1251"}, want: "чайка", note: "none"},
	{name: "Japanese", file: savedAs("sjis", "ねこ"), options: ReadOptions{Encoding: "shift_jis"}, want: "ねこ"},
	{name: "a mark outranks the flag", file: "\ufeffniño", options: ReadOptions{Encoding: "latin1"}, want: "niño"},
	{name: "Cyrillic UTF-16 without a mark", file: savedAs("utf-16le", "чайка\nёж\n"), want: "чайка | ёж", note: "none"},
	{name: "one damaged line", file: "\ufeffété\nna\xffve\nforêt", want: "été | forêt", skipped: "2 has characters that mean nothing in the file's encoding"},
	{name: "words that begin as a picture does", file: "BMW\nOTTO", want: "BMW | OTTO"},
}

func TestEncodings(t *testing.T) { checkReadings(t, encodedLists) }

func TestRefusals(t *testing.T) {
	for file, want := range map[string]string{
		"":                                 "it is empty",
		"12\n34\n":                         "no line has a letter to guess",
		"# nothing\n":                      "only headings or comments",
		"Word,Clue\n":                      "only headings or comments",
		strings.Repeat("a", 201):           "line 1 is longer than 200 characters",
		"%PDF-1.4":                         "looks like a PDF file; save it in one of the formats that are read: plain text, CSV",
		"\x89PNG\r\n\x1a\n\x00\x01":        "a PNG file",
		"\xd0\xcf\x11\xe0\x00\x00\x00\x00": "not text",
		"\x7fELF\x00\x00\x00":              "not text",
		"<!DOCTYPE html><p>otter":          "a web page",
		`<?xml version="1.0"?><a/>`:        "a document",
		`{\rtf1 otter}`:                    "a document",
		"[\"otter\",\n\"vole]":             "its JSON is damaged on line 2",
		"PK\x03\x04 and no more":           "damaged",
		zipOf("word/document.xml", ""):     "a document",
		"a,b\n" + strings.Repeat(",", MaxColumns) + "c": "line 2 has more than the limit of 16384 columns",
		"a" + strings.Repeat("\n", MaxLines+1):          "more than the limit of 2000000 entries or 4000000 lines",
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
	for _, options := range []ReadOptions{{Encoding: "klingon"}, {Header: "maybe"}, {Separator: "\n"}, {WordColumn: "0"}, {ClueColumn: "-1"}, {WordColumn: "2", ClueColumn: "b"}} {
		_, err := Read("missing.txt", nil, options)
		if _, ok := errors.AsType[OptionError](err); !ok {
			t.Errorf("%+v gave %v, want an OptionError", options, err)
		}
	}
}
