package table_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/table"
)

func TestARestoredTableHasTheMovesAndRecapsFromEachSeatsLast(t *testing.T) {
	played, _ := newTable()
	play(t, played, "1", "2", "4")
	seats := played.Seats()
	seats[0].Name, seats[1].Own, seats[2].Own = "\x1b[31m"+strings.Repeat("a", 50), true, true

	tb, _ := newTable()
	if err := tb.Restore(seats, played.Log()); err != nil {
		t.Fatal(err)
	}
	want := []table.Seat{{Name: strings.Repeat("a", 40), Kind: table.Person}, {Kind: table.Person, Own: true}, {Kind: "counter"}}
	if !slices.Equal(tb.Seats(), want) || tb.View(0) != played.View(0) || tb.Awaited() != 1 || !slices.Equal(tb.Legal(1), []string{"5"}) {
		t.Errorf("restored %+v at %v", tb.Seats(), tb.View(0))
	}
	tb.Recap()
	if got, want := fmt.Sprint(tb.Look(0).Events, tb.Look(1).Events, tb.Look(game.Onlooker).Events), "[{0 4}] [{1 2} {2 0} {0 0}] [{0 0}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARecordThatDoesNotFitIsRefused(t *testing.T) {
	for want, moves := range map[string][]game.Move{
		"move 2 is by seat 3, which is not at the table": {{Text: "1"}, {Seat: 3, Text: "2"}},
		`move 1, "2", is refused: No.`:                   {{Text: "2"}},
		"the luck saved with move 1 does not fit":        {{Text: "1", Chance: []string{"six"}}},
	} {
		if tb, _ := newTable(); !strings.Contains(fmt.Sprint(tb.Restore(tb.Seats(), moves)), want) {
			t.Errorf("want the error %q", want)
		}
	}
	if tb, _ := newTable(); tb.Restore(tb.Seats()[:2], nil) == nil {
		t.Error("a record with other seats is accepted")
	}
}

func TestThePastKeepsSecretsUntilItIsUncovered(t *testing.T) {
	tb, _ := newTable()
	play(t, tb, "1", "2", "4")
	if got, want := fmt.Sprint(tb.Past(1)), "{[{0 0} {1 2} {2 0} {0 0}] [{2 1 {1} 2}] {4}}"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	tb.Uncover()
	if got, want := fmt.Sprint(tb.Past(1).Events), "[{0 1} {1 2} {2 3} {0 4}]"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}
