package table_test

import (
	"fmt"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/table"
)

func TestOnlyTheHostStartsAndOnlyWithEnoughPeople(t *testing.T) {
	inHouse(t, func(t test) {
		ada := t.lobby("hangman", game.Values{"setter": "person"}, "Ada")[0]
		t.refuses(t.play(ada, "start"), "needs 2 people")
		t.refuses(t.play(ada, "e"), "The game has not begun. Waiting for 1 more person.")
		bo, cy := t.join(ada, "Bo"), t.join(ada, "Cy")
		t.refuses(t.play(bo, "start"), "Only Ada")
		t.refuses(t.play(ada, "e"), "has not begun")
		t.refuses(bo.Again(), "has not begun")

		if ada.Leave(false); roll(cy) != "[Ada (away) Bo (host) Cy (you)]" {
			t.Errorf("the table has %s", roll(cy))
		}
		t.must(t.play(bo, " START "))
		t.refuses(cy.Play(t.Context(), game.Onlooker, "start", match.Anytime), "The game has begun")
		if roll(cy) != "[Bo (host) Cy (you)]" || look(cy).Frame.Seat != 1 || len(t.visitor("Ada").Seats()) != 0 {
			t.Errorf("the game has %s, and Ada the tables %v", roll(cy), t.visitor("Ada").Seats())
		}
	})
}

func TestTheLobbyTellsEachPersonWhatToDo(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", game.Values{"seats": "3"}, "Ada", "ada")
		for i, want := range []string{
			"[Ada (you, host) ada 2 Computer (normal)] Type start when everybody is here. [start]",
			"[Ada (host) ada 2 (you) Computer (normal)] Waiting for Ada to start the game. []",
		} {
			s := look(conns[i])
			if got := fmt.Sprint(s.State.Roll(), s.State.Advice(table.TypeStart), s.Frame.Legal); got != want || s.Frame.View != nil {
				t.Errorf("got %s, want %s", got, want)
			}
		}
		t.refuses(conns[0].CheckSeat(0), "no seat")
		t.must(t.play(conns[0], "start"))
		look(conns[1])
		t.refuses(conns[1].CheckSeat(0), "Your seat is 1")
		t.must(conns[1].CheckSeat(1))
		if got := t.visitor("ada").Seats()[0].Summary().String(); got != "UNO table "+state(conns[0]).Code+", with Ada" {
			t.Errorf("the table is listed as %q", got)
		}
	})
}

func TestATableIsSummedUpInAFewNames(t *testing.T) {
	inHouse(t, func(t test) {
		for want, people := range map[string]string{"nobody else yet": "a", "b, c and d": "a b c d", "b and 3 others": "a b c d e"} {
			s := state(t.lobby("uno", nil, strings.Fields(people)...)[0])
			if got := fmt.Sprint(s.Summary(), s.Stage.Name()); got != "UNO table "+s.Code+", with "+want+" waiting" {
				t.Errorf("got %q, want it with %s", got, want)
			}
		}
	})
}

func TestAGameThatCannotBeDealtLeavesTheLobbyAsItWas(t *testing.T) {
	inHouse(t, func(t test) {
		_, err := t.open("uno", game.Values{"seats": "99"}, t.visitor("Ada"))
		t.refuses(err, "--seats takes")
		conns := t.lobby("bingo", game.Values{"kind": "words", "pack": "no such pack"}, "Ada", "Bo")
		conns[1].Leave(false)
		t.refuses(t.play(conns[0], "start"), "The game cannot be dealt: --pack takes")
		if got := roll(conns[0]); got != "[Ada (you, host) Bo (away)]" {
			t.Errorf("the table has %s", got)
		}
	})
}

func TestNobodyCanTakeANameThatTheGameUses(t *testing.T) {
	inHouse(t, func(t test) {
		if name := t.lobby("bingo", nil, "the Caller")[0].Look(false).State.People[0].Name; name != "the Caller 2" {
			t.Errorf("their name is %q", name)
		}
	})
}
