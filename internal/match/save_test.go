package match_test

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/store"
)

// A disk is a store, and another program's way into its database.
type disk struct {
	*store.Store
	other *sql.DB
}

// withStore gives a test's matches an owner.
func withStore(t *testing.T, run func(test, disk)) {
	t.Helper()
	inBubble(t, func(t test) {
		folder := t.TempDir()
		s, err := store.Open(t.Context(), folder)
		t.must(err)
		other, err := sql.Open("sqlite", filepath.Join(folder, store.FileName))
		t.must(err)
		other.SetMaxOpenConns(1)
		t.Cleanup(func() { t.must(errors.Join(other.Close(), s.Close())) })
		t.Owner = s.Local("")
		run(t, disk{s, other})
	})
}

func (t test) exec(d disk, statement string) {
	t.Helper()
	_, err := d.other.Exec(statement)
	t.must(err)
}

// kept lists the moves and the standing of each of a player's games.
func (t test) kept(player *store.Player) (games string) {
	t.Helper()
	history, err := player.History(t.Context(), store.NoLimit)
	t.must(err)
	for _, entry := range history {
		games += fmt.Sprintf("[%d %s]", entry.Moves, entry.Standing)
	}
	return games
}

// window opens a saved game a second time.
func (t test) window(m *match.Match) *match.Match {
	t.Helper()
	record, err := t.Owner.Load(t.Context(), m.Status().ID)
	t.must(err)
	other, err := t.open(*record)
	t.must(err)
	return other
}

func TestAGameIsSavedFromAPersonsFirstMoveAndCountsAtItsEnd(t *testing.T) {
	withStore(t, func(t test, _ disk) {
		m := t.atHome(rules{first: 2})
		if t.must(m.Step(t.Context())); t.kept(t.Owner) != "" || m.WorthKeeping() || m.Status().Saved || m.Status().ID == "" || m.Stale(t.Context()) {
			t.Errorf("with only the computer's move it is %+v, and the store has %q", m.Status(), t.kept(t.Owner))
		}
		if t.say(m, "2"); t.kept(t.Owner) != "[2 2]" || !m.WorthKeeping() || !m.Status().Saved {
			t.Errorf("after a person's move it is %+v, and the store has %q", m.Status(), t.kept(t.Owner))
		}
		t.play(m, "3", "5", "6")
		if totals, err := t.Owner.Totals(t.Context(), "count"); t.kept(t.Owner) != "[6 6]" || totals.Games != 1 || totals.Wins != 0 {
			t.Errorf("at the end the store has %q and the totals %+v (%v)", t.kept(t.Owner), totals, err)
		}
	})
}

func TestAGameOnPaperIsSavedBeforeItsFirstMove(t *testing.T) {
	withStore(t, func(t test, _ disk) {
		if t.atHome(rules{printout: func() game.Printout { return nil }}); t.kept(t.Owner) != "[0 0]" {
			t.Errorf("the store has %q", t.kept(t.Owner))
		}
	})
}

func TestAFailureToSaveThatPassesLosesNothing(t *testing.T) {
	withStore(t, func(t test, d disk) {
		m := t.atHome(rules{})
		t.say(m, "1")
		t.exec(d, `CREATE TRIGGER failing BEFORE INSERT ON moves BEGIN SELECT RAISE(FAIL, 'on purpose'); END`)
		if t.play(m, "2"); m.Status().Saved || m.Status().Moves != 3 || m.Stale(t.Context()) {
			t.Errorf("it stands at %+v", m.Status())
		}
		t.refuses(m.Status().Trouble, "on purpose")
		t.exec(d, `DROP TRIGGER failing`)
		if t.say(m, "4"); !m.Status().Saved || m.Status().Trouble != nil || t.window(m).Status().Moves != 4 {
			t.Errorf("it stands at %+v, and the store has %q", m.Status(), t.kept(t.Owner))
		}
	})
}

func TestAWaitForTheDatabaseEndsWithTheContext(t *testing.T) {
	withStore(t, func(t test, d disk) {
		m := t.atHome(rules{})
		t.say(m, "1")
		t.exec(d, `BEGIN IMMEDIATE`)
		played, stepped := m.Play(t.briefly(2*time.Millisecond), 1, "2", 1), m.Step(t.briefly(2*time.Millisecond))
		if !errors.Is(played, context.Canceled) || !errors.Is(stepped, context.Canceled) || m.Status().Saved {
			t.Errorf("got %v and %v, and then %+v", played, stepped, m.Status())
		}
	})
}

func TestAWindowThatHasFallenBehindCatchesUpInPlaceOfMoving(t *testing.T) {
	withStore(t, func(t test, _ disk) {
		for _, move := range []string{"2", "a move that is refused"} {
			m := t.atHome(rules{})
			t.say(m, "1")
			if t.play(t.window(m), "2", "4"); !m.Stale(t.Context()) {
				t.Error("it does not know that it is behind")
			}
			if err := m.Play(t.Context(), 1, move, 1); !errors.Is(err, match.ErrMovedOn) {
				t.Errorf("%q gave %v", move, err)
			}
			if s := m.Status(); s.Moves != 4 || s.Reloads != 1 || !s.Saved || m.Stale(t.Context()) {
				t.Errorf("after %q it stands at %+v", move, s)
			}
		}
	})
}

func TestAComputersMoveInAWindowThatHasFallenBehindIsDropped(t *testing.T) {
	withStore(t, func(t test, _ disk) {
		m := t.atHome(rules{})
		t.say(m, "1")
		t.say(m, "2")
		other := t.window(m)
		t.must(other.Step(t.Context()))
		t.say(other, "4")
		if t.must(m.Step(t.Context())); m.Status().Moves != 4 || !strings.Contains(notices(m), "moved on in another window") {
			t.Errorf("it stands at %+v, or has not said why", m.Status())
		}
	})
}

func TestAGameThatIsForgottenElsewhereGoesOnUnsaved(t *testing.T) {
	withStore(t, func(t test, _ disk) {
		for _, refusedFirst := range []bool{false, true} {
			m := t.atHome(rules{})
			t.say(m, "1")
			if t.must(t.Owner.Forget(t.Context(), m.Status().ID)); refusedFirst {
				t.refuses(m.Play(t.Context(), 1, "nine", 1), "No.")
			}
			t.play(m, "2", "4")
			if got, want := notices(m), "This game is not being saved any more: it has been forgotten."; got != want {
				t.Errorf("got %q, want %q", got, want)
			}
			if s := m.Status(); s.Moves != 4 || s.ID != "" || s.Saved || t.kept(t.Owner) != "" {
				t.Errorf("it stands at %+v, and the store has %q", s, t.kept(t.Owner))
			}
		}
	})
}

func TestATablesGameIsFiledOnceForEachPersonAndOnlyWhenItIsOver(t *testing.T) {
	withStore(t, func(t test, d disk) {
		ada, bo := d.Remote("Ada"), d.Remote("Bo")
		m := t.atTable(rules{}, match.Pace{}, match.Person{Member: true, Here: true, History: ada}, match.Person{Member: true, History: bo})
		if t.play(m, "1", "2", "4"); t.kept(ada)+t.kept(bo) != "" {
			t.Error("a game with secrets in it has been filed")
		}
		t.exec(d, `CREATE TRIGGER failing BEFORE INSERT ON players WHEN NEW.key LIKE '%Bo' BEGIN SELECT RAISE(FAIL, 'on purpose'); END`)
		t.play(m, "5")
		t.refuses(m.Status().Trouble, "on purpose")
		t.exec(d, `DROP TRIGGER failing`)
		t.must(m.Save(t.Context()))
		for wins, player := range []*store.Player{ada, bo} {
			if totals, err := player.Totals(t.Context(), "count-table"); t.kept(player) != "[6 6]" || totals.Games != 1 || totals.Wins != wins {
				t.Errorf("seat %d has %q and the totals %+v (%v)", wins, t.kept(player), totals, err)
			}
		}
	})
}
