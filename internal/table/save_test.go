package table_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/store"
	"parlour/internal/table"
)

const (
	unsaved    = "This table is not being saved: "
	savedAgain = "This table is being saved again."
)

// otherProgram returns a way to run statements on the house's database from outside.
func (t test) otherProgram() (exec func(statement string)) {
	t.Helper()
	db, err := sql.Open("sqlite", filepath.Join(t.folder, store.FileName))
	t.must(err)
	db.SetMaxOpenConns(1)
	t.Cleanup(func() { t.must(db.Close()) })
	return func(statement string) {
		t.Helper()
		_, err := db.Exec(statement)
		t.must(err)
	}
}

// failWrites is like a full disk, until it is mended.
func (t test) failWrites() (mend func()) {
	t.Helper()
	exec, names := t.otherProgram(), []string{"tables", "games", "moves"}
	for _, name := range names {
		exec(fmt.Sprintf(`CREATE TRIGGER failing_%s BEFORE INSERT ON %[1]s BEGIN SELECT RAISE(FAIL, 'on purpose'); END`, name))
	}
	return func() {
		for _, name := range names {
			exec(`DROP TRIGGER failing_` + name)
		}
	}
}

// areTold holds that each connection's news has a sentence just once, and that nothing else that it is given says otherwise.
func (t test) areTold(sentence string, conns ...*table.Conn) {
	t.Helper()
	for i, c := range conns {
		told, s, saved := news(c), state(c), sentence == savedAgain
		if strings.Count(told, sentence) != 1 || strings.Count(told, "being saved") != 1 {
			t.Errorf("connection %d is told %q, want %q once", i, told, sentence)
		}
		if s.Saved != saved || (s.SeatKept().String() == "Your seat is kept.") != saved {
			t.Errorf("connection %d has Saved %v, and would be told %q", i, s.Saved, s.SeatKept())
		}
	}
}

func TestPlayGoesOnWhenSavingFailsAndSaysSoOnce(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		t.must(t.Store.Close())
		pass(12 * time.Second)
		t.areTold(unsaved, ada)
		pass(time.Minute)
		if t.hears(ada, ""); moves(ada) != 18 {
			t.Errorf("there have been %d calls, want 18", moves(ada))
		}
	})
}

func TestEverybodyAtAnUnsavedTableIsToldWheneverTheyCame(t *testing.T) {
	inHouse(t, func(t test) {
		t.failWrites()
		ada := t.lobby("bingo", nil, "Ada")[0]
		t.areTold(unsaved, ada)
		bo := t.join(ada, "Bo")
		t.areTold(unsaved, bo)
		t.must(t.play(ada, "start"))
		pass(time.Minute)
		bo.Leave(false)
		t.areTold(unsaved, t.join(ada, "Cy"), t.watch(ada, "Di"), t.join(ada, "Bo"))
		if told := news(ada); strings.Contains(told, "saved") || t.visitor("Ada").Seats()[0].Saved {
			t.Errorf("Ada is told %q, and has the seats %+v", told, t.visitor("Ada").Seats())
		}
	})
}

func TestALobbySavesItselfOnceItCanAndWakesThoseWhoWait(t *testing.T) {
	inHouse(t, func(t test) {
		mend := t.failWrites()
		conns := t.lobby("uno", game.Values{"seats": "2"}, "Ada", "Bo")
		pass(time.Minute)
		t.areTold(unsaved, conns...)
		mend()
		t.must(conns[0].Wait(t.Context()))
		t.areTold(savedAgain, conns...)
		if got := roll(t.restart().join(conns[0], "Bo")); got != "[Ada (away) Bo (you, host) Computer (normal)]" {
			t.Errorf("after a restart the table has %s", got)
		}
	})
}

func TestAGamePlayedUnsavedIsSavedAndFiledOnceItCanBeAndSurvivesARestart(t *testing.T) {
	inHouse(t, func(t test) {
		mend := t.failWrites()
		conns := t.started("hangman", game.Values{"setter": "person"}, "Ada", "Bo")
		t.must(t.play(conns[0], "secret owl"))
		t.must(t.play(conns[1], "guess owl"))
		if pass(time.Minute); state(conns[0]).Saved || len(t.savedTables()) != 0 {
			t.Fatal("the table has been saved, or says so")
		}
		mend()
		pass(time.Minute)
		t.areTold(savedAgain, conns...)
		if saved := t.savedTables(); len(saved) != 1 || !saved[0].Filed {
			t.Errorf("the store has %+v", saved)
		}

		before := look(conns[1]).Frame
		t = t.restart()
		bo := t.join(conns[0], "Bo")
		if t.hears(bo, ""); !reflect.DeepEqual(look(bo).Frame.View, before.View) || state(bo).Stage != table.Over || !state(bo).Saved {
			t.Errorf("after a restart Bo sees %+v", look(bo))
		}
		if ada, bo := t.history("Ada"), t.history("Bo"); len(ada) != 1 || len(bo) != 1 || !bo[0].Over || bo[0].Moves != 2 {
			t.Errorf("the histories are %+v and %+v", ada, bo)
		}
	})
}

func TestAGameIsFiledForSomebodyWhoLeftWhileItCouldNotBeSaved(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", game.Values{"setter": "person"}, "Ada", "Bo")
		mend := t.failWrites()
		t.must(t.play(conns[0], "secret owl"))
		t.must(t.play(conns[1], "guess owl"))
		conns[1].Leave(true)
		mend()
		pass(time.Minute)
		if ada, bo := t.history("Ada"), t.history("Bo"); len(ada) != 1 || len(bo) != 1 {
			t.Errorf("the histories are %+v and %+v", ada, bo)
		}
	})
}

func TestStoppingMakesALastTryAndTheGameGoesOnAfterARestart(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		mend := t.failWrites()
		pass(9 * time.Second)
		mend()
		t = t.restart()
		pass(time.Hour)
		back := t.join(ada, "Ada")
		if !state(ada).Saved || moves(back) != 2 {
			t.Errorf("the table stopped as %+v, and has come back with %d calls", state(ada), moves(back))
		}
		t.movesAfter(back, 4*time.Second)
	})
}

func TestATableWhoseSavingIsCutShortByStoppingDoesNotClaimToBeSaved(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		t.otherProgram()(`BEGIN IMMEDIATE`)
		pass(4 * time.Second)
		if t.Stop(); moves(ada) != 1 || state(ada).Saved {
			t.Errorf("after %d calls the table is %+v", moves(ada), state(ada))
		}
	})
}

func TestATableWhoseGameHasGoneFromTheStoreDoesNotClaimToBeSaved(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		t.otherProgram()(`DELETE FROM games`)
		pass(4 * time.Second)
		t.areTold(unsaved, ada, t.watch(ada, "Di"))
	})
}
