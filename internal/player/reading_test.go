package player_test

import (
	"os"
	"strconv"
	"testing"

	"parlour/internal/game"
	"parlour/internal/player"
)

func TestAReadingServesEveryGameUnderAnyFlags(t *testing.T) {
	t.Chdir(t.TempDir())
	folder := t.TempDir()
	must(t, os.WriteFile("a.csv", []byte("owl,hibou\ncat,chat\n"), 0o600))
	must(t, arrive(t, folder, player.Config{}).RememberReading(t.Context(), "./a.csv", game.Values{"header": "no", "word-column": "2", "clue-column": "1"}))
	for _, c := range []struct {
		game, want string
		config     player.Config
		flags      game.Values
	}{
		{game: "hangman", want: "no,2,1"},
		{game: "party", want: "no,2,1", flags: game.Values{"kind": "words"}},
		{game: "hangman", want: "yes,2,1", flags: game.Values{"header": "yes"}},
		{game: "hangman", want: "no,1,", flags: game.Values{"word-column": "1"}},
		{game: "hangman", want: "no,2,1", flags: game.Values{"word-column": "2"}},
		{game: "hangman", want: ",,", config: player.Config{Scripted: true}},
		{game: "hangman", want: ",,", config: player.Config{Name: new("Bob")}},
	} {
		p := arrive(t, folder, c.config)
		must(t, series(t, p, c.game).UseFlags(c.flags.With(game.Values{"words": "a.csv"})))
		if v := optionsOf(t, p, c.game); v["header"]+","+v["word-column"]+","+v["clue-column"] != c.want {
			t.Errorf("%+v gives %v", c, v)
		}
	}
}

func TestAGameThatHasReadAFileTakesUpItsNewReading(t *testing.T) {
	t.Chdir(t.TempDir())
	must(t, os.WriteFile("a.csv", []byte("owl,hibou\ncat,chat\n"), 0o600))
	p := arrive(t, t.TempDir(), player.Config{})
	choose(t, p, "party", game.Values{"kind": "words", "words": "a.csv"})
	must(t, p.RememberReading(t.Context(), "a.csv", game.Values{"word-column": "2"}))
	if got := optionsOf(t, p, "party"); got["word-column"] != "2" {
		t.Errorf("the options are %v", got)
	}
}

func TestOnlyTheLatestReadingsAreKeptFromEveryWindow(t *testing.T) {
	folder := t.TempDir()
	windows := []*player.Player{arrive(t, folder, player.Config{}), arrive(t, folder, player.Config{})}
	for i := range 201 {
		must(t, windows[i%2].RememberReading(t.Context(), strconv.Itoa(i), game.Values{"header": "no"}))
	}
	p := arrive(t, folder, player.Config{})
	for file, want := range map[string]bool{"0": false, "1": true, "2": true, "200": true} {
		if _, kept := p.Reading(file); kept != want {
			t.Errorf("for file %s, kept is %v", file, kept)
		}
	}
}
