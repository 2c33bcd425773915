package spec

import (
	"fmt"
	"math"
	"math/rand/v2"
	"slices"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/sheet"
	"parlour/internal/msg"
)

// secondsPerCall is the pace that times are reckoned at. It is slower than the clock's, to allow for a hall and its claims.
const secondsPerCall = 10

func minutesFor(calls int) int { return max(1, (calls*secondsPerCall+30)/60) }

// A forecast is a party's rounds, with how long each goal is likely to take.
type forecast struct {
	setup  bingo.Setup
	rounds []sheet.Round
	calls  int // in all
}

func newForecast(setup bingo.Setup, skip bool) forecast {
	f, style, board := forecast{setup: setup}, setup.Style(), setup.Board()
	firstWins := map[bingo.Pattern]int{} // One round's cards are as good as another's.
	for _, planned := range setup.AllRounds() {
		if len(planned.Goals) == 0 {
			planned.Goals = []bingo.Goal{{Pattern: bingo.Line}}
		}
		round, calls := sheet.Round{Name: planned.Name, Cards: planned.Cards}, 0
		// A later goal has the earlier calls too, which with skipping may be of other balls. So each ball's chance of having come is kept.
		chances := make([]float64, len(board))
		for _, goal := range planned.Goals {
			balls := board
			if unused := style.Unused(goal.Pattern); skip {
				balls = slices.DeleteFunc(slices.Clone(board), func(ball string) bool { return slices.Contains(unused, ball) })
			}
			if firstWins[goal.Pattern] == 0 {
				firstWins[goal.Pattern] = style.FirstWin(goal.Pattern, setup.Cards, balls)
			}
			sum := 0.0
			for i, ball := range board {
				if slices.Contains(balls, ball) {
					chances[i] = max(chances[i], float64(firstWins[goal.Pattern])/float64(len(balls)))
				}
				sum += chances[i]
			}
			calls = int(math.Round(sum))
			round.Goals = append(round.Goals, sheet.Goal{Goal: goal, Calls: calls, Minutes: minutesFor(calls)})
		}
		f.rounds, f.calls = append(f.rounds, round), f.calls+calls
	}
	return f
}

// length says how long all the calling takes.
func (f forecast) length() msg.Message {
	return msg.Plural(minutesFor(f.calls), "In all that is about {count} minute of calling, at {seconds} seconds a call.",
		"In all that is about {count} minutes of calling, at {seconds} seconds a call.").Int("seconds", secondsPerCall)
}

// timing gives each different goal's calls once, and then the length.
func (f forecast) timing() msg.Message {
	var goals []msg.Message
	said := map[string]bool{}
	for _, round := range f.rounds {
		for _, g := range round.Goals {
			if key := fmt.Sprint(g.Pattern, g.Calls); !said[key] {
				said[key] = true
				goals = append(goals, msg.Plural(g.Calls, "{count} call ({minutes} min) for {pattern}", "{count} calls ({minutes} min) for {pattern}").
					Int("minutes", g.Minutes).With("pattern", g.Pattern.Title()))
			}
		}
	}
	firstWins := msg.Plural(len(f.setup.Cards), "With {count} card, a first win takes about {calls}.", "With {count} cards, a first win takes about {calls}.")
	return msg.Join(firstWins.With("calls", msg.And(goals...)), f.length())
}

// sameWords warns of a list that is too short for every card to have its own set of words.
func sameWords(setup bingo.Setup) msg.Message {
	switch order := setup.Order(len(setup.Cards)); {
	case !order.RepeatsSets():
		return msg.Message{}
	case len(order.Words) == order.Squares():
		return msg.New("Every card has the same {count} words, in its own arrangement, so a full house would be shared by all.").Int("count", len(order.Words))
	default:
		return msg.New("With only {count} words, some cards have the same ones in another arrangement, and would share a full house.").Int("count", len(order.Words))
	}
}

// note is what printing would say, from a round of cards like those that the options will make. It is nothing if they can make none.
func (c *Config) note() msg.Message {
	count, _ := c.cardCount() // These have been checked.
	rounds, _ := c.plan()
	sample, err := c.makeCards(count, rand.New(rand.NewPCG(1, 1)))
	if err != nil || count == 0 {
		return msg.Message{}
	}
	rounds[0].Cards, rounds[0].Balls = sample.Cards, sample.Balls
	return msg.Join(sameWords(sample), newForecast(sample.WithRounds(rounds), c.switches.Skip).timing())
}
