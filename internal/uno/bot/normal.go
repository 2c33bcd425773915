package bot

import (
	"math"
	"math/rand/v2"

	"parlour/internal/uno"
)

// Normal plays by rules of thumb: it keeps its wild cards for last, chains
// skips, heads for its long colour, and attacks a player who is nearly out.
type Normal struct {
	random *rand.Rand
	memory memory
}

// nearlyOut is the hand size at which the next player must be stopped.
const nearlyOut = 2

// What makes a card worth playing now. Only the order of the sums matters.
const (
	perCardOfColour = 10 // left in the hand to follow it
	perCardOfRank   = -4 // left in the hand: such a card is a way into another colour later
	starvesNext     = 25 // the next player seems to lack its colour
	chains          = 60 // it wins another turn, with a card to play then
	stopsNext       = 80 // it takes the turn of a player who is nearly out
	wastesSkip      = -30
)

// Observe implements Player.
func (n *Normal) Observe(e uno.Event) { n.memory.observe(e) }

// Choose implements Player.
func (n *Normal) Choose(v *uno.View) uno.Move {
	switch v.Phase {
	case uno.Answering:
		if n.suspectsBluff(v) {
			return uno.Move{Action: uno.Challenge}
		}
		return uno.Move{Action: uno.Accept}
	case uno.Giving:
		return uno.Move{Action: uno.Give, Card: leastUseful(&v.Hand, v.Givable())}
	}

	playable := honestCards(v)
	switch coloured := playable &^ uno.Wilds; {
	case n.shouldBluff(v, playable):
		return n.playWild(v, uno.WildDrawFour)
	case coloured != 0:
		return uno.Move{Action: uno.Play, Card: n.bestCard(v, coloured)}
	case playable != 0:
		return n.playWild(v, playable.First())
	case v.Offerable() != 0 && !n.memory.lacksColour(v.After(v.Seat), v.Colour):
		return uno.Move{Action: uno.Exchange, Card: leastUseful(&v.Hand, v.Offerable())}
	}
	return drawOrPass(v)
}

func (n *Normal) bestCard(v *uno.View, choices uno.Set) uno.Card {
	return best(choices, func(card uno.Card) int { return n.worth(v, card) })
}

func (n *Normal) worth(v *uno.View, card uno.Card) int {
	rest := v.Hand
	rest.Remove(card)
	next := v.After(v.Seat)
	colour, rank := card.Colour().Set(), card.Rank().Set()

	worth := perCardOfColour*rest.Count(colour) + perCardOfRank*rest.Count(rank)
	if n.memory.lacksColour(next, card.Colour()) {
		worth += starvesNext
	}
	if !uno.Actions.Has(card) {
		return worth
	}
	if v.Counts[next] <= nearlyOut {
		worth += stopsNext
	}
	if v.Seats == 2 {
		if rest.Kinds()&(colour|rank) != 0 {
			return worth + chains
		}
		return worth + wastesSkip
	}
	return worth
}

func (n *Normal) playWild(v *uno.View, card uno.Card) uno.Move {
	move, longest := uno.Move{Action: uno.Play, Card: card}, -1
	for _, colour := range uno.Colours() {
		length := perCardOfColour * v.Hand.Count(colour.Set())
		if n.memory.lacksColour(v.After(v.Seat), colour) {
			length += perCardOfColour / 2 // enough to settle a tie
		}
		if length > longest {
			move.Colour, longest = colour, length
		}
	}
	return move
}

// shouldBluff risks a Wild Draw Four when nothing honest would stop the next
// player: not every time, or the bluff would be plain, and never once caught.
func (n *Normal) shouldBluff(v *uno.View, honest uno.Set) bool {
	canBluff := v.Playable()&^honest != 0
	return canBluff && honest&uno.Actions == 0 && v.Counts[v.After(v.Seat)] <= nearlyOut &&
		n.memory.caught[v.Seat] == 0 && n.random.IntN(3) > 0
}

// suspectsBluff weighs how often this player might bluff against how unlikely
// it is that a hand of that size had nothing else to play.
func (n *Normal) suspectsBluff(v *uno.View) bool {
	const (
		// A wrong challenge costs two more cards. A right one saves four and a
		// turn and costs the bluffer six, so it pays from about this chance up.
		worthTheRisk = 0.2
		usualHabit   = 0.05 // how often a player who could bluff does so
	)
	accused := v.Before(v.Seat)
	habit := (usualHabit + float64(n.memory.caught[accused])/2) / math.Pow(4, float64(n.memory.cleared[accused]))

	unseen := uno.Deck()
	for _, card := range v.Hand.List() {
		unseen.Remove(card)
	}
	possible := uno.AllCards &^ n.memory.lacks[accused]
	damning := possible & n.memory.matchedBefore &^ uno.WildDrawFour.Set()
	perCard := float64(unseen.Count(damning)) / float64(max(1, unseen.Count(possible)))

	honest := math.Pow(1-perCard, float64(v.Counts[accused]))
	bluff := habit * (1 - honest)
	return bluff > worthTheRisk*(bluff+honest)
}

// leastUseful picks a card to hand to an opponent: from a short colour, and
// doing as little harm as possible when it is played back.
func leastUseful(hand *uno.Cards, choices uno.Set) uno.Card {
	return best(choices, func(card uno.Card) int {
		use := hand.Count(card.Colour().Set())
		if uno.Actions.Has(card) {
			use += uno.HandSize
		}
		if card.Rank() == uno.DrawTwo {
			use += uno.HandSize
		}
		return -use
	})
}

// best returns the choice with the highest score, the later card in a tie.
func best(choices uno.Set, score func(uno.Card) int) uno.Card {
	chosen, highest := uno.NoCard, math.MinInt
	for card := range choices.All {
		if s := score(card); s >= highest {
			chosen, highest = card, s
		}
	}
	return chosen
}
