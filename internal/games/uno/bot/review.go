package bot

import "parlour/internal/games/uno"

// coachBudget is larger than a player's, since a figure shown to a person should hold still.
const coachBudget = 4000

// A Coach judges decisions as Hard would, from one seat's view and events.
type Coach struct {
	*Hard
	dice  uno.Dice
	draws draws
}

// NewCoach returns a coach with its own luck, so that asking it changes no game.
func NewCoach(seed uint64) *Coach {
	c := &Coach{}
	c.dice.Seed(seed)
	c.Hard = NewHard(&c.dice, coachBudget)
	return c
}

// Observe implements Observer.
func (c *Coach) Observe(e uno.Event) {
	c.draws.observe(e, c.memory.top.colour)
	c.Hard.Observe(e)
}

// Advise returns the move that Hard would make, with its chance even when there is no choice.
func (c *Coach) Advise(v *uno.View) Option {
	c.gather(v)
	if canCatch(v) {
		c.options = append(c.options[:0], Option{Move: catch})
	}
	return c.search(v)
}

// Judge sets a move beside the best. It plays both out afresh, against the same
// guesses, because the winner of a search has had the better of the luck.
func (c *Coach) Judge(v *uno.View, move uno.Move) (made, best Option) {
	options := []Option{{Move: move}, {Move: c.Advise(v).Move}}
	if options[1].Move != move {
		c.try(v, options, c.budget/len(options))
	}
	return options[0], options[1]
}
