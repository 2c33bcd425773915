package bot

import (
	"math/rand/v2"

	"parlour/internal/uno"
)

// Random is the yardstick that other players are measured against, so its play
// is fixed: any honestly playable card, each in the hand equally likely, and a
// random colour. It draws only when it must, always accepts, and never exchanges.
type Random struct {
	random *rand.Rand
}

// Observe implements Player. Random remembers nothing.
func (*Random) Observe(uno.Event) {}

// Choose implements Player.
func (r *Random) Choose(v *uno.View) uno.Move {
	switch v.Phase {
	case uno.Answering:
		return uno.Move{Action: uno.Accept}
	case uno.Giving:
		return uno.Move{Action: uno.Give, Card: r.pick(&v.Hand, v.Givable())}
	}
	playable := honestCards(v)
	if playable == 0 {
		return drawOrPass(v)
	}
	move := uno.Move{Action: uno.Play, Card: r.pick(&v.Hand, playable)}
	if move.Card.IsWild() {
		move.Colour = uno.RandomColour(r.random)
	}
	return move
}

func (r *Random) pick(hand *uno.Cards, from uno.Set) uno.Card {
	return hand.Nth(r.random.IntN(hand.Count(from)), from)
}
