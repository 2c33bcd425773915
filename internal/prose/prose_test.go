package prose

import (
	"strings"
	"testing"
)

func TestClean(t *testing.T) {
	for text, want := range map[string]string{
		"  ice \t cream\r\n":         "ice cream",
		"\x1b[31mtulip\x1b[0m":       "tulip",
		"\x1b]0;title\x07da\x07isy":  "daisy",
		"a\u009b2Jb":                 "a2Jb",
		"\u202eevil\u2066":           "evil",
		"cafe\u0301":                 "café",
		"می\u200cروم":                "می\u200cروم",
		"bad\x9bbyte":                "bad\ufffdbyte",
		"no\u00a0break\u2028\ufeffx": "no break x",
	} {
		if got := Clean(text); got != want {
			t.Errorf("Clean(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestEnglish(t *testing.T) {
	for got, want := range map[string]string{
		Quote(strings.Repeat("é", 99)):      `"` + strings.Repeat("é", 40) + `..."`,
		List([]string{"a"}, "and"):          "a",
		List([]string{"a", "b", "c"}, "or"): "a, b or c",
		Count(1, "life", "lives"):           "1 life",
		Count(0, "life", "lives"):           "0 lives",
		Capital("élan"):                     "Élan",
		Stop("Why?"):                        "Why?",
		Stop("Because"):                     "Because.",
	} {
		if got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	choices := []string{"uno", "hard", "hangman", "jump-in", "draw-to-match"}
	for typed, want := range map[string]string{
		"un": "uno", "UNO": "uno", "hrad": "hard", "hangmn": "hangman", "jumpin": "jump-in", "draw": "draw-to-match",
		"": "", "h": "", "zoo": "", "chess": "",
	} {
		if got := Nearest(typed, choices); got != want {
			t.Errorf("for %q got %q, want %q", typed, got, want)
		}
	}
}
