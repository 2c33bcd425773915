package bot

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/uno"
)

// A table plays a game in which the test makes the people's moves.
type table struct {
	*uno.State
	t      *testing.T
	bots   map[int]game.Bot[uno.MatchView, uno.Event]
	log    []game.Move
	events []uno.Event
	heard  map[int]int
}

func (tb *table) play(seat int, text string) []uno.Event {
	tb.t.Helper()
	made, events, err := tb.Apply(game.Move{Seat: seat, Text: text})
	if err != nil {
		tb.t.Fatal(err)
	}
	tb.log, tb.events = append(tb.log, made), append(tb.events, events...)
	return events
}

// step lets one computer player move, if any will, asking those out of turn first.
func (tb *table) step() []uno.Event {
	actors := tb.Actors()
	for i := range actors {
		seat := actors[(i+1)%len(actors)]
		if tb.bots[seat] == nil {
			continue
		}
		var news []uno.Event
		for ; tb.heard[seat] < len(tb.events); tb.heard[seat]++ {
			news = append(news, uno.Witness(seat, tb.events[tb.heard[seat]]))
		}
		if move := tb.bots[seat].Move(tb.View(seat), news); move != "" {
			return tb.play(seat, move)
		}
	}
	return nil
}

func (tb *table) runComputers() {
	if tb.step() != nil {
		tb.runComputers()
	}
}

// seat deals a game from a setup, with the players named.
func seat(t *testing.T, rules uno.Rules, setupJSON string, seed uint64, kinds ...string) *table {
	t.Helper()
	random := rand.New(rand.NewPCG(seed, 7))
	var setup uno.Setup
	if err := json.Unmarshal([]byte(setupJSON), &setup); err != nil {
		t.Fatal(err)
	}
	setup, err := setup.Resolve(rules, len(kinds), random)
	if err != nil {
		t.Fatal(err)
	}
	match, err := uno.New(setup, rules, len(kinds), random)
	if err != nil {
		t.Fatal(err)
	}
	tb := &table{State: match, t: t, bots: map[int]game.Bot[uno.MatchView, uno.Event]{}, events: match.Opening(), heard: map[int]int{}}
	for i, kind := range kinds {
		if level, ok := Find(kind); ok {
			tb.bots[i] = level.AtTable(seed)
		}
	}
	return tb
}

// replies counts, over many seeds, the first thing that a computer player in
// seat 0 does on a red 5, after a person in seat 1 has made any moves given.
func replies(t *testing.T, level, hands string, moves ...string) map[string]int {
	t.Helper()
	quoted := `[["` + strings.NewReplacer(" | ", `"],["`, " ", `","`).Replace(hands) + `"]]`
	setup := fmt.Sprintf(`{"hands": %s, "top": "r5", "first": %d}`, quoted, min(1, len(moves)))
	counts := map[string]int{}
	for seed := range uint64(300) {
		tb := seat(t, uno.Parlour(), setup, seed, level, game.Person)
		for _, move := range moves {
			tb.play(1, move)
		}
		e := uno.Witness(1, tb.step()[0])
		if e.Kind != uno.Played {
			e.Colour = uno.NoColour
		}
		counts[strings.TrimSpace(fmt.Sprint(e.Kind, " ", e.Card, " ", e.Colour))]++
	}
	return counts
}

func TestNormalsRulesOfThumb(t *testing.T) {
	const many = " | y1 y2 y3 y4 y6"
	for _, c := range []struct {
		name, hands, want string
		after             []string
	}{
		{name: "keeps a wild card", hands: "wild r1 b2" + many, want: "play r1"},
		{name: "chains a skip", hands: "rskip r1 r2" + many, want: "play rskip"},
		{name: "saves a skip that leads nowhere", hands: "rskip b5 b1" + many, want: "play b5"},
		{name: "heads for its long colour", hands: "r1 g5 g2 g3" + many, want: "play g5"},
		{name: "names its long colour", hands: "wild g1 b2 b3" + many, want: "play wild b"},
		{name: "stops a player who is nearly out", hands: "r+2 b5 b1 | y1", want: "play r+2"},
		{name: "exchanges rather than draws", hands: "bskip g+2 g1" + many, want: "exchange bskip"},
		{name: "gives a number, not an action", hands: "r+2 r1 | bskip b1", after: []string{"exchange bskip"}, want: "give r1"},
		{name: "challenges a big hand", hands: "g1 g2 | wild+4 b1 b2 b3 b4 b6 b7 b8", after: []string{"wild+4 b"}, want: "challenge"},
		{name: "believes a small hand", hands: "g1 g2 | wild+4 b1 b2", after: []string{"wild+4 b"}, want: "accept"},
	} {
		if got := replies(t, "normal", c.hands, c.after...); len(got) != 1 || got[c.want] == 0 {
			t.Errorf("%s: got %v, want always %q", c.name, got, c.want)
		}
	}
}

func TestNormalSometimesBluffsToStopAWin(t *testing.T) {
	if got := replies(t, "normal", "wild+4 r1 b2 b3 | y1"); got["play wild+4 b"] < 100 || got["play r1"] < 50 {
		t.Errorf("got %v, want a mix of bluffs and honest play", got)
	}
}

func TestRandomIsTheYardstick(t *testing.T) {
	got := replies(t, "random", "r1 r1 g5 wild+4 b2 | y1")
	if len(got) != 2 || got["play r1"] < 175 || got["play r1"] > 225 {
		t.Errorf("got %v, want r1 twice as often as g5, and no bluff", got)
	}
	if got := replies(t, "random", "wild b2 | y1"); len(got) != 4 {
		t.Errorf("got %v, want every colour named", got)
	}
	if got := replies(t, "random", "bskip b2 | r1"); len(got) != 1 || got["draw"] == 0 {
		t.Errorf("got %v, want a draw and no exchange", got)
	}
	if got := replies(t, "random", "b2 | wild+4 r1 r2 r3", "wild+4 r"); len(got) != 1 || got["accept"] == 0 {
		t.Errorf("got %v, want no challenge", got)
	}
}

// The person only ever draws and accepts, so the two games differ in nothing that the computer is shown.
func TestNoChoiceDependsOnAHiddenCard(t *testing.T) {
	const dealt = `{"hands": [["r1","r8","gskip","g4","y+2","b7","wild"], %s], "top": "r5", "first": 0,
		"draw": ["y1","g2","b3","r4","y5","g6","b8","r9","y9","g1","b2","y3","r2","g9","b6","y7","y4","b1","g3","r6", %s]}`
	for _, level := range Levels() {
		for seed := range uint64(3) {
			var logs [2]string
			for i, hidden := range [][2]string{{`["b9","b9","yrev","r0"]`, `"wild+4"`}, {`["wild+4","g7","rskip","y0"]`, `"b9"`}} {
				tb := seat(t, uno.Official(), fmt.Sprintf(dealt, hidden[0], hidden[1]), seed, level.Name, game.Person)
				for tb.runComputers(); len(tb.log) < 12 && !tb.View(1).Over(); tb.runComputers() {
					legal := tb.Legal(1)
					quiet := slices.IndexFunc(legal, func(move string) bool { return move == "draw" || move == "pass" || move == "accept" })
					tb.play(1, legal[quiet])
				}
				logs[i] = fmt.Sprint(tb.log)
			}
			if logs[0] != logs[1] {
				t.Errorf("%s played %s, and with other cards hidden %s", level.Name, logs[0], logs[1])
			}
		}
	}
}

func TestWhoCatchesAndWhoForgets(t *testing.T) {
	for _, level := range Levels() {
		caught, forgot := 0, 0
		for seed := range uint64(20) {
			tb := seat(t, uno.Official(), `{"hands": [["r1","b2"], ["g1","g2"], ["b7","b8"]], "top": "r5", "first": 0}`, seed, game.Person, game.Person, level.Name)
			tb.play(0, "r1")
			tb.runComputers()
			caught += len(tb.log) - 1

			tb = seat(t, uno.Official(), `{"hands": [["r1","b2"], ["g1","g2"]], "top": "r5", "first": 0}`, seed, level.Name, game.Person)
			if tb.runComputers(); slices.Contains(tb.Legal(1), "catch") {
				forgot++
			}
		}
		if (caught == 20) != (level.Name != "random") || caught%20 != 0 || (forgot > 0) != (level.Name == "easy") || forgot == 20 {
			t.Errorf("of 20, %s caught %d and forgot %d", level.Name, caught, forgot)
		}
	}
}
