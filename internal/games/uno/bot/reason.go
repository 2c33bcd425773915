package bot

import "parlour/internal/games/uno"

// A Why is what sets a move above the next best, under its name in the JSON protocol.
type Why string

// The reasons. Seat, Colour, Count and Share are a Reason's.
const (
	NoChoice    Why = ""
	OnlyCard    Why = "only_card"    // no other card fits
	Bluffing    Why = "bluff"        // Share of the guesses had Seat bluffing
	FewerCards  Why = "fewer_cards"  // hands move, which leaves Count cards
	GoesAgain   Why = "goes_again"   // the turn comes straight back, with a card to play
	Stops       Why = "stops"        // Seat, with Count cards, does not get a turn
	Feeds       Why = "partner"      // the turn goes to Seat, the partner, who mostly can play
	Starves     Why = "starves"      // Seat mostly cannot follow, and has drawn on Colour Count times
	KeepsWild   Why = "keeps_wild"   // the next best would spend a wild card
	KeepsColour Why = "keeps_colour" // Count cards of Colour are left to follow it
	WinsMore    Why = "wins_more"    // nothing so plain
)

// A Reason says why a search chose a move.
type Reason struct {
	Why         Why
	Seat, Count int
	Colour      uno.Colour
	Share       float64
	// Next is the move that came second, if there was a choice.
	Next Option
}

// draws counts how often each seat has drawn on each colour, since it last played one or hands moved.
type draws [uno.MaxSeats][uno.Blue + 1]int

func (d *draws) observe(e uno.Event, colour uno.Colour) {
	switch {
	case e.Kind == uno.Drew && !e.Penalty:
		d[e.Seat][colour]++
	case e.Kind == uno.Played:
		d[e.Seat][e.Card.Colour()] = 0
	case e.Kind == uno.Dealt, e.Kind == uno.Swapped, e.Kind == uno.Rotated:
		*d = draws{}
	}
}

// A glimpse is what comes straight after a move. Each share is of the guesses.
type glimpse struct {
	colour uno.Colour
	// seat is the last that was seen to have the turn.
	seat int
	// cards is how many the mover is left with.
	cards                        int
	again, stopped, fed, starved float64
	bluffed                      float64
}

// glance makes some moves against the same guesses as a search would.
func (c *Coach) glance(v *uno.View, moves ...uno.Move) []glimpse {
	const guesses = 400
	seen, next := make([]glimpse, len(moves)), v.After(v.Seat)
	var hand uno.Hand
	for range guesses {
		c.guesser.next()
		for i, move := range moves {
			g, count := &seen[i], func(share *float64, holds bool) {
				if holds {
					*share += 1.0 / guesses
				}
			}
			count(&g.bluffed, c.guesser.Bluffed)
			if hand.Suppose(v, &c.guesser.Guess, &c.dice); move.Action != uno.Play || hand.Apply(v.Seat, move) != nil || hand.Phase == uno.Finished {
				continue
			}
			g.seat, g.colour, g.cards = hand.Turn, hand.Colour, int(hand.Counts[v.Seat])
			plays, ours := hand.Lend(g.seat).Playable() != 0, v.Team(v.Seat).Has(g.seat)
			count(&g.again, g.seat == v.Seat && plays)
			count(&g.fed, g.seat != v.Seat && ours && plays)
			count(&g.starved, !ours && !plays && hand.Phase == uno.Playing)
			count(&g.stopped, g.seat != next || hand.Phase == uno.Answering)
		}
	}
	return seen
}

func movesHands(v *uno.View, move uno.Move) bool {
	return move.Action == uno.Play && v.Has(uno.SevenZero) && (uno.Rank(7).Set() | uno.Rank(0).Set()).Has(move.Card)
}

// Explain sets the move that Advise has just given beside the one that came second, and finds the plainest way in which it did better.
func (c *Coach) Explain(v *uno.View, best Option) Reason {
	only := best.Move.Action == uno.Play && v.Counts[v.Seat] > 1 && v.Playable() == best.Move.Card.Set()
	switch {
	case only && (len(c.options) < 2 || uno.Numbers.Has(best.Move.Card)): // That it beats drawing goes without saying.
		return Reason{Why: OnlyCard}
	case len(c.options) < 2:
		return Reason{}
	}
	seen := c.glance(v, best.Move, c.options[1].Move)
	return c.contrast(v, best, seen[0], seen[1])
}

func (c *Coach) contrast(v *uno.View, best Option, own, other glimpse) Reason {
	r, next := Reason{Next: c.options[1]}, v.After(v.Seat)
	const usually, margin = 0.5, 0.15
	tells := func(own, other float64) bool { return own > usually && own > other+margin }
	following := func(move uno.Move, colour uno.Colour) int {
		left := v.Hand
		left.Remove(move.Card)
		return left.Count(colour.Set())
	}
	r.Seat, r.Colour = own.seat, own.colour
	switch {
	case best.Move.Action == uno.Challenge && own.bluffed > margin, best.Move.Action == uno.Accept && v.Challengeable && own.bluffed < usually:
		r.Why, r.Seat, r.Share = Bluffing, v.Before(v.Seat), own.bluffed
	case movesHands(v, best.Move) && own.cards < int(v.Counts[v.Seat])-1:
		r.Why, r.Count = FewerCards, own.cards
	case movesHands(v, best.Move): // What is known of any hand is then beside the point.
		r.Why = WinsMore
	case tells(own.again, other.again):
		r.Why = GoesAgain
	case v.Counts[next] <= nearlyOut && tells(own.stopped, other.stopped):
		r.Why, r.Seat, r.Count = Stops, next, int(v.Counts[next])
	case tells(own.fed, other.fed):
		r.Why = Feeds
	case tells(own.starved, other.starved):
		r.Why, r.Share, r.Count = Starves, own.starved, c.draws[own.seat][own.colour]
	case r.Next.Move.Card.IsWild() && !best.Move.Card.IsWild():
		r.Why = KeepsWild
	case best.Move.Action == uno.Play && r.Next.Move.Action == uno.Play && following(best.Move, own.colour) > max(1, following(r.Next.Move, other.colour)):
		r.Why, r.Count = KeepsColour, following(best.Move, own.colour)
	default:
		r.Why = WinsMore
	}
	return r
}
