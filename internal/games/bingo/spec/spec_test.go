package spec_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/msg"
	"parlour/internal/sweep"
	"parlour/internal/wordlist"
)

func kinds(input string) (home, table game.Kind) {
	specs := game.Specs{spec.New(wordlist.Packs(), strings.NewReader(input))}
	return specs.AtHome()[0], specs.AtTables()[0]
}

func prepare(kind game.Kind, values game.Values) (game.Config, error) {
	config, err := kind.Configure(values)
	if err == nil {
		_, err = config.Prepare()
	}
	return config, err
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func deal(config game.Config, draw game.Draw) json.RawMessage {
	draw.Random = rand.New(rand.NewPCG(1, uint64(len(draw.Previous))))
	return must(config.Deal(draw))
}

func printout(t *testing.T, config game.Config, setup json.RawMessage) spec.Printout {
	return must(config.Open(t.Context(), game.Start{Setup: setup, People: []string{""}})).Printout().(spec.Printout)
}

func TestEveryStepOfEveryRowIsValid(t *testing.T) {
	home, table := kinds("")
	for _, kind := range []game.Kind{home, table} {
		walked := map[string]int{} // Many paths lead to the same options.
		var walk func(values game.Values, depth int)
		walk = func(values game.Values, depth int) {
			complete := must(kind.Complete(values))
			if deepest, ok := walked[fmt.Sprint(complete)]; ok && deepest >= depth {
				return
			}
			walked[fmt.Sprint(complete)] = depth
			config, err := prepare(kind, complete)
			if err != nil {
				t.Fatalf("%s with %v: %v", kind.Name, values, err)
			}
			if depth == 0 {
				return
			}
			for _, row := range config.Options().Form(values, true) {
				for _, pick := range row.Picks {
					walk(values.With(pick.Changes), depth-1)
				}
			}
		}
		walk(nil, sweep.Size(1, 2))
		walk(game.Values{"kind": "words", "pack": "animals", "size": "5"}, 1)
	}
}

func TestMisuse(t *testing.T) {
	home, table := kinds("")
	for _, c := range []struct {
		kind   game.Kind
		values game.Values
		want   string
	}{
		{home, game.Values{"count": "1001"}, `--count takes a number from 1 to 1000, not "1001"`},
		{home, game.Values{"size": "4"}, "--words, --pack and --size go with --kind words"},
		{home, game.Values{"title": strings.Repeat("é", 81)}, "a title can have at most 80 characters"},
		{home, game.Values{"kind": "words"}, "--kind words needs --words FILE or --pack NAME"},
		{home, game.Values{"kind": "words", "pack": "sea", "words": "-"}, "choose one of --words and --pack"},
		{table, game.Values{"kind": "words"}, "--kind words needs --pack NAME"},
		{table, game.Values{"kind": "90", "pattern": "x"}, `--pattern cannot be "x". The patterns for these cards are line, two-lines and full.`},
	} {
		if _, err := prepare(c.kind, c.values); !errors.As(err, new(game.UsageError)) || err.Error() != c.want {
			t.Errorf("%v: got %v, want %s", c.values, err, c.want)
		}
	}
}

func TestAPartyKeepsItsCardsWithoutItsList(t *testing.T) {
	home, _ := kinds("ant\nbee\ncat\ndog\neel\nfox\ngnu\nhen\nibis\njay\n")
	config := must(prepare(home, game.Values{"kind": "words", "words": "-", "size": "3", "count": "2"}))
	first := deal(config, game.Draw{})
	again := deal(config, game.Draw{Previous: first})
	want := printout(t, config, first).List("k7", 1)
	if len(want.Cards) != 2 || string(first) == string(again) {
		t.Fatalf("dealt %s and then %s", first, again)
	}
	for _, saved := range []game.Values{{"kind": "words"}, {"kind": "words", "pack": "gone"}} {
		if got := printout(t, must(home.Configure(saved)), again).List("k7", 1); !reflect.DeepEqual(got, want) {
			t.Errorf("with %v the cards are %v, want %v", saved, got, want)
		}
	}
}

func TestOpenRefusesWhatDoesNotFit(t *testing.T) {
	home, table := kinds("")
	twoCards := string(deal(must(prepare(table, nil)), game.Draw{People: 2}))
	for _, kind := range []game.Kind{home, table} {
		for setup, people := range map[string]int{twoCards: 3, "{}": 0, "null": 1, "[": 1, `{"kind":"words","balls":["a"],"cards":[[]]}`: 1} {
			if _, err := must(kind.Configure(nil)).Open(t.Context(), game.Start{Setup: []byte(setup), People: make([]string, people)}); err == nil {
				t.Errorf("%s opened %s for %d", kind.Name, setup, people)
			}
		}
	}
}

func TestTheComputerCallsEveryBallAndThenEnds(t *testing.T) {
	_, table := kinds("")
	config := must(prepare(table, nil))
	opened := must(config.Open(t.Context(), game.Start{Setup: deal(config, game.Draw{People: 1}), People: []string{"Ada"}}))
	moves := 0
	for ; len(opened.State.Actors()) > 0; moves++ {
		move := must(opened.Agents[1].Move(t.Context(), game.Frame{Legal: opened.State.Legal(1)}))
		if _, _, err := opened.State.Apply(game.Move{Seat: 1, Text: move}); err != nil {
			t.Fatal(err)
		}
	}
	if moves != 36 || opened.Printout != nil {
		t.Errorf("the caller made %d moves, and has a printout: %v", moves, opened.Printout != nil)
	}
}

func TestThePrintoutFollowsItsOptionsAndItsReader(t *testing.T) {
	home, _ := kinds("")
	config := must(prepare(home, game.Values{"count": "6", "per-page": "2"}))
	cards := printout(t, config, deal(config, game.Draw{}))
	for perPage, want := range map[string]int{"": 3, "1": 6} {
		page := must(must(cards.With(game.Values{"per-page": perPage})).HTML("k7", nil))
		if got := strings.Count(string(page), `<section class="page">`); got != want {
			t.Errorf("--per-page %q gave %d pages, want %d", perPage, got, want)
		}
	}
	if _, err := cards.With(game.Values{"per-page": "13"}); !errors.As(err, new(game.UsageError)) {
		t.Errorf("13 to a page gave %v", err)
	}

	french := msg.NewLanguage("fr", func(s msg.Source) []string {
		return map[string][]string{"Card {number}": {"Carton {number}"}, "FREE": {"LIBRE"}}[s.Text]
	})
	page := string(must(cards.HTML("k7", french)))
	for _, want := range []string{`lang="fr"`, ">Carton 6<", ">LIBRE<", ">Party k7<"} {
		if !strings.Contains(page, want) {
			t.Errorf("the page lacks %s", want)
		}
	}
}

func TestATimesTableMakesSquaresOfItsAnswersAndEachGameDrawsAClue(t *testing.T) {
	var sums strings.Builder
	for n := range 12 {
		fmt.Fprintf(&sums, "%d x 2 = %d\n2 x %[1]d = %d\n", n+1, 2*n+2)
	}
	home, _ := kinds(sums.String())
	config, clues := must(prepare(home, game.Values{"kind": "words", "words": "-", "size": "3", "count": "1"})), map[string]bool{}
	for seed := range uint64(10) {
		setup := must(game.ReadSetup[bingo.Setup](must(config.Deal(game.Draw{Random: rand.New(rand.NewPCG(seed, 1))}))))
		if board := strings.Join(setup.Board(), " "); board != "2 4 6 8 10 12 14 16 18 20 22 24" {
			t.Fatalf("the board is %s", board)
		}
		clues[setup.Clues["2"]] = true
	}
	if len(clues) != 2 || !clues["1 x 2"] || !clues["2 x 1"] {
		t.Errorf("the clues for 2 are %v", clues)
	}
}
