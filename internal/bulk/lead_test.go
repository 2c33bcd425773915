package bulk

import (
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
