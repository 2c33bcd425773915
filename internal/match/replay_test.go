package match_test

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/match"
	"parlour/internal/store"
)

func TestARestoredMatchHasTheMovesAndRecapsFromEachSeatsLast(t *testing.T) {
	inBubble(t, func(t test) {
		played := t.atHome(rules{})
		t.play(played, "1", "2", "4")
		record := played.Record()
		record.Seats = slices.Clone(record.Seats)
		record.Seats[0].Name, record.Seats[1].Own, record.Seats[2].Own = "\x1b[31m"+strings.Repeat("a", 50), true, true

		m, err := t.open(record)
		t.must(err)
		want := []game.Seat{{Name: strings.Repeat("a", 40), Kind: game.Person}, {Name: "Bo", Kind: game.Person, Own: true}, {Name: "Robin", Kind: "counter"}}
		if f := m.Frame(1, 0); !slices.Equal(f.Seats, want) || f.View != played.Frame(1, 0).View || m.Status().Awaited != 1 || !slices.Equal(f.Legal, []string{"5"}) {
			t.Errorf("restored %+v", f)
		}
		recap := func(seat int) []game.Event { return m.Frame(seat, m.Recap()[seat]).Events }
		if got, want := fmt.Sprint(recap(0), recap(1), recap(game.Onlooker)), "[{0 4}] [{1 2} {2 0} {0 0}] [{0 0}]"; got != want {
			t.Errorf("got %s, want %s", got, want)
		}
		if own := m.Replay(); match.OwnSeat(want) != 1 || own.Moves != 4 {
			t.Errorf("its owner has seat %d and %d moves to look back on", match.OwnSeat(want), own.Moves)
		}
	})
}

func TestARecordThatDoesNotFitIsRefused(t *testing.T) {
	inBubble(t, func(t test) {
		for want, spoil := range map[string]func(*store.Game){
			"move 2 is by seat 3, which is not at the table": func(g *store.Game) { g.Moves = []game.Move{{Text: "1"}, {Seat: 3, Text: "2"}} },
			`move 1, "2", is refused: No.`:                   func(g *store.Game) { g.Moves = []game.Move{{Text: "2"}} },
			"the luck saved with move 1 does not fit":        func(g *store.Game) { g.Moves = []game.Move{{Text: "1", Chance: []string{"six"}}} },
			"its seats do not agree":                         func(g *store.Game) { g.Seats = g.Seats[:2] },
			`no game called "chess"`:                         func(g *store.Game) { g.Game = "chess" },
			`no option "from"`:                               func(g *store.Game) { g.Options = game.Values{"from": "1"} },
			"--to takes a number":                            func(g *store.Game) { g.Options = game.Values{"to": "7"} },
			"unexpected end":                                 func(g *store.Game) { g.Setup = nil },
		} {
			record := t.atHome(rules{}).Record()
			spoil(&record)
			_, err := t.open(record)
			t.refuses(err, want)
			if _, misuse := errors.AsType[game.UsageError](err); misuse {
				t.Errorf("%v is blamed on whoever opened the game", err)
			}
		}
	})
}

func TestAReplayGoesBothWaysAndKeepsSecretsUntilTheGameIsOver(t *testing.T) {
	inBubble(t, func(t test) {
		m := t.atHome(rules{})
		t.play(m, "1", "2", "4")
		early := m.Replay()
		t.play(m, "5")
		late := m.Replay()
		for _, step := range []struct {
			replay       *match.Replay
			moves, since int
			want         string
		}{
			{early, 4, 0, "{4} [{0 1} {1 0} {2 0} {0 4}] []"},
			{late, 4, 0, "{4} [{0 1} {1 2} {2 3} {0 4}] [{4} {4} {4}]"},
			{late, 6, 4, "{6} [{1 5} {2 6}] [{6} {6} {6}]"},
			{late, 1, 0, "{1} [{0 1}] [{1} {1} {1}]"},
		} {
			f, err := step.replay.Frame(step.moves, step.since)
			if got := fmt.Sprint(f.View, f.Events, f.AllViews); err != nil || got != step.want || !f.Replay {
				t.Errorf("got %s (%v), want %s", got, err, step.want)
			}
		}
		if f := m.Frame(0, 0); f.Moves != 6 || f.Secrets {
			t.Errorf("the match itself has become %+v", f)
		}
	})
}
