package spec_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/sweep"
)

func planFor(t *testing.T, values game.Values) (game.Config, []spec.TimedGoal) {
	home, _ := kinds("")
	config := must(prepare(home, values))
	return config, printout(t, config, deal(config, game.Draw{})).List("", 1).Plan
}

// One card has a full house after k of n balls with a chance of C(k, squares) / C(n, squares).
func TestTheEstimateForOneCardIsTheExactMedian(t *testing.T) {
	for _, c := range []struct {
		kind, pattern, skip string
		balls, squares      int
	}{{"75", "full", "", 75, 24}, {"90", "full", "", 90, 15}, {"75", "corners", "", 75, 4}, {"75", "corners", "true", 30, 4}, {"75", "x", "true", 60, 8}} {
		median := c.balls
		for chance := 1.0; chance*float64(median-c.squares)/float64(median) >= 0.5; median-- {
			chance *= float64(median-c.squares) / float64(median)
		}
		_, plan := planFor(t, game.Values{"kind": c.kind, "pattern": c.pattern, "skip": c.skip, "count": "1"})
		if got := plan[0].Calls; got < median-1 || got > median+1 {
			t.Errorf("%+v: %d calls, want %d", c, got, median)
		}
	}
}

// callsToWin plays a round by the rules, checking every card after every ball, and returns the call on which each goal was won.
func callsToWin(t *testing.T, config game.Config, skip bool, seed uint64) (calls []int) {
	setup := must(game.ReadSetup[bingo.Setup](must(config.Deal(game.Draw{Random: rand.New(rand.NewPCG(seed, 7))}))))
	state := must(bingo.New(setup, bingo.Rules{Pattern: bingo.Line, Switches: bingo.Switches{Skip: skip}}, nil))
	play := func(move string) {
		if _, _, err := state.Apply(game.Move{Text: move}); err != nil {
			t.Fatal(move, err)
		}
	}
	for _, goal := range state.View(0).Goals {
		for play("pattern " + string(goal.Pattern)); ; play("roll") {
			for number := range setup.Cards {
				play(fmt.Sprint("check ", number+1))
			}
			if v := state.View(0); len(v.Winners) > 0 {
				calls = append(calls, len(v.Called))
				break
			}
		}
	}
	return calls
}

func TestTheEstimatesAgreeWithGamesThatArePlayed(t *testing.T) {
	// Both are medians of samples, which for a line differ by about one call from seed to seed.
	const games, leeway = 201, 3
	for _, values := range []game.Values{
		{"kind": "75", "pattern": "line,corners,x", "skip": "true"},
		{"kind": "words", "pack": "sea", "size": "5", "free": "Splash", "pattern": "line,plus"},
		{"kind": "75", "pattern": "line,postage-stamp,full"},
		{"kind": "90", "pattern": "line,two-lines,full"},
	}[:sweep.Size(2, 4)] {
		config, plan := planFor(t, values.With(game.Values{"count": "12"}))
		played := make([][]int, len(plan))
		for seed := range uint64(games) {
			for i, calls := range callsToWin(t, config, values["skip"] != "", seed) {
				played[i] = append(played[i], calls)
			}
		}
		for i, goal := range plan {
			slices.Sort(played[i])
			if median := played[i][games/2]; goal.Calls < median-leeway || goal.Calls > median+leeway {
				t.Errorf("%v: %s is estimated at %d calls, and took %d", values, goal.Pattern, goal.Calls, median)
			}
		}
	}
}

func TestAShortListIsWarnedOfTruly(t *testing.T) {
	for _, c := range []struct {
		words             int
		count, free, want string
	}{
		{25, "30", "", "the same 25 words, in its own arrangement, so a full house would be shared by all"},
		{24, "2", "Hi", "the same 24 words"},
		{26, "27", "", "With only 26 words, some cards"},
		{26, "26", "", ""},
		{25, "1", "", ""},
	} {
		var list strings.Builder
		for n := range c.words {
			fmt.Fprintf(&list, "word%c\n", 'a'+n)
		}
		home, _ := kinds(list.String())
		config := must(prepare(home, game.Values{"kind": "words", "words": "-", "size": "5", "count": c.count, "free": c.free}))
		cards := printout(t, config, deal(config, game.Draw{}))
		warning := cards.Warning().String()
		if note := config.Options().Note().String(); !strings.HasPrefix(note, warning) || !strings.Contains(note, "a first win takes") {
			t.Errorf("%+v: the options' note is %q", c, note)
		}
		if !strings.Contains(warning, c.want) || (warning == "") != (c.want == "") || !strings.Contains(string(must(cards.HTML("k7", nil))), warning) {
			t.Errorf("%+v: the warning is %q, or is not on the page", c, warning)
		}
	}
}

func TestOptionsThatMakeNoCardsHaveNoNote(t *testing.T) {
	home, table := kinds("")
	for _, config := range []game.Config{
		must(prepare(home, game.Values{"count": "0"})), must(prepare(table, nil)), must(home.Configure(game.Values{"kind": "words", "words": "unread.txt"})),
	} {
		if note := config.Options().Note(); !note.IsZero() {
			t.Errorf("the note is %q", note)
		}
	}
}

func BenchmarkNote(b *testing.B) {
	home, _ := kinds("")
	for _, patterns := range []string{"line", "line,two-lines,full", "three-lines"} {
		options := must(prepare(home, game.Values{"count": "1000", "rounds": "12", "pattern": patterns})).Options()
		b.Run(patterns, func(b *testing.B) {
			for b.Loop() {
				_ = options.Note()
			}
		})
	}
}
