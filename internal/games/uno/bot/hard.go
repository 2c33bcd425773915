package bot

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"parlour/internal/games/uno"
)

// PlayBudget is how many hands Hard plays out for a move. A budget of
// playouts, not of time, keeps its play the same for the same seed.
const PlayBudget = 1000

// Hard searches. It guesses at the hidden cards again and again, plays out each
// of its moves against every guess, and drops the worse half of the moves as it goes.
type Hard struct {
	dice    *uno.Dice
	budget  int
	memory  memory
	guesser guesser
	playout playout
	moves   []uno.Move
	options []Option
}

// An Option is a move, and how it has fared in playouts.
type Option struct {
	Move     uno.Move
	playouts int
	wins     float64
	worth    float64 // the same as wins, but in a match
	favoured bool    // by the rules of thumb
}

// Chance is the share of playouts in which the move won the hand.
func (o Option) Chance() float64 { return o.wins / float64(max(1, o.playouts)) }

// Worth is the move's mean value from 0 to 1: its Chance or, in a match, roughly that of winning the match.
func (o Option) Worth() float64 { return o.worth / float64(max(1, o.playouts)) }

// rank lets the rules of thumb settle what is too close for the playouts to.
func (o Option) rank() float64 {
	const benefitOfTheDoubt = 0.02
	if o.favoured {
		return o.Worth() + benefitOfTheDoubt
	}
	return o.Worth()
}

// NewHard returns a player that plays out about budget hands for each decision.
func NewHard(dice *uno.Dice, budget int) *Hard { return &Hard{dice: dice, budget: budget} }

// Observe implements Observer.
func (h *Hard) Observe(e uno.Event) { h.memory.observe(e) }

// Interrupt implements Player.
func (*Hard) Interrupt(v *uno.View) (uno.Move, bool) { return sensible.interrupt(v) }

// Choose implements Player.
func (h *Hard) Choose(v *uno.View) uno.Move {
	if canCatch(v) {
		return catch
	}
	if h.gather(v); len(h.options) == 1 {
		return h.options[0].Move
	}
	return h.search(v).Move
}

// gather lists the moves worth a search.
func (h *Hard) gather(v *uno.View) {
	lacks := h.memory.lacks(v)
	thumb := crafty.choose(v, lacks)
	h.moves, h.options = v.AppendMoves(h.moves[:0]), h.options[:0]
	for _, move := range h.moves {
		move.Calls = move.Action == uno.Play && v.NeedsCall()
		if move == thumb || plausible(v, move, lacks.next) {
			h.options = append(h.options, Option{Move: move, favoured: move == thumb})
		}
	}
}

// plausible spares the budget moves that are almost never right.
func plausible(v *uno.View, move uno.Move, lacks uno.Set) bool {
	switch {
	case move.Action >= uno.Call, v.Counts[v.Seat] == 1 && v.Playable() != 0:
		return false
	case move.Action == uno.Draw, move.Action == uno.Pass:
		return v.Playable()&uno.Numbers == 0 || v.Has(uno.SevenZero)
	case move.Colour != uno.NoColour:
		return v.Hand.Kinds()&move.Colour.Set() != 0 || move.Colour.Set()&^lacks == 0 || v.Has(uno.Partners)
	}
	return true
}

// search spends the budget in rounds, each on the better half of the options left by the last.
func (h *Hard) search(v *uno.View) Option {
	h.guesser.prepare(v, &h.memory, h.dice)
	left := h.options
	rounds := max(1, bits.Len(uint(len(left)-1)))
	// Playouts at a fuller table are longer, and tell less.
	budget := h.budget * 2 / max(2, v.Left()-1)
	for range rounds {
		h.try(v, left, max(1, budget/rounds/len(left)))
		slices.SortStableFunc(left, func(a, b Option) int { return cmp.Compare(b.rank(), a.rank()) })
		left = left[:(len(left)+1)/2]
	}
	return left[0]
}

// try plays each option out against the same guesses and the same luck, so that they differ only in themselves.
func (h *Hard) try(v *uno.View, options []Option, guesses int) {
	p, answers := &h.playout, h.memory.habits[v.After(v.Seat)]
	const usualSuspicion = 0.6 // of a full hand, in a player not yet seen to answer
	p.challenges = (usualSuspicion + 2*float64(answers.challenges)) / float64(1+answers.challenges+answers.accepts)
	for range guesses {
		h.guesser.next()
		luck := h.dice.Uint64()
		for i := range options {
			for seat := range v.Seats {
				p.lacks[seat] = h.memory.hands[seat].seemsToLack
			}
			p.dice.Seed(luck)
			p.hand.Suppose(v, &h.guesser.Guess, &p.dice)
			p.run(v.Seat, options[i].Move)
			h.score(v, &options[i])
		}
	}
}

func (h *Hard) score(v *uno.View, option *Option) {
	winners, points := h.playout.hand.Outcome()
	won := 0.0
	if winners == 0 {
		won = float64(v.Team(v.Seat).Len()) / float64(v.Left()) // It was cut short.
	} else if winners.Has(v.Seat) {
		won = 1
	}
	option.playouts++
	option.wins += won
	if v.Target == 0 {
		option.worth += won
		return
	}
	scores := h.memory.scores
	if winners != 0 {
		scores[winners.First()] += points
	}
	teams := v.Seats / v.Team(v.Seat).Len() // Each has its score at its first seat.
	option.worth += matchChance(scores[:teams], v.Seat%teams, int(v.Target))
}

// matchChance estimates a seat's chance of reaching the target first. A lead
// counts for more as the points still to be won grow fewer.
func matchChance(scores []int, seat, target int) float64 {
	const spread = 6.5 // about the square root of a typical hand's points
	best := slices.Max(scores)
	if best >= target {
		return float64(min(1, scores[seat]/target))
	}
	scale, total := spread*math.Sqrt(float64(target-best+30)), 0.0
	for _, score := range scores {
		total += math.Exp(float64(score-scores[seat]) / scale)
	}
	return 1 / total
}
