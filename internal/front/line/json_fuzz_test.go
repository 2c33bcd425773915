package line_test

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"parlour/internal/cli"
	"parlour/internal/game"

	"parlour/internal/front/line"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/wordlist"
)

type frame struct {
	Moves, Seat int
	Events      []struct{ Type, Text string }
	View        map[string]json.RawMessage
	Legal       []string
	Over        bool
	Result      json.RawMessage
	Error       string
}

func FuzzPlayJSON(f *testing.F) {
	games := cli.Games(wordlist.Packs(), nil)
	specs, looks := games.Specs, games.Looks
	variants := []struct {
		game    string
		options game.Values
		seed    string
	}{
		{"hangman", game.Values{"mode": "friend"}, "secret ox\n{\"seat\": 1, \"move\": \"o\", \"at\": 1}\r\nguess ox\nagain\nhelp\nleave\nlook"},
		{"bingo", nil, "\ufeffroll\n\n{\"move\": 1}\n{\"mov\": [null]}\n{\"move\": \"quit\"} x\nquit\nquit"},
		{"uno", game.Values{"players": "me,easy,me"}, "{\"seat\": 2, \"move\": \"look\"}\ndraw\n{\"at\": -1, \"move\": \"\\u001b[2J\"}\n{\"seat\": null,\nwait\n"},
	}
	for i, variant := range variants {
		f.Add(uint8(i), variant.seed)
	}
	f.Fuzz(func(t *testing.T, which uint8, input string) {
		variant := variants[int(which)%len(variants)]
		if lower := strings.ToLower(prose.Clean(input)); strings.Contains(lower, "hint") || strings.Contains(lower, "review") {
			t.Skip("the coach's search would starve the fuzzer")
		}
		p := player.New(t.Context(), player.Config{Specs: specs, Seed: new(uint64(1)), Scripted: true})
		kind, err := specs.Find(variant.game)
		must(t, err)
		must(t, p.Series(kind).UseFlags(variant.options))
		g, err := p.Series(kind).Deal(t.Context())
		must(t, err)
		var output bytes.Buffer
		must(t, line.NewConsole(p, looks, strings.NewReader(input), &output).PlayJSON(t.Context(), g))

		var last frame
		answered := -1 // The first frame answers no line.
		for text := range strings.Lines(output.String()) {
			next := readFrame(t, text)
			if next.Error != "" && (next.Moves != last.Moves || next.Seat == last.Seat && !reflect.DeepEqual(next.View, last.View)) {
				t.Errorf("a refused line changed the game: %s", text)
			}
			last, answered = next, answered+1
		}
		left := len(last.Events) > 0 && last.Events[len(last.Events)-1].Type == "leave"
		if lines := len(slices.Collect(strings.Lines(input))); answered > lines || answered < lines && !left {
			t.Errorf("%d lines had %d answers", lines, answered)
		}
	})
}

func readFrame(t *testing.T, text string) frame {
	t.Helper()
	var f frame
	if err := json.Unmarshal([]byte(text), &f); err != nil || f.Events == nil || f.Legal == nil || f.View == nil || f.Over != (f.Result != nil) {
		t.Fatalf("%s is not a whole frame (%v)", text, err)
	}
	shown := strings.TrimSuffix(text, "\n") + f.Error
	for _, event := range f.Events {
		if shown += event.Text; event.Type == "" || event.Text == "" {
			t.Errorf("an event has no type or no text: %s", text)
		}
	}
	if !utf8.ValidString(shown) || strings.ContainsFunc(shown, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }) {
		t.Errorf("%q is not safe to print", shown)
	}
	return f
}
