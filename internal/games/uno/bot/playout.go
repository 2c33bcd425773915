package bot

import "parlour/internal/games/uno"

// crafty is the style in which a search imagines its own later moves. Its weights
// were found by hill-climbing its win rate against Random and Normal.
var crafty = style{
	perCardOfColour: 10, perCardOfRank: -4, lastOfColour: 36, starvesNext: 85, chains: 10, wastesSkip: -30, stopsNext: 50, namesLacked: 5,
	suitsPartner: 80, feedsPartner: 60,
	savesWildAbove: 3, savesWildUntil: 2,
}

// A playout finishes an imagined hand, with everyone playing by rules of thumb.
type playout struct {
	hand uno.Hand
	dice uno.Dice
	// lacks holds what each seat has shown the others that it lacks.
	lacks [uno.MaxSeats]uno.Set
	// challenges is how often the next seat is expected to challenge a Wild Draw Four.
	challenges float64
}

// longestPlayout cuts short the endless hands that some mixes of switches bring.
const longestPlayout = 400

// run makes a seat's move, and then everybody's until the hand ends.
func (p *playout) run(searcher int, move uno.Move) {
	h, seat := &p.hand, searcher
	for range longestPlayout {
		matching, before := h.Matching, h.Counts
		if h.Apply(seat, move) != nil || h.Phase == uno.Finished {
			return
		}
		p.notice(seat, move, matching, &before)
		seat, move = p.next(searcher)
	}
}

func (p *playout) notice(seat int, move uno.Move, matching uno.Set, before *[uno.MaxSeats]uint8) {
	h := &p.hand
	if move.Action == uno.Draw {
		p.lacks[seat] = matching
		return
	}
	if move.Action == uno.Play && uno.Numbers.Has(move.Card) && !h.Has(uno.SevenZero) {
		return
	}
	for other := range h.Seats {
		if h.Counts[other] > before[other] {
			p.lacks[other] = 0
		}
	}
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
	lacks := lack{next: p.lacks[h.After(seat)]}
	switch {
	case canCatch(v):
		return seat, catch
	case seat == searcher:
		return seat, crafty.choose(v, lacks)
	case v.Challengeable && v.Playable() == 0 && p.dice.Chance(p.challengeChance(v)):
		return seat, uno.Move{Action: uno.Challenge}
	}
	return seat, sensible.choose(v, lacks)
}

// challengeChance grows with the accused's hand, as anybody's suspicion does.
func (p *playout) challengeChance(v *uno.View) float64 {
	return p.challenges * float64(v.Counts[v.Before(v.Seat)]) / uno.HandSize
}
