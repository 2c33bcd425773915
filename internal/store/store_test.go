package store

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func open(t *testing.T) *Store {
	t.Helper()
	s, err := Open(t.Context(), filepath.Join(t.TempDir(), "odd ?#%20 näme"))
	must(t, err)
	t.Cleanup(func() { must(t, s.Close()) })
	return s
}

func sample(id string) *Game {
	return &Game{
		ID: id, Game: "uno", Started: time.UnixMicro(1), Options: map[string]string{"players": "me,me"}, Counts: true,
		Seats: []game.Seat{{Name: "Robert'); DROP TABLE games;--", Kind: game.Person}}, Setup: []byte(`{"first":0}`),
		Moves: []game.Move{{Seat: 1, Text: "draw", Chance: []string{"r1 r2", "g3"}}, {Text: "pass"}},
	}
}

func TestTheDatabaseIsDurable(t *testing.T) {
	var mode string
	var synchronous, full int
	must(t, open(t).db.QueryRow(`SELECT * FROM pragma_journal_mode, pragma_synchronous, pragma_fullfsync`).Scan(&mode, &synchronous, &full))
	if mode != "wal" || synchronous != 2 || full != 1 {
		t.Errorf("journal_mode = %s, synchronous = %d and fullfsync = %d, want wal, 2 (FULL) and 1", mode, synchronous, full)
	}
}

func TestAGameComesBackAsItWasSavedAndOnlyToItsPlayer(t *testing.T) {
	s := open(t)
	ada, bob := s.Local("Ada"), s.Local("Bob")
	must(t, ada.Save(t.Context(), sample("aaaaaa"), Unsaved, Progress{}))
	if got, err := s.Local("ADA").Load(t.Context(), "aaaaaa"); !reflect.DeepEqual(got, sample("aaaaaa")) {
		t.Errorf("loaded %+v (%v)", got, err)
	}
	_, loadErr := bob.Load(t.Context(), "aaaaaa")
	for _, err := range []error{loadErr, bob.Forget(t.Context(), "aaaaaa"), bob.Save(t.Context(), sample("aaaaaa"), 2, Progress{})} {
		if !errors.Is(err, ErrNoGame) {
			t.Errorf("another player got %v", err)
		}
	}
	if owner, err := s.LocalOwner(t.Context(), "aaaaaa"); owner != "Ada" {
		t.Errorf("the owner is %q (%v)", owner, err)
	}
	if id, err := bob.FreeID(t.Context(), "aaaaaa"); err != nil || id == "aaaaaa" || len(id) != idLength {
		t.Errorf("the free ID is %q (%v)", id, err)
	}
}

func TestAStaleSaveIsRefused(t *testing.T) {
	p := open(t).Local("")
	must(t, p.Save(t.Context(), sample("a"), Unsaved, Progress{}))
	if err := p.Save(t.Context(), sample("a"), 1, Progress{}); !errors.Is(err, ErrMovedOn) {
		t.Errorf("got %v, want ErrMovedOn", err)
	}
}

func TestTotalsFollowFinishedAndForgottenGames(t *testing.T) {
	p := open(t).Local("")
	for i, result := range "WWLWWWU" {
		outcome := game.Outcome{Won: result == 'W', Tally: game.Tally{"points": i}}
		must(t, p.Save(t.Context(), sample(fmt.Sprint(i)), Unsaved, Progress{Updated: time.UnixMicro(int64(i)), Over: result != 'U', Outcome: outcome}))
	}
	for _, step := range []struct {
		forget string
		want   game.Totals
	}{
		{"6", game.Totals{Games: 6, Wins: 5, Streak: 3, BestStreak: 3, Tally: game.Tally{"points": 15}}},
		{"2", game.Totals{Games: 5, Wins: 5, Streak: 5, BestStreak: 5, Tally: game.Tally{"points": 13}}},
	} {
		unfinished, err := p.Unfinished(t.Context(), NoLimit)
		if must(t, err); (len(unfinished) == 1) != (step.forget == "6") {
			t.Errorf("the unfinished games are %v", unfinished)
		}
		must(t, p.Forget(t.Context(), step.forget))
		if got, err := p.Totals(t.Context(), "uno"); !reflect.DeepEqual(got, step.want) {
			t.Errorf("the totals are %+v (%v), want %+v", got, err, step.want)
		}
	}
	if got, err := p.History(t.Context(), 2); len(got) != 2 || got[0].ID != "5" || got[1].ID != "4" {
		t.Errorf("the history is %v (%v)", got, err)
	}
}

func TestPlayersKeepTheirSettingsThroughARename(t *testing.T) {
	s := open(t)
	p := s.Local("")
	must(t, p.Remember(t.Context(), map[string]string{"pace": "fast"}))
	must(t, s.Local("Bob").SitDown(t.Context(), time.Now()))
	must(t, p.Rename(t.Context(), "Ada"))
	must(t, p.SitDown(t.Context(), time.Time{})) // The clock has been put back.
	settings, _ := s.Local("ada").Settings(t.Context())
	if names, err := s.LocalNames(t.Context()); fmt.Sprint(names, settings) != "[Ada Bob] map[pace:fast]" {
		t.Errorf("got %v and %v (%v)", names, settings, err)
	}
}

func TestAFullDatabaseSaysSoAndRecovers(t *testing.T) {
	s := open(t)
	big := sample("a")
	big.Setup = []byte(strings.Repeat("x", 1<<16))
	_, err := s.db.Exec(`PRAGMA max_page_count = 1`)
	must(t, err)
	if err := s.Local("").Save(t.Context(), big, Unsaved, Progress{}); err == nil || !strings.Contains(err.Error(), "is full") {
		t.Errorf("got %v", err)
	}
	_, err = s.db.Exec(`PRAGMA max_page_count = 1000`)
	must(t, err)
	must(t, s.Local("").Save(t.Context(), big, Unsaved, Progress{}))
}

func TestAGameWithAMoveMissingIsUnreadable(t *testing.T) {
	s := open(t)
	must(t, s.Local("").Save(t.Context(), sample("a"), Unsaved, Progress{}))
	_, err := s.db.Exec(`DELETE FROM moves WHERE number = 2`)
	must(t, err)
	if _, err := s.Local("").Load(t.Context(), "a"); !errors.Is(err, ErrUnreadable) {
		t.Errorf("got %v, want ErrUnreadable", err)
	}
}

func TestTheLastGamePlayedComesFirstThoughTheClockIsSetBack(t *testing.T) {
	p, noon := open(t).Local(""), time.Date(2030, 1, 2, 12, 0, 0, 0, time.UTC)
	older, longer := sample("a"), sample("a")
	longer.Moves = append(longer.Moves, longer.Moves...)
	must(t, p.Save(t.Context(), older, Unsaved, Progress{Updated: noon}))
	must(t, p.Save(t.Context(), sample("b"), Unsaved, Progress{Updated: noon.Add(-time.Hour)}))
	if got, err := p.Unfinished(t.Context(), 1); err != nil || got[0].ID != "b" || !got[0].Updated.Equal(noon.Add(-time.Hour)) {
		t.Errorf("the last played is %v (%v), want b at the clock's time", got, err)
	}
	must(t, p.Save(t.Context(), longer, len(older.Moves), Progress{Updated: noon.Add(-2 * time.Hour)}))
	if got, err := p.History(t.Context(), 1); err != nil || got[0].ID != "a" {
		t.Errorf("the last played is %v (%v), want a", got, err)
	}
}

func TestAWaitForAnotherProcessEndsWithItsContextOrWithTheLock(t *testing.T) {
	s := open(t)
	other, err := Open(t.Context(), filepath.Dir(s.path))
	must(t, err)
	holding, err := other.db.Begin()
	must(t, err)
	ended, cancel := context.WithCancel(t.Context())
	cancel()
	if err := s.Local("").Save(ended, sample("a"), Unsaved, Progress{}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v, want the context's error", err)
	}
	time.AfterFunc(3*glance, func() { _ = holding.Rollback() })
	must(t, errors.Join(s.Local("").Save(t.Context(), sample("a"), Unsaved, Progress{}), other.Close()))
}
