package table_test

import (
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/match"
	"parlour/internal/table"
)

func TestNoConnectionsFrameDependsOnASecret(t *testing.T) {
	inHouse(t, func(t test) {
		// frames are those of the setter, the guesser, a latecomer, an onlooker and the guesser's second window.
		frames := func(word string) (all []game.Frame) {
			conns := t.started("hangman", game.Values{"setter": "person"}, "Ada", "Bo")
			conns = append(conns, t.join(conns[0], "Cy"), t.watch(conns[0], "Di"))
			t.must(t.play(conns[0], "secret "+word))
			if conns[0].Play(t.Context(), 1, "q", match.Anytime) == nil {
				t.Error("Ada has moved from Bo's seat")
			}
			for _, c := range append(conns, t.join(conns[0], "Bo")) {
				all = append(all, c.Look(true).Frame)
			}
			return all
		}
		badger, wombat := frames("badger"), frames("wombat")
		for i := range badger {
			if !reflect.DeepEqual(badger[i], wombat[i]) || badger[i].Moves != 1 {
				t.Errorf("connection %d must see the word set and not what it is, but has\n%+v\n%+v", i, badger[i], wombat[i])
			}
		}
	})
}

func TestOnlyItsHolderSeesACardOrTheCheckOfItsClaim(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.started("bingo", nil, "Ada", "Bo")
		conns = append(conns, t.watch(conns[0], "Di"))
		pass(4 * time.Second)
		t.must(t.play(conns[1], "claim"))
		for i, want := range []string{"card 1, check false, moves [claim]", "card 2, check true, moves []", "card 0, check false, moves []"} {
			f, card := game.Narrow[bingo.View, bingo.Event](conns[i].Look(true).Frame), 0
			if f.View.Own != nil {
				card = f.View.Own.Number
			}
			got := fmt.Sprintf("card %d, check %v, moves %v", card, f.Events[len(f.Events)-1].Check != nil, f.Legal)
			if got != want || f.View.Check != nil || f.AllViews != nil {
				t.Errorf("got %s, want %s, in %+v", got, want, f)
			}
		}
	})
}

func TestAdviceIsForAConnectionsOwnSeatWhicheverIsNamed(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", game.Values{"seats": "2"}, "Ada", "Bo")
		if _, err := conns[0].Advise(t.Context(), 0, game.Hint); !errors.Is(err, match.ErrNoCoach) {
			t.Errorf("in the lobby, got %v", err)
		}
		t.must(t.play(conns[0], "start"))
		look(conns[0])
		seat := state(conns[1]).Awaited
		if advice, err := conns[seat].Advise(t.Context(), 1-seat, game.Hint); err != nil || !slices.Contains(look(conns[seat]).Frame.Legal, advice[0].Move) {
			t.Errorf("got %v (%v), want one of the seat's own moves", advice, err)
		}
		_, err := t.watch(conns[0], "Di").Advise(t.Context(), seat, game.Hint)
		t.refuses(err, "watching")
	})
}

func TestEachEventIsGivenOnceAndALatecomerOnlyTheLast(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", nil, "Ada")[0]
		pass(12 * time.Second)
		given := func(c *table.Conn, news bool) int { return len(c.Look(news).Frame.Events) }
		if got := []int{given(ada, false), given(ada, true), given(ada, true), given(t.watch(ada, "Di"), true)}; !slices.Equal(got, []int{0, 3, 0, 1}) {
			t.Errorf("the looks gave %v events", got)
		}
	})
}

func TestWaitReturnsForADealAMoveOrANoticeThatHasNotBeenGiven(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("bingo", nil, "Ada", "Bo")
		waits := func(what string, want time.Duration) {
			t.Helper()
			began := time.Now()
			if err := conns[1].Wait(t.Context()); err != nil || time.Since(began) != want {
				t.Errorf("the wait for %s took %v (%v), want %v", what, time.Since(began), err, want)
			}
		}
		time.AfterFunc(time.Second, func() { _ = conns[0].Play(t.Context(), game.Onlooker, "start", match.Anytime) })
		waits("the deal", time.Second)
		look(conns[1])
		waits("a deal that has only been peeked at", 0)
		news(conns[1])
		waits("a ball", 4*time.Second)
		news(conns[1])
		time.AfterFunc(time.Second, func() { conns[0].Leave(false) })
		waits("a notice", time.Second)
		news(conns[1])

		ctx, cancel := context.WithTimeout(t.Context(), time.Second)
		defer cancel()
		if err := conns[1].Wait(ctx); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
	})
}

func TestAConnectionThatNeverLooksHoldsNobodyUp(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.started("bingo", game.Values{"kind": "90"}, "Ada")[0]
		bo := t.watch(ada, "Bo")
		for range 200 {
			t.join(ada, "Cy").Leave(true)
		}
		if pass(time.Hour); moves(ada) != 92 || moves(bo) != 92 || len(bo.Look(true).Notices) > 60 {
			t.Errorf("Ada has seen %d moves and Bo %d, want Cy's coming, 90 calls and the end", moves(ada), moves(bo))
		}
	})
}
