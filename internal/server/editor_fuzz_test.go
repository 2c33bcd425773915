package server

import (
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode"
	"unicode/utf8"
)

func FuzzEditor(f *testing.F) {
	for _, keys := range []string{"draw\r\npass\r", "\x7fab日\x7f\bc\n", "ab\x15c\r", "a\x1b[A\x1bOP\x1b[15;2~\x07b\r", "a\x04\r\x04b\r", "a\x03"} {
		f.Add(keys)
	}
	f.Fuzz(func(t *testing.T, keys string) {
		lines, echo := typeKeys(keys, false)
		if hiddenLines, hiddenEcho := typeKeys(keys, true); hiddenLines != lines || hiddenEcho != strings.Repeat("\n", strings.Count(lines, "\n")) {
			t.Errorf("typed unseen, %q became %q and echoed %q", lines, hiddenLines, hiddenEcho)
		}
		for _, text := range []string{lines, strings.ReplaceAll(echo, "\b \b", "")} {
			if !utf8.ValidString(text) || strings.ContainsFunc(text, func(r rune) bool { return r != '\n' && unicode.IsControl(r) }) {
				t.Errorf("%q is not safe to print", text)
			}
		}
		for line := range strings.SplitSeq(lines, "\n") {
			if utf8.RuneCountInString(line) > longestTypedLine {
				t.Errorf("a line has %d characters", utf8.RuneCountInString(line))
			}
			if !isSubsequence([]rune(line), []rune(keys)) {
				t.Errorf("%q has characters that were not typed", line)
			}
		}
		if !strings.Contains(keys, "\x04") {
			typed, _, _ := strings.Cut(keys, "\x03")
			want := strings.Count(typed, "\r") + strings.Count(typed, "\n") - strings.Count(typed, "\r\n")
			if got := strings.Count(lines, "\n"); got != want {
				t.Errorf("Enter was pressed %d times before any Ctrl-C, but the lines are %q", want, lines)
			}
		}
	})
}

// typeKeys reads a byte at a time, so that every line is handed over in parts.
func typeKeys(keys string, hidden bool) (lines, echo string) {
	var shown strings.Builder
	editor := NewEditor(strings.NewReader(keys), &shown)
	editor.Hidden.Store(hidden)
	read, _ := io.ReadAll(iotest.OneByteReader(editor)) // Ctrl-C is an error, and ends the lines.
	return string(read), shown.String()
}

func isSubsequence(part, whole []rune) bool {
	for _, r := range whole {
		if len(part) > 0 && part[0] == r {
			part = part[1:]
		}
	}
	return len(part) == 0
}
