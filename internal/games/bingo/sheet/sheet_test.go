package sheet_test

import (
	"io"
	"strings"
	"testing"

	"parlour/internal/games/bingo/sheet"
)

func TestMarkupStaysText(t *testing.T) {
	const markup = `"></title><script>alert(1)</script>`
	html := render(t, sheet.Document{
		Title: markup, PartyID: markup, Kind: "words", Headings: []string{markup},
		Cards: [][][]string{{{markup}}}, Calls: []sheet.Call{{Text: markup, Clue: markup}},
	})
	if strings.Contains(html, "<script") {
		t.Error("markup reached the page")
	}
	// The title is shown three times, the ID twice, and the other four once.
	if got := strings.Count(html, "&lt;script&gt;alert(1)"); got != 9 {
		t.Errorf("the text is shown %d times, want 9", got)
	}
}

func TestSquaresArePrintedAsTheirKindRequires(t *testing.T) {
	for _, c := range []struct{ kind, square, want string }{
		{"faery", "N Qige", ">Qige</p>"},
		{"words", "N Qige", ">N Qige</p>"},
		{"75", "FREE", `class="free"`},
		{"words", "FREE", ">FREE</p>"},
		{"90", "", `class="blank"`},
	} {
		d := sheet.Document{Kind: c.kind, Headings: []string{"N"}, Cards: [][][]string{{{c.square}}}}
		if !strings.Contains(render(t, d), c.want) {
			t.Errorf("%q in kind %s did not give %s", c.square, c.kind, c.want)
		}
	}
}

func TestUnprintableDocumentsAreRefused(t *testing.T) {
	one := [][][]string{{{"1"}}}
	for name, d := range map[string]sheet.Document{
		"unknown kind":   {Kind: "80", Cards: one},
		"no cards":       {Kind: "90"},
		"crowded page":   {Kind: "90", Cards: one, PerPage: sheet.MaxPerPage + 1},
		"negative page":  {Kind: "90", Cards: one, PerPage: -1},
		"ragged card":    {Kind: "90", Cards: [][][]string{{{"1"}, {"2", "3"}}}},
		"spare headings": {Kind: "75", Cards: one, Headings: []string{"B", "I"}},
	} {
		if sheet.Write(io.Discard, d) == nil {
			t.Errorf("%s: no error", name)
		}
	}
}
