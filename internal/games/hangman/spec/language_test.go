package spec

import (
	"encoding/json"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/wordlist"
)

type nothingPlayed struct{}

func (nothingPlayed) Recall() []string      { return nil }
func (nothingPlayed) Note(string, []string) {}

func dealt(t *testing.T, kind game.Kind, values game.Values, setup []byte) json.RawMessage {
	t.Helper()
	config, draw := configure(t, kind, values), game.Draw{Setup: setup, Random: rand.New(rand.NewPCG(1, 2)), Now: time.Now(), Played: nothingPlayed{}}
	if _, err := config.Prepare(); err != nil {
		t.Fatal(err)
	}
	if kind.AtTable() {
		draw.People = 1
	}
	complete, err := config.Deal(draw)
	if err != nil {
		t.Fatal(err)
	}
	return complete
}

func TestWithNoListTheWordsAreInTheDealersLanguage(t *testing.T) {
	for _, c := range []struct {
		kind   game.Kind
		values game.Values
		want   string
	}{
		{home, game.Values{"language": "es"}, "es"},
		{home, game.Values{"language": "fr", "daily": "true"}, "fr"},
		{home, game.Values{"language": "de", "mode": "evil"}, "de"},
		{home, game.Values{"language": "de", "level": "hard", "teams": "Owls,Foxes"}, "de"},
		{home, game.Values{"language": "es", "pack": "english"}, "en"},
		{home, game.Values{"language": "es", "pack": "tiere"}, "de"},
		{home, game.Values{"language": "*"}, "en"},
		{table, game.Values{"language": "fr"}, "fr"},
		{table, game.Values{"language": "es", "mode": "race"}, "es"},
	} {
		var setup struct {
			hangman.RaceWord
			Words []hangman.RaceWord `json:"words"`
		}
		if err := json.Unmarshal(dealt(t, c.kind, c.values, nil), &setup); err != nil {
			t.Fatal(err)
		}
		if setup.Words == nil {
			setup.Words = append(setup.Words, setup.RaceWord)
		}
		for _, w := range setup.Words {
			if !slices.Contains(slices.Collect(wordlist.BuiltIn(c.want).Words), w.Word) {
				t.Errorf("%v deals %q", c.values, w.Word)
			}
		}
	}
}

func TestTheGuesserKnowsTheDealersLanguage(t *testing.T) {
	t.Parallel()
	for language, want := range map[string]bool{"": false, "de": true} {
		config := configure(t, home, game.Values{"language": language, "mode": "solve"}).(*Config)
		if got := found(config.mindOf(config.InForce(), config.list).panel(), "zwerg", "pilz", "kuh", "zug"); (got == 4) != want {
			t.Errorf("in %q it finds %d of four German words", language, got)
		}
	}
}

func TestOwnLettersAreSavedWithTheGame(t *testing.T) {
	list := filepath.Join(t.TempDir(), "list.txt")
	if err := os.WriteFile(list, []byte("cañón\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	for name, c := range map[string]struct {
		kind         game.Kind
		values       game.Values
		setup        []byte
		moves, shows string
	}{
		"a list":   {home, game.Values{"words": list, "language": "de"}, nil, "n;o", "___ón"},
		"evil":     {home, game.Values{"words": list, "mode": "evil"}, nil, "ñ", "__ñ__"},
		"a race":   {table, game.Values{"words": list, "mode": "race"}, nil, "n;o", "___ón"},
		"a setup":  {home, nil, []byte(`{"word":"Füße"}`), "u;s;ß", "__ß_"},
		"a friend": {home, game.Values{"mode": "friend", "language": "es"}, nil, "secret niño;n", "n___"},
	} {
		values := c.values.With(game.Values{"accents": "own"})
		saved := dealt(t, c.kind, values, c.setup)
		if values["mode"] != "evil" { // Only the dodger needs its list again.
			delete(values, "words")
		}
		state := open(t, c.kind, values, start(string(saved), "Ada")).State
		seat := func() int { return state.Actors()[0] }
		if c.kind.AtTable() {
			seat = func() int { return 0 } // The master may always move.
		}
		for move := range strings.SplitSeq(c.moves, ";") {
			if _, _, err := state.Apply(game.Move{Seat: seat(), Text: move}); err != nil {
				t.Fatalf("%s: %v", name, err)
			}
		}
		if got := state.View(seat()).(hangman.View).Mask(); got != c.shows {
			t.Errorf("%s shows %s", name, got)
		}
	}
}
