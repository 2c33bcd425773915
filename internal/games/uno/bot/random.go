package bot

import "parlour/internal/games/uno"

// Random is the yardstick that other players are measured against, so its play
// is fixed: any honestly playable card, each in the hand equally likely, and a
// random colour. It draws only when it must, always accepts, always calls in
// time, never catches or exchanges, and makes any other choice at random.
type Random struct {
	dice *uno.Dice
}

// Choose implements Player.
func (r *Random) Choose(v *uno.View) uno.Move {
	switch v.Phase {
	case uno.Answering:
		return uno.Move{Action: uno.Accept}
	case uno.Giving:
		return uno.Move{Action: uno.Give, Card: v.Hand.Pick(v.Givable(), r.dice)}
	case uno.Naming:
		return uno.Move{Action: uno.Name, Colour: r.dice.Colour()}
	}
	if playable := honestCards(v); playable != 0 {
		return r.play(v, v.Hand.Pick(playable, r.dice))
	}
	return holdBack(v)
}

// Interrupt implements Player.
func (r *Random) Interrupt(v *uno.View) (uno.Move, bool) {
	if v.Playable() == 0 || r.dice.IntN(2) == 0 {
		return uno.Move{}, false
	}
	return r.play(v, v.Top), true
}

func (r *Random) play(v *uno.View, card uno.Card) uno.Move {
	move := uno.Move{Action: uno.Play, Card: card}
	move.Calls = v.NeedsCall()
	if card.IsWild() {
		move.Colour = r.dice.Colour()
	} else if v.Swaps(card) {
		other := v.Seat
		for left := r.dice.IntN(v.Left() - 1); left >= 0; {
			if other = (other + 1) % v.Seats; !v.Out.Has(other) {
				left--
			}
		}
		move.Swap = uno.SwapWith(other)
	}
	return move
}
