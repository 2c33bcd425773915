package table_test

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/match"
	"parlour/internal/table"
)

// race has a teacher start one of owl and eel, and returns her connection and then the pupils'.
func (t test) race(timer string, pupils ...string) (*table.Conn, []*table.Conn) {
	t.Helper()
	list := filepath.Join(t.TempDir(), "week.txt")
	t.must(os.WriteFile(list, []byte("owl\neel\n"), 0o600))
	values := game.Values{"mode": "race", "words": list, "timer": timer, "aloud": "true"}
	teacher, err := t.visitor("Teacher").Open(t.kind("hangman"), values, "Teacher", table.Opening{HostOnly: true})
	t.must(err)
	var conns []*table.Conn
	for _, name := range pupils {
		conns = append(conns, t.join(teacher, name))
	}
	t.must(t.play(teacher, "start"))
	return teacher, conns
}

func raceOf(c *table.Conn) *hangman.RaceView { return look(c).Frame.View.(hangman.View).Race }

func (t test) isAt(c *table.Conn, word int, phase hangman.Phase) {
	t.Helper()
	if r := raceOf(c); r.Word != word || r.Phase != phase {
		t.Fatalf("the race is at %+v, want word %d and %s", r, word, phase)
	}
}

func (t test) finds(pupil, teacher *table.Conn) {
	t.Helper()
	t.must(t.play(pupil, "guess "+state(teacher).Desk.Aloud))
}

func (t test) results(c *table.Conn) string {
	t.Helper()
	report, err := c.Report()
	t.must(err)
	return fmt.Sprint(report.Grids[0].Rows)
}

const between = 4 * time.Second

func TestARaceMovesOnWhenAllHaveFinishedOrTimeIsUpOrTheHostSays(t *testing.T) {
	inHouse(t, func(t test) {
		teacher, pupils := t.race("60", "Ada", "Bo")
		t.finds(pupils[1], teacher)
		t.refuses(t.play(pupils[1], "z"), "Wait for the next word")
		t.refuses(t.do(pupils[0], "next"), "Only the host")
		pass(50 * time.Second)
		t.must(t.play(pupils[0], "z"))
		t.movesAfter(teacher, 10*time.Second) // A guess does not wind the clock back.
		t.isAt(teacher, 1, hangman.Answer)
		t.movesAfter(teacher, between)
		t.isAt(teacher, 1, hangman.Leaders)
		t.must(t.do(teacher, "next"))
		t.isAt(teacher, 2, hangman.Guessing)
		for _, pupil := range pupils {
			t.finds(pupil, teacher)
		}
		pass(time.Millisecond)
		t.isAt(teacher, 2, hangman.Answer)
		pass(between)
		if got := t.results(teacher); got != "[[Ada 16 unfinished found] [Bo 32 found found]]" || state(teacher).Score(9).String() != "Wins: Bo 1." {
			t.Errorf("the results are %s, and the score %s", got, state(teacher).Score(9))
		}
		t.must(t.do(teacher, "missed"))
		if r := raceOf(pupils[0]); r.Words != 1 || !r.Guessing {
			t.Errorf("the missed words make %+v", r)
		}
	})
}

func TestARaceWaitsOnlyALittleForSomebodyWhoHasGone(t *testing.T) {
	inHouse(t, func(t test) {
		teacher, pupils := t.race("0", "Ada", "Bo")
		t.finds(pupils[0], teacher)
		pass(time.Hour)
		t.isAt(teacher, 1, hangman.Guessing)
		pupils[1].Leave(false)
		pass(time.Second)
		t.isAt(teacher, 1, hangman.Guessing)
		pass(20 * time.Second)
		t.isAt(teacher, 1, hangman.Answer)
	})
}

func TestALatecomerRacesFromThePresentWordAndARestartLosesNothing(t *testing.T) {
	inHouse(t, func(t test) {
		teacher, pupils := t.race("0", "Ada")
		t.finds(pupils[0], teacher)
		pass(2*between + time.Millisecond)
		t.must(t.play(t.join(teacher, "Cy"), "z"))

		t = t.restart()
		teacher, err := t.visitor("Teacher").Join(teacher.Code, "Teacher", false)
		t.must(err)
		cy := t.join(teacher, "Cy")
		if v := look(cy).Frame.View.(hangman.View); v.Race.Word != 2 || v.LivesLeft != 5 {
			t.Errorf("Cy comes back to %+v", v)
		}
		t.finds(cy, teacher)
		t.must(t.do(teacher, "end"))
		if got := t.results(teacher); got != "[[Ada 16 found unfinished] [Cy 15 absent found, 1 miss]]" {
			t.Errorf("the results are %s", got)
		}
	})
}

func TestOnlyTheHostHasTheWordToReadAndTheResults(t *testing.T) {
	inHouse(t, func(t test) {
		teacher, pupils := t.race("60", "Ada", "Bo")
		word, screen := state(teacher).Desk.Aloud, t.watch(teacher, "Screen")
		t.finds(pupils[0], teacher)
		for _, c := range []*table.Conn{pupils[1], screen} {
			s := c.Look(true)
			told, err := json.Marshal(s.State)
			t.must(err)
			if all := fmt.Sprint(s.Frame.Events, s.Frame.View, s.State.Desk, string(told)); strings.Contains(all, word) || strings.Contains(all, "week.txt") {
				t.Errorf("%q or its file is in %s", word, all)
			}
			_, err = c.Report()
			t.refuses(err, "Only the host")
		}
		t.must(t.do(teacher, "end"))
		for name, seats := range map[string]int{"Teacher": 3, "Ada": 2, "Bo": 2} {
			saved, err := t.Store.Remote(name).Load(t.Context(), t.history(name)[0].ID)
			t.must(err)
			m, err := match.Open(t.Context(), match.Env{Luck: t.Luck}, t.Specs, *saved)
			t.must(err)
			_, err = m.Report()
			if listed := strings.Contains(t.history(name)[0].Standing, `"results"`); len(saved.Seats) != seats || (err == nil) != (name == "Teacher") || listed != (err == nil) {
				t.Errorf("%s's copy has %v; its results give %v, and listed is %v", name, saved.Seats, err, listed)
			}
		}
	})
}
