package spec

import (
	"math/rand/v2"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/faery"
)

func TestADealtGameIsToldFromStartToPrize(t *testing.T) {
	spec := New()
	config := spec.NewConfig(false)
	setup, err := config.Deal(game.Draw{
		Setup: []byte(`{"board": {"B": ["Faer","Faer","Yani"]}, "balls": ["B Faer", "B Ezen"]}`), Random: rand.New(rand.NewPCG(1, 1)),
	})
	if err != nil {
		t.Fatal(err)
	}
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: []string{"Ada"}})
	if err != nil {
		t.Fatal(err)
	}
	events := opened.State.Opening()
	for _, move := range []string{"roll", "roll", "quit"} {
		_, more, err := opened.State.Apply(game.Move{Text: move})
		if err != nil {
			t.Fatal(err)
		}
		events = append(events, more...)
	}
	frame := game.Frame{Viewer: game.Viewer{Seats: opened.Seats}, View: opened.State.View(faery.Player)}
	for i, want := range []string{
		"Welcome, Ada! A ball frees one faery whose letter and name it shows. You have 40 balls, and the more faeries you free, the grander your prize.",
		"Ball 1: B Faer. Faer flies free!",
		"Ball 2: B Ezen. No match.",
		"You freed 1 faery and win the Wishing Wand!",
	} {
		if got := spec.Text.Tell(events[i], frame).String(); got != want {
			t.Errorf("event %d is told as %q, want %q", i, got, want)
		}
	}
}

func TestOpenRefusesWhatCannotBePlayed(t *testing.T) {
	whole, err := Config{}.Deal(game.Draw{Random: rand.New(rand.NewPCG(1, 1))})
	if err != nil {
		t.Fatal(err)
	}
	for name, start := range map[string]game.Start{
		"nobody":       {Setup: whole},
		"two people":   {Setup: whole, People: []string{"Ada", "Bo"}},
		"no setup":     {People: []string{""}},
		"half a setup": {Setup: whole[:len(whole)/2], People: []string{""}},
	} {
		if _, err := (Config{}).Open(t.Context(), start); err == nil {
			t.Errorf("a game opened with %s", name)
		}
	}
}

func TestSummaries(t *testing.T) {
	for standing, want := range map[string]string{
		`{"cleared":0,"balls_left":40}`:             "with 0 freed, 40 balls left",
		`{"cleared":9,"balls_left":1}`:              "with 9 freed, 1 ball left",
		`{"cleared":0,"balls_left":40,"over":true}`: "with none freed",
		`{"cleared":11,"balls_left":0,"over":true}`: "with 11 freed: the Faery Castle",
	} {
		if got, err := New().Text.Summary([]byte(standing), false); err != nil || got.String() != want {
			t.Errorf("%s gave %q, %v; want %q", standing, got, err, want)
		}
	}
}

func TestStatistics(t *testing.T) {
	const want = `{"best":11,"mean":5,"cleared":[0,0,2,0,0,0,0,0,0,0,0,1,0,0,0,0],"prizes":[0,2,0,1]}`
	analysis := New().Analyse(game.Totals{Games: 3, Tally: game.Tally{"cleared 2": 2, "cleared 11": 1}})
	if got, err := analysis.Details(); err != nil || string(got) != want || analysis.Brief.String() != "best 11" {
		t.Errorf("got %q and %s, %v; want %s", analysis.Brief, got, err, want)
	}
}
