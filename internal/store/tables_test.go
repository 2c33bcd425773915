package store

import (
	"errors"
	"fmt"
	"reflect"
	"runtime"
	"strings"
	"sync"
	"testing"
)

func TestATableKeepsOneGameAndTakesItAwayWhenItCloses(t *testing.T) {
	s := open(t)
	keeper := s.Keeper("K3F9A")
	table := &Table{Code: "K3F9A", Game: "uno-table", Options: map[string]string{"seats": "4"}, Members: []Member{{Key: "k", Name: "Ada", Seat: 1}}}
	for _, id := range []string{"aaaaaa", "bbbbbb"} {
		table.Playing = id
		must(t, keeper.Save(t.Context(), sample(id), Unsaved, Progress{}))
		must(t, s.SaveTable(t.Context(), table))
	}
	tables, err := s.Tables(t.Context())
	must(t, err)
	if games, _ := keeper.History(t.Context(), NoLimit); len(tables) != 1 || !reflect.DeepEqual(&tables[0], table) || len(games) != 1 || games[0].ID != "bbbbbb" {
		t.Errorf("got the tables %+v and the games %+v", tables, games)
	}
	if _, err := s.LocalOwner(t.Context(), "bbbbbb"); !errors.Is(err, ErrNoGame) {
		t.Errorf("a table's game has a local owner (%v)", err)
	}

	must(t, s.CloseTable(t.Context(), "K3F9A"))
	var rows int
	must(t, s.db.QueryRow(`SELECT (SELECT count(*) FROM tables) + (SELECT count(*) FROM players) + (SELECT count(*) FROM moves)`).Scan(&rows))
	if rows != 0 {
		t.Errorf("%d rows are left", rows)
	}
}

func TestWritersWhoShareACommitFailOneByOne(t *testing.T) {
	s := open(t)
	const writers = 40
	errs := make([]error, writers)
	var writing sync.WaitGroup
	s.writes.committing.Lock()
	for i := range writers {
		// Every other writer believes in a game that is not there.
		writing.Go(func() {
			errs[i] = s.Remote(fmt.Sprint(i)).Save(t.Context(), sample(fmt.Sprint(i)), Unsaved+i%2, Progress{})
		})
	}
	for queued := 0; queued < writers; runtime.Gosched() {
		s.writes.mu.Lock()
		queued = len(s.writes.waiting)
		s.writes.mu.Unlock()
	}
	s.writes.committing.Unlock()
	writing.Wait()
	for i, err := range errs {
		games, _ := s.Remote(fmt.Sprint(i)).History(t.Context(), NoLimit)
		if want := []error{nil, ErrNoGame}[i%2]; !errors.Is(err, want) || len(games) != 1-i%2 {
			t.Errorf("writer %d got %v and has %d games", i, err, len(games))
		}
	}
}

func TestFailuresCanBeConcealed(t *testing.T) {
	s := open(t)
	var logged error
	concealed := errors.New("concealed")
	s.Conceal = func(err error) error {
		logged = err
		return concealed
	}
	_, err := s.db.Exec(`DROP TABLE settings`)
	must(t, err)
	if err := s.Remote("k").Remember(t.Context(), map[string]string{"a": "b"}); !errors.Is(err, concealed) || !strings.Contains(logged.Error(), s.path) {
		t.Errorf("got %v, and logged %v", err, logged)
	}
}
