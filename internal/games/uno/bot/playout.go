package bot

import "parlour/internal/games/uno"

// A playout carries on an imagined hand: the searcher by its craft, and the others by rules of thumb.
type playout struct {
	craft
	hand uno.Hand
	dice uno.Dice
}

// horizon is how many moves a playout looks ahead. Beyond it they add more luck than foresight.
const horizon = 7

// run makes a seat's move, and then everybody's until the hand ends or a turn begins beyond the horizon.
func (p *playout) run(searcher int, move uno.Move) {
	h, seat := &p.hand, searcher
	for moves := 1; p.apply(seat, move) == nil && h.Phase != uno.Finished; moves++ {
		if moves >= horizon && h.Phase == uno.Playing {
			return
		}
		seat, move = p.next(searcher)
	}
}

// apply makes a move, and notes what everybody could tell from it.
func (p *playout) apply(seat int, move uno.Move) error {
	h := &p.hand
	matching, colour, counts, pile := h.Matching, h.Colour, h.Counts, h.DrawPile
	if err := h.Apply(seat, move); err != nil {
		return err
	}
	if h.DrawPile > pile {
		p.gone = uno.Cards{}
	}
	switch move.Action {
	case uno.Draw:
		if p.lacks[seat] = matching; p.chose[seat] == colour {
			p.chose[seat] = uno.NoColour
		}
		return nil
	case uno.Play:
		if move.Card.IsWild() || h.Colour != colour {
			p.chose[seat] = h.Colour
		}
		if p.gone.Add(move.Card); uno.Numbers.Has(move.Card) && !h.Has(uno.SevenZero) {
			return nil
		}
	}
	for other := range h.Seats {
		if h.Counts[other] > counts[other] {
			p.lacks[other] = 0
		}
	}
	return nil
}

func (p *playout) next(searcher int) (int, uno.Move) {
	h := &p.hand
	if h.Interruptible() && h.Interrupters() != 0 {
		seat, jumpers := h.After(h.Turn), h.Interrupters()
		for !jumpers.Has(seat) {
			seat = h.After(seat)
		}
		move, _ := sensible.interrupt(h.Lend(seat))
		return seat, move
	}
	seat := h.Turn
	v := h.Lend(seat)
	switch {
	case canCatch(v):
		return seat, catch
	case seat == searcher:
		return seat, p.choose(v)
	case v.Challengeable && v.Playable() == 0 && p.dice.Chance(float64(p.challengeChance(v.Counts[v.Before(seat)]))):
		return seat, uno.Move{Action: uno.Challenge}
	}
	return seat, sensible.choose(v, p.lackOf(v))
}
