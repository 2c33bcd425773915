package faery

import (
	"fmt"
	"math"
	"math/rand/v2"
	"testing"
)

func TestTheOddsOfAFreshGame(t *testing.T) {
	odds := FreshOdds()
	prizes := odds.Prizes()
	for name, c := range map[string]struct{ got, want, within float64 }{
		"mean": {odds.Mean(), 9.520725, 5e-7}, "none": {odds[0], 9.79e-8, 5e-11}, "all 15": {odds[Cells], 0.000639, 5e-7},
		"1 to 5": {prizes[1], 0.012999, 5e-7}, "6 to 10": {prizes[2], 0.691228, 5e-7}, "11 to 15": {prizes[3], 0.295772, 5e-7},
	} {
		if math.Abs(c.got-c.want) > c.within {
			t.Errorf("%s is %g, want %g", name, c.got, c.want)
		}
	}
}

func TestTheOddsOfTheLastThreeBallsAgreeWithTryingThemAll(t *testing.T) {
	v := View{Rolls: make([]Roll, Rolls-3), Board: Board{
		{{Faery: Faer}, {Faery: Faer}, {Faery: Faer}}, {{Faery: Yani}, {Faery: Yani, Cleared: true}, {Faery: Bezo}}, {{}, {}, {Faery: Lena}},
	}}
	const balls = Columns * Faeries
	var want Odds
	for n := range balls * balls * balls {
		board := v.Board
		for _, ball := range []int{n % balls, n / balls % balls, n / balls / balls} {
			board.mark(Ball{Column(ball / Faeries), Faery(ball % Faeries)})
		}
		want[board.Cleared()] += 1.0 / (balls * balls * balls)
	}
	for cleared, got := range v.Odds() {
		if math.Abs(got-want[cleared]) > 1e-9 {
			t.Errorf("the chance of %d is %g, want %g", cleared, got, want[cleared])
		}
	}
}

func BenchmarkOdds(b *testing.B) {
	for _, rolled := range []int{0, 20, 39} {
		b.Run(fmt.Sprint("after ", rolled), func(b *testing.B) {
			g := mustDeal(b, "{}", rand.New(rand.NewPCG(1, 1)))
			for range rolled {
				g.roll()
			}
			view := g.View(Player)
			b.ReportAllocs()
			for b.Loop() {
				view.Odds()
			}
		})
	}
}
