package bot

import (
	"fmt"
	"math"
	"regexp"
	"slices"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/uno"
)

func TestHardsTactics(t *testing.T) {
	for _, c := range []struct {
		name, setup, want string
		after             []string
	}{
		{name: "runs out through its skips", setup: `[["rskip","bskip","b1","r+2"], ["y1"]], "first": 0`, want: `play r\+2`},
		{
			name: "leaves the colour that was named with one card left", after: []string{"wild b"}, want: "play wild [ry]",
			setup: `[["b1","b2","wild","y3","y4"], ["wild","g1"]], "first": 1`,
		},
	} {
		for seed := range uint64(5) {
			tb := seat(t, uno.Rules{Official: true}, `{"top": "r5", "hands": `+c.setup+`}`, seed, "hard", game.Person)
			for _, move := range c.after {
				tb.play(1, move)
			}
			if tb.step(); !regexp.MustCompile(c.want).MatchString(tb.log[len(c.after)].Text) {
				t.Errorf("%s: it chose %q, want %q", c.name, tb.log[len(c.after)].Text, c.want)
			}
		}
	}
}

// The chance in a hint is made of outlooks, so they must be as good as their word.
func TestTheOutlookIsCalibrated(t *testing.T) {
	for _, seats := range []int{2, 4} {
		tn := tuner{seats: seats}
		var bands [4]struct{ positions, foreseen, won float64 }
		for range 4000 {
			winners := tn.play(t, uno.Official(), false, false)
			for i := range tn.positions {
				chance := tn.positions[i].chances[0]
				band := &bands[min(3, int(4*chance))]
				band.positions, band.foreseen, band.won = band.positions+1, band.foreseen+chance, band.won+float64(is(winners.Has(0)))
			}
		}
		for _, b := range bands {
			if b.positions < 200 || math.Abs(b.foreseen-b.won) > 0.06*b.positions {
				t.Errorf("with %d players, of %v positions %.0f were foreseen as wins and %v were", seats, b.positions, b.foreseen, b.won)
			}
		}
	}
}

// BenchmarkCeiling measures how often Hard would beat Normal if it were shown every hand, but not the draw pile.
func BenchmarkCeiling(b *testing.B) {
	for _, seats := range []int{2, 4} {
		b.Run(fmt.Sprint(seats, " players"), func(b *testing.B) {
			var dice uno.Dice
			var match uno.Match
			hard, others := NewHard(&dice, PlayBudget), slices.Repeat([]Normal{{dice: &dice}}, seats)
			tell := func(e uno.Event) {
				hard.Observe(uno.Witness(0, e))
				for seat := 1; seat < seats; seat++ {
					others[seat].Observe(uno.Witness(seat, e))
				}
			}
			wins := float32(0)
			for b.Loop() {
				for match.Start(uno.Official(), seats, dice.IntN(seats), &dice, tell); !match.Over(); {
					var player Player = &others[match.Turn]
					if match.Turn == 0 {
						player = hard
						for seat := 1; seat < seats; seat++ {
							hard.memory.hands[seat].see(match.Lend(seat).Hand)
						}
					}
					if err := match.Apply(match.Turn, player.Choose(match.Lend(match.Turn))); err != nil {
						b.Fatal(err)
					}
				}
				winners, _ := match.Outcome()
				wins += is(winners.Has(0))
			}
			b.ReportMetric(100*float64(wins)/float64(b.N), "%won")
		})
	}
}
