package table_test

import (
	"fmt"
	"strconv"
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/table"
)

func (t test) scores(c *table.Conn, want string) {
	t.Helper()
	if got := state(c).Score(3).String(); got != want {
		t.Errorf("the score is %q, want %q", got, want)
	}
}

func TestTheScoreRunsAcrossGamesAbsencesAndRestarts(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", friends, "Ada", "Bo")
		t.scores(conns[0], "")
		t.finish(conns, false)
		t.scores(conns[1], "Wins: Ada 1, Bo 0.")
		t.must(conns[0].Again())
		t.must(conns[1].Again())
		t.finish(conns, true) // Now Bo sets the word.
		t.scores(conns[1], "Wins: Ada 2, Bo 0.")

		t = t.restart()
		bo, ada := t.join(conns[0], "Bo"), t.join(conns[0], "Ada")
		ada.Leave(false)
		t.scores(bo, "Wins: Ada 2, Bo 0.")
		t.must(bo.Do(table.Order{Verb: table.Next, Game: t.kind("bingo")}))
		t.must(t.play(bo, "start"))
		pass(time.Hour)
		t.scores(t.join(bo, "Ada"), "Wins: Ada 2, Computer 1, Bo 0.")
		t.scores(t.join(bo, "Cy"), "Wins: Ada 2, Computer 1, Cy 0, 1 more.")
		if got := state(bo).Score(1).String(); got != "Wins: Ada 2, 3 more." {
			t.Errorf("with room for one, the score is %q", got)
		}
	})
}

func card(c *table.Conn) string { return fmt.Sprint(look(c).Frame.View.(bingo.View).Own.Card) }

func TestSomebodyLateForBingoHasACardAtOnceAndHoldsNobodyUp(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", game.Values{"kind": "75"}, "Ada")[0]
		pass(41 * time.Second)
		t.must(t.play(ada, "claim"))
		adas, scene := card(ada), look(ada).Scene
		bo := t.watch(ada, "Bo")
		t.join(ada, "Bo")
		t.hears(ada, "Bo is watching. Bo has come to the table.")
		if f := look(bo).Frame; f.Seat != 2 || len(f.View.(bingo.View).Called) != 10 || card(bo) == adas || card(ada) != adas || look(ada).Scene != scene {
			t.Fatalf("Bo sees %+v", f)
		}
		t.movesAfter(ada, 3*time.Second)

		bos := card(bo)
		t = t.restart()
		if bo = t.join(ada, "Bo"); card(bo) != bos || moves(bo) != 13 {
			t.Fatalf("after a restart Bo has %s at move %d", card(bo), moves(bo))
		}
		for !look(bo).Frame.View.(bingo.View).Own.Wins() {
			pass(4 * time.Second)
		}
		t.must(t.play(bo, "claim"))
		cy := t.join(bo, "Cy")
		t.hears(cy, "This game has begun. You can watch it, and have a seat in the next.")
		pass(4 * time.Second)
		if t.scores(bo, "Wins: Bo 1, Ada 0, Cy 0."); len(t.history("Bo")) != 1 || len(t.history("Ada")) != 1 {
			t.Errorf("the histories are %v and %v", t.history("Ada"), t.history("Bo"))
		}
	})
}

func TestALateCardOfAnyKindHasNotWonAlready(t *testing.T) {
	inHouse(t, func(t test) {
		for kind, calls := range map[string]int{"faery": 20, "75": 40, "90": 50, "words": 10} {
			options := game.Values{"kind": kind}
			if kind == "words" {
				options["pack"] = "animals"
			}
			host := t.started("bingo", options, kind)[0]
			pass(time.Duration(calls) * 4 * time.Second)
			for i := range 10 {
				if own := look(t.join(host, kind+strconv.Itoa(i))).Frame.View.(bingo.View).Own; own == nil || own.Wins() {
					t.Errorf("a latecomer to %s has %+v", kind, own)
				}
			}
		}
	})
}

func TestReactionsAreFromAListAndLimited(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("uno", game.Values{"timer": "0"}, "Ada", "Bo")
		ada, bo, di := conns[0], conns[1], t.watch(conns[0], "Di")
		for _, typed := range []string{"", "you smell", "0", "9", "clap clap"} {
			t.refuses(t.do(bo, "react "+typed), "one of these: Well played!, Oh no!")
		}
		news(ada)
		for _, typed := range []string{"Well played!", "2", "👏"} {
			t.must(t.do(bo, "react "+typed))
		}
		t.refuses(t.do(t.join(ada, "Bo"), "react wow"), "too many")
		t.must(t.do(di, "react thank you"))
		t.hears(ada, "Bo: Well played! Bo: Oh no! Bo claps. Bo is back. Di: Thank you!")
		pass(3 * time.Second)
		t.must(t.do(bo, "react wow"))
		if pass(time.Second); len(state(ada).Reacted) != 1 || state(ada).Reacted[0].Number != 5 {
			t.Errorf("the reactions on show are %v", state(ada).Reacted)
		}
		t.must(t.do(ada, "reactions off"))
		t.refuses(t.do(di, "react wow"), "turned reactions off")
	})
}

func TestACrowdCannotFloodATableWithReactions(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("bingo", nil, strings.Split("ABCDEFGHIJKLM", "")...)
		for _, c := range conns[1:] {
			t.must(t.do(c, "react clap"))
		}
		t.refuses(t.do(conns[0], "react clap"), "too many")
	})
}

func TestOneAddressCannotTakeEveryTableEvenAfterARestart(t *testing.T) {
	inHouse(t, func(t test) {
		open := func(from string, n int) error {
			c, err := t.open("sticks", nil, table.Visitor{House: t.House, Key: from + strconv.Itoa(n), From: from})
			if err == nil {
				c.Leave(false)
			}
			return err
		}
		for n := range table.MostTables / 10 {
			t.must(open("greedy", n))
		}
		t.refuses(open("greedy", -1), "your address has its limit of 100 tables")
		pass(table.Unused - time.Minute)
		t = t.restart()
		t.refuses(open("greedy", -1), "your address has its limit")
		t.must(open("other", 0))
		if pass(time.Minute); len(t.savedTables()) != 1 {
			t.Errorf("%d tables are open, want only the other address's", len(t.savedTables()))
		}
		t.must(open("greedy", -1))
	})
}

func TestAnEmptyTableStaysLongerTheMoreThereIsToLose(t *testing.T) {
	inHouse(t, func(t test) {
		t.lobby("uno", nil, "Ada")[0].Leave(false)
		t.started("uno", nil, "Bo")[0].Leave(false)
		conns := t.started("hangman", friends, "Cy", "Di")
		t.finish(conns, true)
		t.must(t.do(conns[0], "next"))
		conns[0].Leave(false)
		conns[1].Leave(false)
		began := time.Now()
		for closed, after := range []time.Duration{table.Unused, table.Finished, table.Abandoned} {
			pass(after - time.Since(began) - time.Second)
			t = t.restart()
			before := len(t.savedTables())
			if pass(time.Second); before != 3-closed || len(t.savedTables()) != before-1 {
				t.Errorf("at %v, %d tables became %d", after, before, len(t.savedTables()))
			}
		}
	})
}

func TestAnOnlookersComingsAndGoingsDoNotGrowATableForEver(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("bingo", nil, "Ada", "Bo")[0]
		t.must(t.do(ada, "ban Bo"))
		for n := range 250 {
			t.watch(ada, strconv.Itoa(n)).Leave(true)
		}
		if t.turnsAway(t.visitor("Bo"), ada, "banned"); len(t.savedTables()[0].Others) != 200 {
			t.Errorf("the table remembers %d people", len(t.savedTables()[0].Others))
		}
	})
}

func TestAWrongGuessIsNoWayToChat(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", friends, "Ada", "Bo")
		t.must(t.play(conns[0], "secret otter"))
		for _, guess := range []string{"ada smells of wee", "a b c", "no", "badger"} {
			t.must(t.play(conns[1], "guess "+guess))
		}
		f := conns[0].Look(true).Frame
		if all := fmt.Sprint(f.View, f.Events); !strings.Contains(all, "[*** *** *** badger]") || strings.Contains(all, "smells") {
			t.Errorf("Ada is shown %s", all)
		}
	})
}
