package store

import (
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/table"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Store {
	t.Helper()
	s, err := Open(filepath.Join(t.TempDir(), "odd ?#%20 näme"))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func sample(id string) *Game {
	return &Game{
		ID: id, Game: "uno", Started: time.UnixMicro(1), Options: map[string]string{"players": "me,me"}, Counts: true,
		Seats: []table.Seat{{Name: "Robert'); DROP TABLE games;--", Kind: table.Person}}, Setup: []byte(`{"first":0}`),
		Moves: []game.Move{{Seat: 1, Text: "draw", Chance: []string{"r1 r2", "g3"}}, {Text: "pass"}},
	}
}

func TestTheDatabaseIsDurable(t *testing.T) {
	var mode string
	var synchronous int
	must(t, open(t).db.QueryRow(`SELECT journal_mode, synchronous FROM pragma_journal_mode, pragma_synchronous`).Scan(&mode, &synchronous))
	if mode != "wal" || synchronous != 2 {
		t.Errorf("journal_mode = %s and synchronous = %d, want wal and 2 (FULL)", mode, synchronous)
	}
}

func TestAGameComesBackAsItWasSavedAndOnlyToItsPlayer(t *testing.T) {
	s := open(t)
	ada, bob := s.Local("Ada"), s.Local("Bob")
	must(t, ada.Save(sample("aaaaaa"), Unsaved, Progress{}))
	if got, err := s.Local("ADA").Load("aaaaaa"); !reflect.DeepEqual(got, sample("aaaaaa")) {
		t.Errorf("loaded %+v (%v)", got, err)
	}
	_, loadErr := bob.Load("aaaaaa")
	for _, err := range []error{loadErr, bob.Forget("aaaaaa"), bob.Save(sample("aaaaaa"), 2, Progress{})} {
		if !errors.Is(err, ErrNoGame) {
			t.Errorf("another player got %v", err)
		}
	}
	if owner, err := s.LocalOwner("aaaaaa"); owner != "Ada" {
		t.Errorf("the owner is %q (%v)", owner, err)
	}
	if id, err := bob.FreeID("aaaaaa"); err != nil || id == "aaaaaa" || len(id) != idLength {
		t.Errorf("the free ID is %q (%v)", id, err)
	}
}

func TestAStaleSaveIsRefused(t *testing.T) {
	p := open(t).Local("")
	must(t, p.Save(sample("a"), Unsaved, Progress{}))
	if err := p.Save(sample("a"), 1, Progress{}); !errors.Is(err, ErrMovedOn) {
		t.Errorf("got %v, want ErrMovedOn", err)
	}
}

func TestTotalsFollowFinishedAndForgottenGames(t *testing.T) {
	p := open(t).Local("")
	for i, result := range "WWLWWWU" {
		outcome := Outcome{Won: result == 'W', Tally: Tally{"points": i}}
		must(t, p.Save(sample(fmt.Sprint(i)), Unsaved, Progress{Updated: time.UnixMicro(int64(i)), Over: result != 'U', Outcome: outcome}))
	}
	for _, step := range []struct {
		forget string
		want   Totals
	}{
		{"6", Totals{6, 5, 3, 3, Tally{"points": 15}}},
		{"2", Totals{5, 5, 5, 5, Tally{"points": 13}}},
	} {
		unfinished, err := p.Unfinished(NoLimit)
		if must(t, err); (len(unfinished) == 1) != (step.forget == "6") {
			t.Errorf("the unfinished games are %v", unfinished)
		}
		must(t, p.Forget(step.forget))
		if got, err := p.Totals("uno"); !reflect.DeepEqual(got, step.want) {
			t.Errorf("the totals are %+v (%v), want %+v", got, err, step.want)
		}
	}
	if got, err := p.History(2); len(got) != 2 || got[0].ID != "5" || got[1].ID != "4" {
		t.Errorf("the history is %v (%v)", got, err)
	}
}

func TestPlayersKeepTheirSettingsThroughARename(t *testing.T) {
	s := open(t)
	p := s.Local("")
	must(t, p.Remember(map[string]string{"pace": "fast"}))
	must(t, s.Local("Bob").SitDown(time.Now()))
	must(t, p.Rename("Ada"))
	must(t, p.SitDown(time.Time{})) // The clock has been put back.
	settings, _ := s.Local("ada").Settings()
	if names, err := s.LocalNames(); fmt.Sprint(names, settings) != "[Ada Bob] map[pace:fast]" {
		t.Errorf("got %v and %v (%v)", names, settings, err)
	}
}

func TestAFullDatabaseSaysSoAndRecovers(t *testing.T) {
	s := open(t)
	big := sample("a")
	big.Setup = []byte(strings.Repeat("x", 1<<16))
	_, err := s.db.Exec(`PRAGMA max_page_count = 1`)
	must(t, err)
	if err := s.Local("").Save(big, Unsaved, Progress{}); err == nil || !strings.Contains(err.Error(), "is full") {
		t.Errorf("got %v", err)
	}
	_, err = s.db.Exec(`PRAGMA max_page_count = 1000`)
	must(t, err)
	must(t, s.Local("").Save(big, Unsaved, Progress{}))
}

func TestAGameWithAMoveMissingIsUnreadable(t *testing.T) {
	s := open(t)
	must(t, s.Local("").Save(sample("a"), Unsaved, Progress{}))
	_, err := s.db.Exec(`DELETE FROM moves WHERE number = 2`)
	must(t, err)
	if _, err := s.Local("").Load("a"); !errors.Is(err, ErrUnreadable) {
		t.Errorf("got %v, want ErrUnreadable", err)
	}
}
