package table_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/table"
)

func TestComingsAndGoingsAreToldToEverybodyElse(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", game.Values{"seats": "2"}, "Ada", "Bo")
		ada, di := conns[0], t.watch(conns[0], "Di")
		t.refuses(t.play(di, "start"), "watching")
		t.refuses(di.Again(), "watching")
		again := t.watch(ada, "Di")
		if roll(di) != "[Ada (host) Bo Di (watching)]" {
			t.Errorf("the table has %s", roll(di))
		}
		t.hears(ada, "Bo has come to the table. Di is watching. Di is watching.")
		di.Leave(true)
		again.Leave(true)
		conns[1].Leave(false)
		conns[1].Leave(true)
		bo := t.join(ada, "Bo")
		t.hears(bo, "")
		bo.Leave(true)
		t.hears(ada, "Di has stopped watching. Bo is away. Bo is back. Bo has left the table.")
	})
}

func TestNamesAreMadeSafeShortAndDistinct(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("sticks", nil, "Ada")[0]
		for wish, want := range map[string]string{
			"ADA": "ADA 2", "You": "You 2", "robin": "robin 2", " ": "Guest", "Bo (host)": "Bo host", "\x1b[31mCy": "Cy",
			strings.Repeat("d", 30): strings.Repeat("d", 19) + "…",
		} {
			c := t.watch(ada, wish)
			if got := state(ada).Onlookers; !slices.Equal(got, []string{want}) {
				t.Errorf("%q is called %q, want %q", wish, got, want)
			}
			c.Leave(true)
		}
	})
}

func TestASeatIsAwayWhileItHasNoConnection(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("uno", nil, "Ada", "Bo", "Cy")
		ada, di := conns[0], t.watch(conns[0], "Di")
		away := func(when string, want ...int) {
			t.Helper()
			for _, c := range []*table.Conn{ada, di} {
				if f := look(c).Frame; !slices.Equal(f.Away, want) || f.IsAway(1) != slices.Contains(want, 1) {
					t.Errorf("%s, seat %d is told that %v are away, want %v", when, f.Seat, f.Away, want)
				}
			}
		}
		away("at first")
		second := t.join(ada, "Bo")
		t.hears(second, "You are at this table in another window too, as the same player.")
		conns[1].Leave(false)
		away("with one of Bo's windows closed")
		second.Leave(false)
		away("with both closed", 1)
		t.must(t.visitor("Cy").GiveUp(state(ada).Code))
		away("when Cy has given up", 1, 2)
		t.join(ada, "Bo")
		away("when Bo is back", 2)
	})
}

func TestARematchSeatsNewcomersAndWaitsOnlySoLong(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", game.Values{"setter": "person"}, "Ada", "Bo")
		ada, bo, cy := conns[0], conns[1], t.join(conns[0], "Cy")
		if t.hears(cy, "This game has begun. You can watch it, and have a seat in the next."); roll(cy) != "[Ada (host) Bo Cy (you, next game)]" {
			t.Errorf("the table has %s", roll(cy))
		}
		t.refuses(t.play(cy, "secret owl"), "watching")
		t.must(t.play(ada, "secret owl"))
		t.refuses(bo.Again(), "not over yet")
		t.must(t.play(bo, "guess owl"))
		t.must(bo.Again())
		pass(table.RematchWait - time.Second)
		t.must(bo.Again())
		if s := state(bo); s.Rematch().String() != "Waiting for Ada and Cy." || time.Until(s.Deadline) != time.Second || !state(ada).Rematch().IsZero() {
			t.Errorf("Bo is told %q until %v, and Ada %q", s.Rematch(), s.Deadline, state(ada).Rematch())
		}
		pass(time.Second)
		t.refuses(ada.Play(t.Context(), 0, "e", match.Anytime), "Another game has begun")
		if s := state(bo); s.Stage != table.Playing || s.Awaited != 1 || look(cy).Frame.Seat != 2 {
			t.Errorf("the table is %+v, want Bo to set the word and Cy to have a seat", s)
		}
	})
}

func TestARematchBeginsAsSoonAsNobodyHereIsUnreadyIfThereAreEnough(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", game.Values{"setter": "person"}, "Ada", "Bo", "Cy")
		ada, bo, cy := conns[0], conns[1], conns[2]
		finish := func() {
			t.must(t.play(conns[state(ada).Awaited], "secret owl"))
			t.must(t.play(conns[state(ada).Awaited], "guess owl"))
			t.must(ada.Again())
		}
		finish()
		t.must(bo.Again())
		if t.must(cy.Again()); look(ada).Scene != 2 {
			t.Fatal("everybody is ready, and still they wait")
		}
		finish()
		t.must(bo.Again())
		if cy.Leave(false); look(ada).Scene != 3 || roll(ada) != "[Ada (you, host) Bo]" {
			t.Fatalf("when the last has gone there have been %d games, and the table has %s", look(ada).Scene, roll(ada))
		}
		finish()
		news(ada)
		bo.Leave(true)
		t.hears(ada, "Bo has left the table. This game needs 2 people. Give somebody the code "+state(ada).Code+".")
		t.refuses(ada.Again(), "needs 2 people")
	})
}

func TestATableClosesWhenItsLastGuestHasGone(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("uno", nil, "Ada")[0]
		t.visitor("Ada").GiveUpAll()
		t.refuses(t.play(ada, "draw"), "has closed")
		t.hears(ada, "This table has closed.")
		_, err := t.visitor("Bo").Join(state(ada).Code, "Bo", false)
		t.refuses(err, "no table has the code")
	})
}

func TestTheTableToResumeIsTheLatestGameOrElseTheLatestLobby(t *testing.T) {
	inHouse(t, func(t test) {
		resumes := func(want *table.Conn) {
			t.Helper()
			if s, found := t.visitor("Ada").ToResume(); found != (want != nil) || found && s.Code != state(want).Code {
				t.Errorf("Ada would resume %+v", s)
			}
		}
		t.must(t.play(t.started("hangman", game.Values{"lives": "1"}, "Ada")[0], "guess no such word"))
		resumes(nil)
		resumes(t.lobby("uno", nil, "Ada")[0])
		t.started("uno", nil, "Ada")
		latest := t.started("uno", nil, "Ada")[0]
		t.lobby("uno", nil, "Ada")
		resumes(latest)
	})
}
