package page_test

import (
	"testing"

	"parlour/internal/front/markup"
	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/page"
)

// phones are the ways of playing on one, in an evening with all its trimmings.
var phones = map[string]game.Values{
	"daubed":  {"nicknames": "true"},
	"marked":  {"nicknames": "true", "marking": "auto"},
	"faeries": {"kind": "faery", "marking": "auto"},
	"clues":   {"kind": "words", "pack": "animals", "size": "5", "clues": "true"},
}

// callsOnAPhone gives the last of so many phones' scenes, for each call of a round.
func callsOnAPhone(t testing.TB, values game.Values, people int) (scenes []markup.Scene) {
	s := sit(t, values.With(game.Values{"rounds": "6", "title": "The Winter Fundraiser", "round-1": "Warm-up: line=A hamper"}), "Ada")
	for _, name := range crowd(people) {
		s.join(name)
	}
	for s.view(0).Balls > len(scenes) {
		s.call("roll")
		scenes = append(scenes, s.scene(people))
	}
	return scenes
}

// meter counts the bytes that are written to it.
type meter int

func (m *meter) Write(data []byte) (int, error) {
	*m += meter(len(data))
	return len(data), nil
}

func (m *meter) draw(t testing.TB, reader *markup.Reader, scene markup.Scene) {
	if err := reader.Draw(t.Context(), m, look.Draw(scene).Body); err != nil {
		t.Fatal(err)
	}
}

var look = page.Look()

func TestACallDoesNotSendAPhoneItsCardAgain(t *testing.T) {
	for _, name := range []string{"daubed", "clues"} {
		var reader markup.Reader
		for i, scene := range callsOnAPhone(t, phones[name], 2) {
			var sent meter
			if sent.draw(t, &reader, scene); i > 0 && sent > 2000 {
				t.Errorf("%s: call %d takes %d bytes", name, i+1, sent)
			}
		}
	}
}

func BenchmarkACallOnAPhone(b *testing.B) {
	for name, values := range phones {
		scenes := callsOnAPhone(b, values, bingo.MostScreens)
		b.Run(name, func(b *testing.B) {
			var reader markup.Reader
			var sent meter
			b.ReportAllocs()
			for i := 0; b.Loop(); i++ {
				sent.draw(b, &reader, scenes[i%len(scenes)])
			}
			b.ReportMetric(float64(sent)/float64(b.N), "sent-B/op")
		})
	}
}
