package bot

import (
	"math"

	"parlour/internal/games/uno"
)

// Normal plays by rules of thumb: it keeps its wild cards for last, chains
// skips, heads for its long colour, and attacks a player who is nearly out.
type Normal struct {
	dice   *uno.Dice
	memory memory
}

// Observe implements Observer.
func (n *Normal) Observe(e uno.Event) { n.memory.observe(e) }

// Choose implements Player.
func (n *Normal) Choose(v *uno.View) uno.Move {
	lacks := n.memory.lacks(v)
	switch {
	case canCatch(v):
		return catch
	case v.Challengeable && v.Playable() == 0 && n.suspectsBluff(v):
		return uno.Move{Action: uno.Challenge}
	case n.shouldBluff(v):
		return sensible.play(v, uno.WildDrawFour, lacks)
	}
	return sensible.choose(v, lacks)
}

// Interrupt implements Player.
func (*Normal) Interrupt(v *uno.View) (uno.Move, bool) { return sensible.interrupt(v) }

// shouldBluff risks a Wild Draw Four when nothing honest would stop the next
// player: not every time, or the bluff would be plain, and never once caught.
func (n *Normal) shouldBluff(v *uno.View) bool {
	honest := honestCards(v)
	return v.Playable() != honest && honest&uno.Actions == 0 && v.Counts[v.After(v.Seat)] <= nearlyOut &&
		n.memory.habits[v.Seat].caught == 0 && n.dice.IntN(3) > 0
}

// suspectsBluff weighs how often this player might bluff against how unlikely
// it is that a hand of that size had nothing else to play.
func (n *Normal) suspectsBluff(v *uno.View) bool {
	// A wrong challenge costs two more cards. A right one saves four and a turn
	// and costs the bluffer more, so it pays from about this chance up.
	const worthTheRisk = 0.2
	return n.memory.bluffChance(v) > worthTheRisk
}

// bluffChance is how likely it is that the Wild Draw Four being answered was a bluff.
func (m *memory) bluffChance(v *uno.View) float64 {
	const usualHabit = 0.05 // how often a player who could bluff does so
	accused := v.Before(v.Seat)
	habit := m.habits[accused].bluffing(usualHabit)

	unseen := m.unseen(v)
	possible := uno.AllCards &^ m.hands[accused].seemsToLack
	damning := possible & v.Damning(m.before.card, m.before.colour)
	perCard := float64(unseen.Count(damning)) / float64(max(1, unseen.Count(possible)))

	honest := math.Pow(1-perCard, float64(v.Counts[accused]))
	bluff := habit * (1 - honest)
	return bluff / (bluff + honest)
}
