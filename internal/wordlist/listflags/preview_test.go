package listflags

import (
	"maps"
	"strings"
	"testing"

	"parlour/internal/game"
)

func previewOf(t *testing.T, text string, values game.Values) *game.Preview {
	t.Helper()
	f := File{Path: "-"}
	if err := f.Reading().Set(values); err != nil {
		t.Fatal(err)
	}
	_, _ = f.Read(strings.NewReader(text)) // The preview tells of any refusal.
	return f.preview()
}

func TestNoPickLeadsToAClashOrNamesAFlag(t *testing.T) {
	const text = "English,French,German\nowl,hibou,Eule\ncat,chat,Katze\n"
	for _, from := range []game.Values{nil, {"word-column": "all"}, {"word-column": "9"}, {"clue-column": "9"}, {"clue-column": "French"}, {"word-column": "2", "clue-column": "2"}} {
		p := previewOf(t, text, from)
		if said := p.Summary.String(); strings.Contains(said, "--") || p.IsHopeless() {
			t.Errorf("%v gives %q, with %d rows", from, said, len(p.Rows))
		}
		for _, row := range p.Rows {
			for _, pick := range row.Picks {
				if after := previewOf(t, text, from.With(pick.Changes)); strings.HasSuffix(row.Label.String(), "from") && after.Refused {
					t.Errorf("from %v, %v %v gives: %v", from, row.Label, pick.Label, after.Summary)
				}
			}
		}
	}
}

func TestAnotherFileBeginsWithNoCorrections(t *testing.T) {
	f := File{Path: "a.csv"}
	got := game.Values{"sheet": "2", "header": "no"}.With(f.Options("", false).Form(nil, true)[0].Enter("b.csv")).Given()
	if !maps.Equal(got, game.Values{"words": "b.csv"}) {
		t.Errorf("got %v", got)
	}
}
