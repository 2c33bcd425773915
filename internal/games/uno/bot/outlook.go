package bot

import (
	"math"

	"parlour/internal/games/uno"
)

// outlook estimates each seat's chance of going out first, from all the hands.
// It is far steadier than the win or loss of a hand played to its end.
func outlook(h *uno.Hand, searcher int) (chances [uno.MaxSeats]float64) {
	total := 0.0
	for seat := range h.Seats {
		if !h.Out.Has(seat) {
			t := newTally(h.Left())
			strength(&t, h.Lend(seat), seat == searcher)
			chances[seat] = math.Exp(float64(t.sum))
			total += chances[seat]
		}
	}
	for seat := range h.Seats {
		chances[seat] /= total
	}
	return chances
}

// strength tallies the logarithm of a hand's odds.
func strength(t *tally, v *uno.View, searches bool) {
	count := func(of uno.Set) float32 { return float32(v.Hand.Count(of)) }
	cards, kinds := v.Counts[v.Seat], v.Hand.Kinds()
	size, own := float32(math.Log1p(float64(cards))), near(cards)
	wilds, fours, twos := count(uno.Wild.Set()), count(uno.WildDrawFour.Set()), count(uno.DrawTwo.Set())
	anyWild, follows, colours := is(kinds&uno.Wilds != 0), is(kinds&v.Matching&^uno.Wilds != 0), float32(0)
	for _, colour := range uno.Colours() {
		colours += is(kinds&colour.Set() != 0)
	}
	t.add(perCard, float32(cards)/4)
	t.add(logCards, size)
	t.add(nearness, own)
	t.add(perWild, wilds)
	t.add(perWildNear, 2*wilds*own)
	t.add(perFour, fours)
	t.add(perFourNear, 2*fours*own)
	t.add(perDrawTwo, twos)
	t.add(perDrawTwoNear, 2*twos*own)
	t.add(perSkip, count(uno.Skip.Set()|uno.Reverse.Set()))
	t.add(perColour, colours/2)
	t.add(perColourNear, colours*own)
	t.add(holdsWild, anyWild)
	t.add(holdsWildNear, 2*anyWild*own)
	t.add(followsNear, follows*own)
	if v.Turn == v.Seat {
		t.add(hasTurn, 1)
		t.add(turnFollowsNear, follows*own)
		t.add(turnWildNear, anyWild*own)
		t.add(turnOfColour, count(v.Colour.Set())*own)
		t.add(turnGoesOut, 4*is(cards == 1 && v.Playable() != 0))
	}
	if v.Has(uno.SevenZero) {
		t.add(mayBeSwapped, size)
		t.add(perSwap, count(uno.Rank(7).Set()|uno.Rank(0).Set()))
	}
	if searches {
		t.add(searching, 1)
		t.add(searchingWild, anyWild)
		t.add(searchingFour, fours)
		t.add(searchingLogCards, size-1.5)
	}
}

// A holding is what matters in a hand to the points at stake.
type holding struct {
	cards                      uint8
	points, wilds, fours, twos float32
}

func holdings(h *uno.Hand) (all [uno.MaxSeats]holding) {
	for seat := range h.Seats {
		cards := &h.Lend(seat).Hand
		count := func(of uno.Set) float32 { return float32(cards.Count(of)) }
		all[seat] = holding{h.Counts[seat], float32(cards.Points()), count(uno.Wild.Set()), count(uno.WildDrawFour.Set()), count(uno.DrawTwo.Set())}
	}
	return all
}

// debtUnit is the points that a debt is counted in, which keeps its weights the size of the others.
const debtUnit = 50

// debt tallies what one hand will be worth if another goes out first.
func debt(t *tally, loser, winner holding) {
	t.add(owes, 1)
	t.add(owesPerPoint, loser.points/debtUnit)
	t.add(owesPerPointNear, loser.points/debtUnit*near(winner.cards))
	t.add(owesPerWild, loser.wilds+loser.fours)
	t.add(owesPerWinnersCard, float32(winner.cards)/4)
	t.add(owesPerWinnersWild, winner.wilds)
	t.add(owesPerWinnersFour, winner.fours)
	t.add(owesPerWinnersDrawTwo, winner.twos)
}
