package player_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/synctest"

	"parlour/internal/cli"
	"parlour/internal/match"

	"parlour/internal/game"
	"parlour/internal/player"
	"parlour/internal/store"
	"parlour/internal/wordlist"
)

var (
	games        = cli.Games(wordlist.Packs(), nil)
	specs, looks = games.Specs, games.Looks
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// arrive gives the player their own connection, as another process would have.
func arrive(t testing.TB, folder string, config player.Config) *player.Player {
	t.Helper()
	s, err := store.Open(t.Context(), folder)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	config.Specs, config.Store = specs, s
	return player.New(t.Context(), config)
}

func series(t *testing.T, p *player.Player, name string) *player.Series {
	t.Helper()
	kind, err := specs.Find(name)
	must(t, err)
	return p.Series(kind)
}

func deal(t *testing.T, p *player.Player, name, setup string) *match.Match {
	t.Helper()
	must(t, series(t, p, name).Preset(t.Context(), []byte(setup)))
	g, err := series(t, p, name).Deal(t.Context())
	must(t, err)
	return g.Match
}

func resume(t *testing.T, p *player.Player, id string) *match.Match {
	t.Helper()
	g, err := p.Resume(t.Context(), id)
	must(t, err)
	return g.Match
}

func move(t *testing.T, m *match.Match, text string) error {
	status := m.Status()
	return m.Play(t.Context(), status.Focus, text, status.Moves)
}

func runComputers(t *testing.T, m *match.Match) {
	t.Helper()
	for m.Status().Busy {
		must(t, m.Step(t.Context()))
	}
}

func legal(m *match.Match, seat int) []string { return m.Frame(seat, match.NoEvents).Legal }

func viewOf(t *testing.T, m *match.Match) string {
	t.Helper()
	frame := m.Frame(0, match.NoEvents)
	view, err := frame.View.JSON(frame.Viewer)
	must(t, err)
	return string(view)
}

func alter(t *testing.T, folder, statement string) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
	must(t, err)
	_, err = db.Exec(statement)
	must(t, errors.Join(err, db.Close()))
}

func TestTheSecondToMoveIsToldAndNothingForks(t *testing.T) {
	folder := t.TempDir()
	begun := deal(t, arrive(t, folder, player.Config{}), "hangman", `{"word": "otter"}`)
	must(t, move(t, begun, "o"))
	first, second := resume(t, arrive(t, folder, player.Config{}), ""), resume(t, arrive(t, folder, player.Config{}), "")

	must(t, move(t, first, "t"))
	for stale, text := range map[*match.Match]string{second: "z", begun: "o"} {
		if err := move(t, stale, text); !errors.Is(err, match.ErrMovedOn) || viewOf(t, stale) != viewOf(t, first) {
			t.Fatalf("%q gave %v and the view %s", text, err, viewOf(t, stale))
		}
	}
	must(t, move(t, second, "e"))
	if got := fmt.Sprint(resume(t, arrive(t, folder, player.Config{}), "").Record().Moves); got != "[{0 o []} {0 t []} {0 e []}]" {
		t.Errorf("the saved moves are %s", got)
	}
}

func TestAResumedGameHasTheSameCardsAfterReshuffles(t *testing.T) {
	folder := t.TempDir()
	p := arrive(t, folder, player.Config{Seed: new(uint64(1))})
	m := deal(t, p, "uno", `{"top": "r5", "discard": ["g1","g2","g3","b1","b2","b3","y1","y2","y3"], "short": true, "first": 0}`)
	for range 4 {
		moves := legal(m, 0)
		must(t, move(t, m, moves[len(moves)-1]))
		runComputers(t, m)
	}
	resumed := resume(t, arrive(t, folder, player.Config{}), m.Status().ID)
	if len(m.Record().Moves[0].Chance) != 1 || viewOf(t, resumed) != viewOf(t, m) {
		t.Errorf("after %v the view is %s, want %s", m.Record().Moves, viewOf(t, resumed), viewOf(t, m))
	}
}

func TestMovesThatCouldNotBeSavedAreSavedLater(t *testing.T) {
	folder := t.TempDir()
	p := arrive(t, folder, player.Config{Seed: new(uint64(1))})
	g, err := series(t, p, "bingo").Deal(t.Context())
	must(t, err)
	m := g.Match
	must(t, move(t, m, "roll"))
	alter(t, folder, `CREATE TRIGGER fault BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'fault'); END`)
	for range 2 {
		must(t, move(t, m, "roll"))
		g.Look(0)
	}
	if notices := p.Notices(); len(notices) != 1 || m.Status().Saved {
		t.Errorf("the notices are %v, want one", notices)
	}
	alter(t, folder, `DROP TRIGGER fault`)
	must(t, move(t, m, "roll"))
	if got := resume(t, p, "").Status().Moves; got != 4 {
		t.Errorf("%d moves are saved, want 4", got)
	}
}

func TestOneUnreadableGameDoesNotHideTheOthers(t *testing.T) {
	for _, damage := range []string{`setup = '{"board'`, `game = 'chess'`, `options = '{"speed": "9"}'`, `seats = '[]'`, `moves = 7`} {
		folder := t.TempDir()
		p := arrive(t, folder, player.Config{Seed: new(uint64(1))})
		good, bad := deal(t, p, "bingo", "{}"), deal(t, p, "bingo", "{}")
		must(t, errors.Join(move(t, good, "roll"), move(t, bad, "roll")))
		alter(t, folder, `UPDATE games SET `+damage+` WHERE number = 2`)

		if _, err := p.Resume(t.Context(), bad.Status().ID); err == nil || !strings.Contains(err.Error(), "parlour forget "+bad.Status().ID) {
			t.Errorf("with %s, resuming gave %v", damage, err)
		}
		history, err := p.History.List(t.Context(), store.NoLimit)
		if got := resume(t, p, "").Status().ID; got != good.Status().ID || len(history) != 2 || len(p.Notices()) != 1 {
			t.Errorf("with %s, resumed %s from the history %v (%v)", damage, got, history, err)
		}
		must(t, p.History.Forget(t.Context(), bad.Status().ID))
	}
}

func TestNoWordRepeatsAcrossRunsUntilTheListIsUsedUp(t *testing.T) {
	folder, list := t.TempDir(), filepath.Join(t.TempDir(), "list")
	must(t, os.WriteFile(list, []byte("a\nbb\nccc\ndddd\neeeee\n"), 0o600))
	dealOne := func(config player.Config) string {
		p := arrive(t, folder, config)
		must(t, series(t, p, "hangman").UseFlags(game.Values{"words": list}))
		g, err := series(t, p, "hangman").Deal(t.Context())
		must(t, err)
		return viewOf(t, g.Match)
	}
	seeded := dealOne(player.Config{Seed: new(uint64(1))})
	for range 3 {
		seen := map[string]bool{}
		for range 5 {
			seen[dealOne(player.Config{})] = true
			if again := dealOne(player.Config{Seed: new(uint64(1))}); again != seeded {
				t.Fatalf("the seed gave %s and then %s", seeded, again)
			}
		}
		if len(seen) != 5 {
			t.Errorf("five runs dealt %v", seen)
		}
	}
}

func TestImportChecksByReplaying(t *testing.T) {
	export, err := os.ReadFile("testdata/format1/uno.json")
	must(t, err)
	p := arrive(t, t.TempDir(), player.Config{})
	for _, c := range []struct{ old, new, want string }{
		{`"version": 1`, `"version": 2, "later": true`, "newer release"},
		{`"parlour-game"`, `"other"`, "not a game from parlour export"},
		{`"move": "draw"`, `"move": "accept"`, "is refused"},
		{`{ "seat": 0,`, `{ "seat": 9,`, "not at the table"},
		{`"chance": [ "`, `"chance": [ "r1 `, "luck"},
		{`"over": true`, `"over": false`, "result that it states"},
		{`"kind": "me"`, `"kind": "normal"`, "seats do not agree"},
		{`"moves": [`, `"moves": `, "not valid JSON"},
	} {
		changed := strings.Replace(string(export), c.old, c.new, 1)
		if _, err := p.History.Import(t.Context(), "-", strings.NewReader(changed)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s, got %v, want %q", c.new, err, c.want)
		}
	}
	if history, err := p.History.List(t.Context(), store.NoLimit); len(history) > 0 {
		t.Errorf("refused imports left %v (%v)", history, err)
	}
}

func TestResumeTakesTheLastGamePlayedThoughTheClockIsSetBack(t *testing.T) {
	folder := t.TempDir()
	must(t, move(t, deal(t, arrive(t, folder, player.Config{}), "hangman", `{"word": "otter"}`), "o"))
	synctest.Test(t, func(t *testing.T) { // Its clock begins in 2000.
		last := deal(t, arrive(t, folder, player.Config{}), "hangman", `{"word": "stoat"}`)
		must(t, move(t, last, "s"))
		if got := resume(t, arrive(t, folder, player.Config{}), ""); viewOf(t, got) != viewOf(t, last) {
			t.Errorf("resumed %s, want %s", viewOf(t, got), viewOf(t, last))
		}
	})
}
