package bot

import (
	"fmt"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/uno"
)

// Under any rules, what is remembered must be true, and every guess a deck dealt as the table shows.
func TestGuessesFitTheTable(t *testing.T) {
	var dice uno.Dice
	for game := range 150 {
		var match uno.Match
		var mind memory
		var g guesser
		rules, seats := uno.Rules{}, 0
		for seats == 0 || rules.Check(seats) != nil {
			rules = uno.Rules{Official: game%2 == 0, On: uno.Switch(dice.IntN(1 << len(uno.Switches()))), Target: int16(game % 3 * 50)}
			seats = 2 + dice.IntN(9)
		}
		match.Start(rules, seats, 0, &dice, func(e uno.Event) { mind.observe(uno.Witness(0, e)) })
		for moves := 0; !match.Over() && !match.Out.Has(0) && moves < 150; moves++ {
			view := *match.Lend(0)
			g.prepare(&view, &mind, &dice)
			g.next()
			all := view.Hand.Append(append(g.Rest[:view.DrawPile+view.Discards:view.DrawPile+view.Discards], view.Top))
			for seat := 1; seat < view.Seats; seat++ {
				all = g.Hands[seat].Append(all)
				untrue := mind.hands[seat].known
				if untrue.RemoveAll(&match.Lend(seat).Hand); untrue.Len() > 0 || g.Hands[seat].Len() != int(view.Counts[seat]) {
					t.Fatalf("game %d: seat %d is guessed to hold %v, and wrongly known to hold %v", game, seat, g.Hands[seat].List(), untrue.List())
				}
			}
			if len(all) != uno.DeckSize || uno.CardsOf(all...) != uno.Deck() {
				t.Fatalf("game %d: the guess is not a deck: %v", game, all)
			}
			legal := match.Lend(match.Turn).AppendMoves(nil)
			if err := match.Apply(match.Turn, legal[min(dice.IntN(len(legal)), dice.IntN(len(legal)))]); err != nil {
				t.Fatal(err)
			}
		}
	}
}

// guessed makes some moves, in turn, and returns how often seat 0 then guesses that seat 1 holds any of some cards.
func guessed(t *testing.T, setup string, cards uno.Set, moves ...string) float64 {
	t.Helper()
	tb := seat(t, uno.Rules{Official: true}, setup, 1, game.Person, game.Person)
	for _, move := range moves {
		tb.play(tb.Actors()[0], move)
	}
	var mind memory
	for _, e := range tb.events {
		mind.observe(uno.Witness(0, e))
	}
	var g guesser
	view := tb.View(0).View
	g.prepare(&view, &mind, &uno.Dice{})
	const guesses = 4000
	holding := 0
	for range guesses {
		if g.next(); g.Hands[1].Count(cards) > 0 {
			holding++
		}
	}
	return float64(holding) / guesses
}

func TestGuessesReadWhatAPlayerDid(t *testing.T) {
	const deal = `{"hands": [["y1","y2","g8","b8","r8"], [%s]], "top": "r5", "draw": ["y9","y7"], "first": 1}`
	for _, c := range []struct {
		name, hand, moves string
		cards             uno.Set
		least, most       float64
	}{
		{"nothing yet", `"b1","b2"`, "", uno.Red.Set(), 0.36, 0.44},
		{"a draw denies what matched", `"b1","b2","b3"`, "draw", uno.Matches(uno.Of(uno.Red, 5), uno.Red) &^ uno.Wilds, 0, 0.04},
		{"a draw may save a wild card", `"b1","b2","b3"`, "draw", uno.Wilds, 0.04, 0.2},
		{"a colour named is likely held, but may not be", `"wild","b1"`, "wild b", uno.Blue.Set(), 0.6, 0.9},
		{"a wild card played denies the colour", `"wild","b1","b2","g1"`, "wild b", uno.Red.Set(), 0.02, 0.25},
		{"a change of colour is towards more of it", `"b5","b1","b2","g1","g2","g3"`, "b5", uno.Blue.Set(), 0.75, 0.95},
		{"a card drawn later may be anything", `"b1"`, "draw,r8,draw", uno.Wilds | uno.Green.Set(), 0.5, 0.9},
	} {
		moves := strings.FieldsFunc(c.moves, func(r rune) bool { return r == ',' })
		if got := guessed(t, fmt.Sprintf(deal, c.hand), c.cards, moves...); got < c.least || got > c.most {
			t.Errorf("%s: guessed %.2f of the time, want %v to %v", c.name, got, c.least, c.most)
		}
	}
}

func TestAPlayerWhoseMovesMeanNothingIsReadForLess(t *testing.T) {
	const deal = `{"hands": [["g1","y1","b8","b9"], [%s,"wild","b1"]], "top": "r5", "draw": ["b6"], "first": 1}`
	// Each ends by naming red with one card left. The second has twice spent a wild card while holding a card that matched.
	careful := guessed(t, fmt.Sprintf(deal, `"g5","y1"`), uno.Red.Set(), "g5", "g1", "y1", "y1", "wild r")
	careless := guessed(t, fmt.Sprintf(deal, `"wild","wild","r1"`), uno.Red.Set(), "wild g", "g1", "wild y", "y1", "r1", "draw", "wild r")
	if careless > careful-0.15 {
		t.Errorf("a colour named is believed %.2f of the time from the careful, and %.2f from the careless", careful, careless)
	}
}
