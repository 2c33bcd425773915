package visit_test

import (
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"parlour/internal/cli"
	"parlour/internal/front"
	"parlour/internal/store"
	"parlour/internal/table"
	"parlour/internal/visit"
	"parlour/internal/wordlist"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// arrive begins a visit with its own connection, as another process would.
func arrive(t *testing.T, folder string, config visit.Config) *visit.Visit {
	t.Helper()
	s, err := store.Open(folder)
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	config.Games, config.Store = cli.Games(wordlist.Packs()), s
	return visit.New(config)
}

func deal(t *testing.T, v *visit.Visit, game, setup string) *visit.Round {
	t.Helper()
	must(t, v.Preset(v.Game(game), []byte(setup)))
	r, err := v.Deal(v.Game(game))
	must(t, err)
	return r
}

func resume(t *testing.T, v *visit.Visit, id string) *visit.Round {
	t.Helper()
	r, err := v.Resume(id)
	must(t, err)
	return r
}

func move(r *visit.Round, text string) error {
	return r.Play(table.Request{Seat: r.Focus(), Move: text, At: r.Moves()})
}

func viewOf(t *testing.T, r *visit.Round) string {
	t.Helper()
	view, err := r.Peek(0).MarshalView()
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
	begun := deal(t, arrive(t, folder, visit.Config{}), "hangman", `{"word": "otter"}`)
	must(t, move(begun, "o"))
	first, second := resume(t, arrive(t, folder, visit.Config{}), ""), resume(t, arrive(t, folder, visit.Config{}), "")

	must(t, move(first, "t"))
	for stale, text := range map[*visit.Round]string{second: "z", begun: "o"} {
		if err := move(stale, text); !errors.Is(err, visit.ErrMovedOn) || viewOf(t, stale) != viewOf(t, first) {
			t.Fatalf("%q gave %v and the view %s", text, err, viewOf(t, stale))
		}
	}
	must(t, move(second, "e"))
	if got := fmt.Sprint(resume(t, arrive(t, folder, visit.Config{}), "").Log()); got != "[{0 o []} {0 t []} {0 e []}]" {
		t.Errorf("the saved moves are %s", got)
	}
}

func TestAResumedGameHasTheSameCardsAfterReshuffles(t *testing.T) {
	folder := t.TempDir()
	v := arrive(t, folder, visit.Config{Seed: new(uint64(1))})
	r := deal(t, v, "uno", `{"top": "r5", "discard": ["g1","g2","g3","b1","b2","b3","y1","y2","y3"], "short": true, "first": 0}`)
	for range 4 {
		legal := r.Legal(0)
		must(t, move(r, legal[len(legal)-1]))
		must(t, r.RunComputers())
	}
	resumed := resume(t, arrive(t, folder, visit.Config{}), r.ID())
	if len(r.Log()[0].Chance) != 1 || viewOf(t, resumed) != viewOf(t, r) {
		t.Errorf("after %v the view is %s, want %s", r.Log(), viewOf(t, resumed), viewOf(t, r))
	}
}

func TestMovesThatCouldNotBeSavedAreSavedLater(t *testing.T) {
	folder := t.TempDir()
	v := arrive(t, folder, visit.Config{})
	r := deal(t, v, "bingo", "{}")
	must(t, move(r, "roll"))
	alter(t, folder, `CREATE TRIGGER fault BEFORE INSERT ON moves BEGIN SELECT raise(FAIL, 'fault'); END`)
	must(t, errors.Join(move(r, "roll"), move(r, "roll")))
	if notices := v.Notices(); len(notices) != 1 || r.Saved() {
		t.Errorf("the notices are %v, want one", notices)
	}
	alter(t, folder, `DROP TRIGGER fault`)
	must(t, move(r, "roll"))
	if got := resume(t, v, "").Moves(); got != 4 {
		t.Errorf("%d moves are saved, want 4", got)
	}
}

func TestOneUnreadableGameDoesNotHideTheOthers(t *testing.T) {
	for _, damage := range []string{`setup = '{"board'`, `game = 'chess'`, `options = '{"speed": "9"}'`, `seats = '[]'`, `moves = 7`} {
		folder := t.TempDir()
		v := arrive(t, folder, visit.Config{})
		good, bad := deal(t, v, "bingo", "{}"), deal(t, v, "bingo", "{}")
		must(t, errors.Join(move(good, "roll"), move(bad, "roll")))
		alter(t, folder, `UPDATE games SET `+damage+` WHERE number = 2`)

		if _, err := v.Resume(bad.ID()); err == nil || !strings.Contains(err.Error(), "parlour forget "+bad.ID()) {
			t.Errorf("with %s, resuming gave %v", damage, err)
		}
		history, err := v.History(store.NoLimit)
		if got := resume(t, v, "").ID(); got != good.ID() || len(history) != 2 || len(v.Notices()) != 1 {
			t.Errorf("with %s, resumed %s from the history %v (%v)", damage, got, history, err)
		}
		must(t, v.Forget(bad.ID()))
	}
}

func TestWhatIsRemembered(t *testing.T) {
	folder := t.TempDir()
	v := arrive(t, folder, visit.Config{Name: new("Ada"), Overrides: map[string]string{"theme": "light"}})
	v.SitDown()
	v.Set(visit.Pace, "fast")
	must(t, v.Choose(v.Game("hangman"), v.Game("hangman").Defaults().With("lives", "9")))
	must(t, v.UseFlags(v.Game("uno"), front.Options{"players": "me,me"}))

	for want, config := range map[string]visit.Config{
		"Ada fast auto 9 me,normal":   {},
		"Ada slow auto 6 me,normal":   {Scripted: true, Overrides: map[string]string{"pace": "slow"}},
		"Bob normal auto 6 me,normal": {Name: new("Bob")},
	} {
		v := arrive(t, folder, config)
		got := []string{v.Name(), v.Get(visit.Pace), v.Get(visit.Theme), v.Options(v.Game("hangman"))["lives"], v.Options(v.Game("uno"))["players"]}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestNoWordRepeatsAcrossRunsUntilTheListIsUsedUp(t *testing.T) {
	folder, list := t.TempDir(), filepath.Join(t.TempDir(), "list")
	must(t, os.WriteFile(list, []byte("a\nbb\nccc\ndddd\neeeee\n"), 0o600))
	dealOne := func(config visit.Config) string {
		v := arrive(t, folder, config)
		must(t, v.UseFlags(v.Game("hangman"), front.Options{"words": list}))
		r, err := v.Deal(v.Game("hangman"))
		must(t, err)
		return viewOf(t, r)
	}
	seeded := dealOne(visit.Config{Seed: new(uint64(1))})
	for range 3 {
		seen := map[string]bool{}
		for range 5 {
			seen[dealOne(visit.Config{})] = true
			if again := dealOne(visit.Config{Seed: new(uint64(1))}); again != seeded {
				t.Fatalf("the seed gave %s and then %s", seeded, again)
			}
		}
		if len(seen) != 5 {
			t.Errorf("five runs dealt %v", seen)
		}
	}
}

func TestFlagsDisplaceRememberedOptionsThatTheyContradict(t *testing.T) {
	folder := t.TempDir()
	v := arrive(t, folder, visit.Config{})
	must(t, v.Choose(v.Game("hangman"), v.Game("hangman").Defaults().With("level", "hard").With("picture", "flower")))
	v = arrive(t, folder, visit.Config{})
	must(t, v.UseFlags(v.Game("hangman"), front.Options{"mode": "friend"}))
	if got := v.Options(v.Game("hangman")); got["level"] != "" || got["picture"] != "flower" || len(v.Notices()) > 0 {
		t.Errorf("the options are %v", got)
	}
}

func TestImportChecksByReplaying(t *testing.T) {
	export, err := os.ReadFile("testdata/format1/uno.json")
	must(t, err)
	v := arrive(t, t.TempDir(), visit.Config{})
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
		if _, err := v.Import("-", strings.NewReader(changed)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("with %s, got %v, want %q", c.new, err, c.want)
		}
	}
	if history, err := v.History(store.NoLimit); len(history) > 0 {
		t.Errorf("refused imports left %v (%v)", history, err)
	}
}
