package table_test

import (
	"context"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/game/gametest/sticks"
	"parlour/internal/table"
)

func TestSeatsAndOnlookersAreLimited(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", nil, strings.Fields("a b c d e f g h i j k")...)
		code, a := state(conns[0]).Code, t.visitor("a")
		if s := state(conns[10]); len(s.People) != 10 || !slices.Equal(s.Onlookers, []string{"k"}) {
			t.Errorf("the eleventh sees %+v", s)
		}
		t.hears(conns[10], "Every seat is taken, so you are watching.")
		for i := range table.MostOnlookers - 1 {
			t.watch(conns[0], fmt.Sprint(i))
		}
		_, err := t.visitor("z").Join(code, "z", true)
		t.refuses(err, "limit of 100 people watching")

		for range table.TablesAPlayer - 1 {
			t.lobby("bingo", nil, "a")
		}
		_, err = t.open("bingo", nil, a)
		t.refuses(err, "seats at 5 tables")
		other := state(t.lobby("bingo", nil, "b")[0]).Code
		_, err = a.Join(other, "a", false)
		t.refuses(err, "such as "+code)
		t.refuses(a.GiveUp(other), "no seat")
		t.must(a.GiveUp(code))
		_, err = a.Join(other, "a", false)
		t.must(err)
	})
}

func TestTablesAreLimited(t *testing.T) {
	inHouse(t, func(t test) {
		var opening sync.WaitGroup
		var refused atomic.Int32
		for i := range table.MostTables + 1 {
			opening.Go(func() {
				if _, err := t.open("uno", nil, t.visitor(fmt.Sprint(i))); err != nil {
					t.refuses(err, "limit of 1000 tables")
					refused.Add(1)
				}
			})
		}
		if opening.Wait(); refused.Load() != 1 {
			t.Errorf("%d were refused, want 1", refused.Load())
		}
	})
}

func TestWrongCodesAreLimitedButNeverKeepAPlayerFromTheirSeat(t *testing.T) {
	inHouse(t, func(t test) {
		own, other, ada := state(t.lobby("uno", nil, "Ada")[0]).Code, state(t.lobby("uno", nil, "Bo")[0]).Code, t.visitor("Ada")
		join := func(code string) error {
			_, err := ada.Join(code, "Ada", false)
			return err
		}
		t.refuses(join("11111"), "no table has the code")
		t.refuses(join(""), "no table has the code")
		t.refuses(join(other), "too many wrong codes")
		t.must(join(" " + strings.ToLower(own)))
		pass(time.Minute)
		t.must(join(other))
	})
}

// faulty is a game with a fault in whatever it opens.
type faulty struct {
	game.Config
	spoil func(*game.Opened)
}

func (f faulty) Open(ctx context.Context, start game.Start) (game.Opened, error) {
	opened, err := f.Config.Open(ctx, start)
	f.spoil(&opened)
	return opened, err
}

type agent func() string

func (a agent) Move(context.Context, game.Frame) (string, error) { return a(), nil }

// brittle is a state that breaks for good at its first move.
type brittle struct {
	game.State[game.View, game.Event]
}

func (b *brittle) Apply(game.Move) (game.Move, []game.Event, error) {
	b.State = nil
	panic("on purpose")
}

func TestAFaultClosesOnlyItsOwnTable(t *testing.T) {
	everybody := func(a agent) func(*game.Opened) {
		return func(o *game.Opened) { o.Agents[1], o.StandIn = a, func(int) game.Agent { return a } }
	}
	for name, spoil := range map[string]func(*game.Opened){
		"in opening":      func(*game.Opened) { panic("on purpose") },
		"in the rules":    func(o *game.Opened) { o.State = &brittle{o.State} },
		"in thinking":     everybody(func() string { panic("on purpose") }),
		"in what is done": everybody(func() string { return "nine" }),
	} {
		t.Run(name, func(t *testing.T) {
			inHouse(t, func(t test) {
				spec := t.kind("sticks").Spec
				spec.NewConfig = func(bool) game.Config { return faulty{sticks.Spec().NewConfig(true), spoil} }
				sound, broken := t.started("bingo", nil, "Ada")[0], t.lobby("sticks", game.Values{"timer": "1"}, "Ada")[0]
				if err := t.play(broken, "start"); name == "in opening" {
					t.refuses(err, "closed")
				}
				if pass(4 * time.Second); state(broken).Stage != table.Closed || moves(sound) != 1 || len(t.savedTables()) != 2 {
					t.Errorf("the broken table is %q, the other has had %d moves, and %d are saved", state(broken).Stage, moves(sound), len(t.savedTables()))
				}
				if told := news(broken); strings.Count(told, "This table has closed.") != 1 {
					t.Errorf("the news is %q", told)
				}
			})
		})
	}
}

// atWork counts the goroutines that are in a table's code.
func atWork() int {
	stacks := make([]byte, 1<<22)
	all := strings.Split(string(stacks[:runtime.Stack(stacks, true)]), "\n\n")
	return len(slices.DeleteFunc(all, func(stack string) bool { return !strings.Contains(stack, "internal/table.") }))
}

func TestAStoppedHouseLeavesNoGoroutineAndChangesNothingMore(t *testing.T) {
	aloneInHouse(t, func(t test) {
		t.Pool <- struct{}{}
		t.started("uno", game.Values{"computer": "hard", "timer": "1"}, "Ada")
		t.started("hangman", nil, "Ada")
		t.lobby("uno", nil, "Ada")[0].Leave(false)
		ada := t.started("bingo", nil, "Ada")[0]
		if pass(10 * time.Second); atWork() != 3 {
			t.Errorf("%d goroutines are at work, want one for each game", atWork())
		}
		began := time.Now()
		t.Stop()
		if synctest.Wait(); atWork() != 0 || time.Since(began) != 0 {
			t.Errorf("stopping took %v, and left %d goroutines", time.Since(began), atWork())
		}
		_, err := t.open("uno", nil, t.visitor("Bo"))
		t.refuses(err, "closed")
		t.refuses(t.play(ada, "claim"), "closed")
		ada.Leave(true)
		t.visitor("Ada").GiveUpAll()
		if pass(2 * table.Abandoned); moves(ada) != 2 || len(t.savedTables()) != 4 {
			t.Errorf("bingo has had %d moves, and the store has %v", moves(ada), t.savedTables())
		}
	})
}
