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
	craft   craft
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
	favoured bool    // by the craft
}

// Chance is that of winning the hand after the move, as the playouts left it on average.
func (o Option) Chance() float64 { return o.wins / float64(max(1, o.playouts)) }

// Worth is the move's mean value from 0 to 1: its Chance or, in a match, roughly that of winning the match.
func (o Option) Worth() float64 { return o.worth / float64(max(1, o.playouts)) }

// rank lets the craft settle what is too close for the playouts to.
func (o Option) rank() float64 {
	const benefitOfTheDoubt = 0.01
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

// gather lists the moves worth a search: all of a turn's, unless one goes out.
func (h *Hard) gather(v *uno.View) {
	h.craft.recall(v, &h.memory)
	favourite, goesOut := h.craft.choose(v), v.Counts[v.Seat] == 1 && v.Playable() != 0
	h.moves, h.options = v.AppendMoves(h.moves[:0]), h.options[:0]
	for _, move := range h.moves {
		move.Calls = move.Action == uno.Play && v.NeedsCall()
		if move == favourite || move.Action < uno.Call && !goesOut {
			h.options = append(h.options, Option{Move: move, favoured: move == favourite})
		}
	}
}

// search spends the budget in rounds, each on the better half of the options left by the last.
func (h *Hard) search(v *uno.View) Option {
	h.guesser.prepare(v, &h.memory, h.dice)
	left := h.options
	rounds := max(1, bits.Len(uint(len(left)-1)))
	// Guesses at a fuller table take longer, and tell less.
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
	p := &h.playout
	for range guesses {
		h.guesser.next()
		luck := h.dice.Uint64()
		for i := range options {
			p.craft = h.craft
			p.dice.Seed(luck)
			p.hand.Suppose(v, &h.guesser.Guess, &p.dice)
			p.run(v.Seat, options[i].Move)
			h.score(v, &options[i])
		}
	}
}

// score credits an option with where its playout has got to.
func (h *Hard) score(v *uno.View, option *Option) {
	hand := &h.playout.hand
	option.playouts++
	if hand.Phase == uno.Finished {
		winners, points := hand.Outcome()
		h.credit(v, option, winners, points, 1)
		return
	}
	var held [uno.MaxSeats]holding
	if v.Target > 0 {
		held = holdings(hand)
	}
	chances := outlook(hand, v.Seat)
	for first, chance := range chances[:v.Seats] {
		winners, owed := v.Team(first), newTally(v.Seats)
		for seat := range v.Seats {
			if v.Target > 0 && !winners.Has(seat) {
				debt(&owed, held[seat], held[first])
			}
		}
		h.credit(v, option, winners, int(debtUnit*max(0, owed.sum)), chance)
	}
}

// credit counts one way for the hand to end, by its chance.
func (h *Hard) credit(v *uno.View, option *Option, winners uno.Seats, points int, chance float64) {
	if winners.Has(v.Seat) {
		option.wins += chance
	}
	if v.Target == 0 {
		option.worth = option.wins
		return
	}
	scores := h.memory.scores
	scores[winners.First()] += points
	teams := v.Seats / v.Team(v.Seat).Len() // Each has its score at its first seat.
	option.worth += chance * matchChance(scores[:teams], v.Seat%teams, int(v.Target))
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
