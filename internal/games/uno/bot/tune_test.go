package bot

import (
	"flag"
	"fmt"
	"math"
	"os"
	"regexp"
	"slices"
	"testing"

	"parlour/internal/games/uno"
)

var tune = flag.Bool("tune", false, "learn the weights afresh, and rewrite weights.go")

// TestTune learns the craft's weights by policy gradient, with the outlook as
// its critic, and then fits the outlook to the craft as a search plays it.
func TestTune(t *testing.T) {
	if !*tune {
		t.Skip("it takes minutes: ask with -tune")
	}
	clear(weights[:])
	for crowd, seats := range []int{2, 4} {
		tn := tuner{seats: seats, crowd: crowd}
		tn.learn(t, 2_000_000, true)
		t.Logf("with %d players the craft alone wins %.1f%%", seats, 100*tn.learn(t, 400_000, false))
	}
	source, err := os.ReadFile("weights.go")
	if err != nil {
		t.Fatal(err)
	}
	f := -1 // They are listed in order.
	source = regexp.MustCompile(`\{.*, .*\}`).ReplaceAllFunc(source, func([]byte) []byte {
		f++
		return fmt.Appendf(nil, "{%.2f, %.2f}", weights[f][0], weights[f][1])
	})
	if err := os.WriteFile("weights.go", source, 0o600); err != nil {
		t.Fatal(err)
	}
}

type amounts = [featureCount]float32

// A tuner plays seat 0 of whole hands.
type tuner struct {
	playout
	seats, crowd int
	decisions    []decision
	positions    []position
	// gradient is the batch's, and mean and square are Adam's averages of it.
	gradient, mean, square amounts
}

// A decision is how the features of a move differed from those expected, and the chance of winning before it.
type decision struct {
	surplus amounts
	chance  float32
}

type position struct {
	hands   [4]amounts
	held    [uno.MaxSeats]holding
	chances [uno.MaxSeats]float64
}

// learn returns the share of games won. Unless it explores, only the outlook learns.
func (tn *tuner) learn(t *testing.T, games int, explores bool) float64 {
	const batch = 500
	wins := 0
	for game := range games {
		winners := tn.play(t, tn.rules(game, explores), explores, explores && game%4 == 0)
		if tn.review(winners); winners.Has(0) {
			wins++
		}
		if game%batch == batch-1 {
			tn.update(1-0.95*float32(game)/float32(games), explores)
		}
	}
	return float64(wins) / float64(games)
}

// rules are mostly the official ones, with enough of others for every feature to come up.
func (tn *tuner) rules(game int, explores bool) uno.Rules {
	rules := uno.Official()
	switch {
	case !explores:
	case game%9 == 0:
		rules = uno.Parlour()
	case game%9 == 1:
		rules.On |= uno.SevenZero
	case game%9 == 2 && tn.seats > 2:
		rules.On |= uno.Partners
	}
	return rules
}

// play plays a hand against rules of thumb or, in self-play, against the craft.
func (tn *tuner) play(t *testing.T, rules uno.Rules, explores, selfPlay bool) uno.Seats {
	var match uno.Match
	match.Start(rules, tn.seats, tn.dice.IntN(tn.seats), &tn.dice, nil)
	tn.hand, tn.craft = match.Hand, craft{suspicion: usualSuspicion}
	tn.decisions, tn.positions = tn.decisions[:0], tn.positions[:0]
	h := &tn.hand
	for h.Phase != uno.Finished {
		if h.Phase == uno.Playing && tn.dice.IntN(16) == 0 {
			tn.notePosition()
		}
		searcher := 0
		if selfPlay && h.Phase != uno.Answering {
			searcher = h.Turn
		}
		seat, move := tn.next(searcher)
		if explores && seat == 0 && craftyChoices(h.Lend(0)).Len() > 1 {
			move = tn.explore()
		}
		if err := tn.apply(seat, move); err != nil {
			t.Fatal(err)
		}
	}
	winners, _ := h.Outcome()
	return winners
}

func (tn *tuner) notePosition() {
	p := position{chances: outlook(&tn.hand, 0), held: holdings(&tn.hand)}
	for seat := range tn.seats {
		strength(&tally{amounts: &p.hands[seat]}, tn.hand.Lend(seat), seat == 0)
	}
	tn.positions = append(tn.positions, p)
}

// explore draws a move by the exponential of its appeal.
func (tn *tuner) explore() uno.Move {
	d := decision{chance: float32(tn.chanceOf(tn.hand.Team(0), outlook(&tn.hand, 0)))}
	v := tn.hand.Lend(0)
	lacks := tn.lackOf(v)
	var chosen uno.Card
	var expected [featureCount]float64
	total := 0.0
	for card := range craftyChoices(v).All {
		var features amounts
		t := tally{crowd: tn.crowd, amounts: &features}
		tn.appeal(&t, v, card, lacks)
		odds := math.Exp(float64(t.sum))
		if total += odds; tn.dice.Chance(odds / total) {
			chosen, d.surplus = card, features
		}
		for f := range perCard {
			expected[f] += odds * float64(features[f])
		}
	}
	for f := range perCard {
		d.surplus[f] -= float32(expected[f] / total)
	}
	tn.decisions = append(tn.decisions, d)
	return tn.move(v, chosen, lacks)
}

func (tn *tuner) chanceOf(team uno.Seats, chances [uno.MaxSeats]float64) (sum float64) {
	for seat := range tn.seats {
		if team.Has(seat) {
			sum += chances[seat]
		}
	}
	return sum
}

// review adds a finished hand to the gradient.
func (tn *tuner) review(winners uno.Seats) {
	const lambda = 0.85 // how much of what came later is put down to a decision
	outcome := is(winners.Has(0))
	for i := len(tn.decisions) - 1; i >= 0; i-- {
		d := &tn.decisions[i]
		for f := range perCard {
			tn.gradient[f] += (outcome - d.chance) * d.surplus[f]
		}
		outcome = lambda*outcome + (1-lambda)*d.chance
	}
	for i := range tn.positions {
		p := &tn.positions[i]
		tn.reviewDebts(p)
		foreseen := tn.chanceOf(winners, p.chances)
		for seat, chance := range p.chances[:tn.seats] {
			miss := is(winners.Has(seat))*float32(chance/foreseen) - float32(chance)
			for f := perCard; f < owes; f++ {
				tn.gradient[f] += miss * p.hands[seat][f]
			}
		}
	}
}

// reviewDebts fits them by least squares.
func (tn *tuner) reviewDebts(p *position) {
	left, winner := holdings(&tn.hand), slices.Index(tn.hand.Counts[:tn.seats], 0)
	for seat := range tn.seats {
		if winner < 0 || seat == winner {
			continue
		}
		t := tally{crowd: tn.crowd, amounts: &amounts{}}
		debt(&t, p.held[seat], p.held[winner])
		for f := owes; f < featureCount; f++ {
			tn.gradient[f] += (left[seat].points/debtUnit - t.sum) * t.amounts[f]
		}
	}
}

// update takes one step of Adam. The craft's weights also decay, so that it goes on exploring.
func (tn *tuner) update(pace float32, explores bool) {
	for f, g := range tn.gradient {
		tn.mean[f], tn.square[f] = 0.9*tn.mean[f]+0.1*g, 0.99*tn.square[f]+0.01*g*g
		step, weight := tn.mean[f]/(float32(math.Sqrt(float64(tn.square[f])))+1e-6), &weights[f][tn.crowd]
		if feature(f) >= perCard {
			*weight += 0.012 * pace * step
		} else if explores {
			*weight += 0.08 * pace * (step - 0.008**weight)
		}
	}
	clear(tn.gradient[:])
}
