package bot

import (
	"testing"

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

func TestAPlayerWhoDrewIsGuessedToLackWhatMatched(t *testing.T) {
	var mind memory
	mine := uno.CardsOf(uno.Of(uno.Blue, 1))
	for _, e := range []uno.Event{
		{Kind: uno.Dealt, Count: 1, Cards: mine},
		{Kind: uno.Dealt, Seat: 1, Count: 7},
		{Kind: uno.Opened, Card: uno.Of(uno.Red, 5), Colour: uno.Red},
		{Kind: uno.Drew, Seat: 1, Count: 1},
		{Kind: uno.Passed, Seat: 1},
	} {
		mind.observe(e)
	}
	view := uno.View{Hand: mine, Public: uno.Public{Seats: 2, Direction: 1, Top: uno.Of(uno.Red, 5), DrawPile: 98, Counts: [uno.MaxSeats]uint8{1, 8}}}
	var g guesser
	g.prepare(&view, &mind, &uno.Dice{})
	for range 100 {
		if g.next(); g.Hands[1].Count(uno.Matches(view.Top, uno.Red)) > 0 {
			t.Fatalf("the guess is %v", g.Hands[1].List())
		}
	}
}
