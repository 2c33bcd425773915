package bulk

import (
	"math"
	"math/rand/v2"
	"testing"
)

// By the exact sign test, five deals in a row are not enough and six are.
func TestAFewLuckyDealsProveNothing(t *testing.T) {
	var lead Lead
	for deals := 1; deals <= 6; deals++ {
		lead.Note(2)
		if got := lead.Judge(2*deals, 1); got.Real != (deals == 6) || got.Lead != 1 {
			t.Errorf("after %d deals: %+v", deals, got)
		}
	}
}

func TestLuckIsTakenForADifferenceOnceInTwentyRuns(t *testing.T) {
	const runs, games = 2000, 1000
	random := rand.New(rand.NewPCG(1, 2))
	for _, players := range []int{2, 4} {
		fooled := 0
		for range runs {
			leads := make([]Lead, players)
			for range games {
				wins := make([]int, players)
				wins[random.IntN(players)]++
				for i := range leads {
					leads[i].Note(wins[0] - wins[i])
				}
			}
			for _, lead := range leads[1:] {
				if lead.Judge(games, players-1).Real {
					fooled++
					break
				}
			}
		}
		if fooled < runs*3/100 || fooled > runs*6/100 {
			t.Errorf("%d equal players differed in %d runs of %d", players, fooled, runs)
		}
	}
}

func TestAGameThatIsOnlyRepeatedTellsNothingMore(t *testing.T) {
	low, high := Interval(40, 100)
	if l, h := PairedInterval(2*40, 4*40, 200, 100); math.Abs(l-low) > 1e-9 || math.Abs(h-high) > 1e-9 {
		t.Errorf("the interval is %v to %v, want %v to %v", l, h, low, high)
	}
	if l, h := PairedInterval(100, 100, 200, 100); l < 0.48 || h > 0.52 {
		t.Errorf("with every deal drawn, the interval is %v to %v", l, h)
	}
}
