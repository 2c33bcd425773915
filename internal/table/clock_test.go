package table_test

import (
	"strings"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/table"
)

var longHangman = game.Values{"timer": "30", "lives": "12", "pack": "phrases"}

func TestTheTimerShortensForSomebodyWhoKeepsMissingTurns(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("hangman", longHangman, "Ada")[0]
		for _, wait := range []time.Duration{30 * time.Second, 30 * time.Second, match.BriefTurn} {
			t.movesAfter(ada, wait)
		}
		t.must(t.play(ada, "z"))
		if left := time.Until(state(ada).Deadline); left != 30*time.Second {
			t.Errorf("after a move of her own she has %v", left)
		}
	})
}

func TestConnectingAgainGivesAFullTurnEvenIfTheOldConnectionLingers(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("hangman", longHangman, "Ada")[0]
		pass(time.Minute)
		t.movesAfter(t.join(ada, "Ada"), 30*time.Second)
	})
}

func TestSomebodyWhoseTimeIsUpIsToldInOtherWordsThanTheRest(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("hangman", longHangman, "Ada", "Bo")
		pass(30 * time.Second)
		t.hears(conns[0], "You have 10 seconds left to move. Your time is up, so the computer moves for you.")
		t.hears(conns[1], "Time is up, so the computer moves for Ada.")
	})
}

func TestTheComputerFinishesAWholeTurnAndThenTheWholeGame(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("uno", game.Values{"with": "call,jump-in,seven-zero", "computer": "hard", "seats": "3"}, "Ada", "Bo")
		conns[1].Leave(true)
		if pass(time.Hour); state(conns[0]).Stage != table.Over {
			t.Fatalf("after an hour the game has had %d moves and is not over", moves(conns[0]))
		}
		for seat, name := range []string{"Ada", "Bo"} {
			player, history := t.Store.Remote(name), t.history(name)
			saved, err := player.Load(t.Context(), history[0].ID)
			t.must(err)
			if totals, _ := player.Totals(t.Context(), "uno-table"); len(history) != 1 || !saved.Seats[seat].Own || saved.Seats[1-seat].Own || totals.Games != 1 {
				t.Errorf("%s has the history %+v, the seats %+v and the totals %+v", name, history, saved.Seats, totals)
			}
		}
	})
}

func TestAGameWaitsWhileEverybodyIsAwayAndAtLastCloses(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		di := t.watch(ada, "Di")
		pass(9 * time.Second)
		ada.Leave(true)
		if pass(table.Abandoned - time.Second); moves(di) != 2 || state(di).Stage != table.Playing {
			t.Fatalf("the table is %s after %d moves, want 2 calls", state(di).Stage, moves(di))
		}
		t.refuses(t.play(di, "claim"), "watching")
		if pass(time.Second); state(di).Stage != table.Closed || len(t.savedTables()) != 0 || len(t.visitor("Ada").Seats()) != 0 {
			t.Errorf("the table is %s, and the store has %v", state(di).Stage, t.savedTables())
		}
	})
}

func TestATableIsAbandonedOnlyFromWhenItsLastPlayerWasThere(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", nil, "Ada", "Bo")
		conns[1].Leave(false)
		pass(table.Abandoned)
		t.must(t.visitor("Ada").GiveUp(state(conns[0]).Code))
		if pass(table.Unused - time.Second); len(t.visitor("Bo").Seats()) != 1 {
			t.Error("Bo's seat has not been kept")
		}
	})
}

func TestSearchesWaitForThePoolButNotForEver(t *testing.T) {
	inHouse(t, func(t test) {
		const takenOver = "a quicker player has taken over"
		// stuck plays until the computer is to think.
		stuck := func() *table.Conn {
			c := t.started("uno", game.Values{"computer": "hard", "seats": "2"}, "Ada")[0]
			for state(c).Awaited == 0 {
				t.must(t.play(c, look(c).Frame.Legal[0]))
			}
			return c
		}
		t.Pool <- struct{}{}
		hard := stuck()
		before := moves(hard)
		if pass(match.ThinkingTime - time.Second); moves(hard) != before {
			t.Error("hard has moved with the pool full")
		}
		<-t.Pool
		if pass(time.Hour); state(hard).Stage != table.Over || strings.Contains(news(hard), takenOver) {
			t.Error("hard did not go on")
		}

		t.Pool <- struct{}{}
		hard, normal := stuck(), t.started("uno", nil, "Ada")[0]
		if pass(match.ThinkingTime); !strings.Contains(news(hard), takenOver) || strings.Contains(news(normal), takenOver) {
			t.Error("hard, and only hard, must give way when the pool stays full")
		}
		if pass(time.Hour); state(hard).Stage != table.Over || state(normal).Stage != table.Over {
			t.Errorf("with the pool full, hard's table is %s and normal's %s", state(hard).Stage, state(normal).Stage)
		}
	})
}
