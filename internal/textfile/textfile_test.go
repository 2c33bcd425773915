package textfile

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

func TestEveryWayOfSavingReadsAlike(t *testing.T) {
	encodings := map[string]encoding.Encoding{
		"UTF-8": unicode.UTF8, "UTF-8 marked": unicode.UTF8BOM, "Windows-1252": charmap.Windows1252,
		"UTF-16LE": unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM), "UTF-16LE marked": unicode.UTF16(unicode.LittleEndian, unicode.UseBOM),
		"UTF-16BE": unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), "UTF-16BE marked": unicode.UTF16(unicode.BigEndian, unicode.UseBOM),
	}
	for name, enc := range encodings {
		for _, want := range []string{"cœur\ngarçon\n", "чайка\nёж\n"} {
			for _, end := range []string{"\n", "\r\n", "\r"} {
				saved, err := enc.NewEncoder().String(strings.ReplaceAll(want, "\n", end))
				if err != nil {
					continue // The encoding lacks the script.
				}
				if got, err := ReadOr("-", strings.NewReader(saved), MiB); got != want {
					t.Errorf("%s with %q reads as %q (%v), want %q", name, end, got, err, want)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for data, want := range map[string]string{
		"":                         "empty",
		"\ufeff \r\n":              "empty",
		"cat\x00\ndog\nhens\n":     "zero bytes",
		"%PDF-1.4":                 "a PDF file",
		"\x89PNG\r\n\x00\x00\x00x": "not text",
		strings.Repeat("a", MiB+1): "limit of 1 MiB",
	} {
		if _, err := ReadOr("-", strings.NewReader(data), MiB); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
