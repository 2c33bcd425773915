package bot

import (
	"math"

	"parlour/internal/games/uno"
)

// A craft is how a search imagines its own later moves: by weights learnt in
// play, from little enough of the past that a playout can keep it up to date.
type craft struct {
	// lacks holds what each seat has shown the others that it lacks.
	lacks [uno.MaxSeats]uno.Set
	// chose holds the colour that each last named or changed to.
	chose [uno.MaxSeats]uno.Colour
	// gone holds the cards played since the last shuffle.
	gone uno.Cards
	// suspicion is how often the next seat is expected to challenge a Wild Draw Four from a full hand.
	suspicion float32
}

// usualSuspicion is that of a player not yet seen to answer.
const usualSuspicion = 0.6

// recall starts from what a seat remembers.
func (c *craft) recall(v *uno.View, m *memory) {
	for seat := range v.Seats {
		c.lacks[seat], c.chose[seat] = m.hands[seat].seemsToLack, m.hands[seat].chose
	}
	c.gone = m.discards
	c.gone.Add(v.Top)
	answers := m.habits[v.After(v.Seat)]
	c.suspicion = (usualSuspicion + 2*float32(answers.challenges)) / float32(1+answers.challenges+answers.accepts)
}

func (c *craft) lackOf(v *uno.View) lack {
	lacks := lack{next: c.lacks[v.After(v.Seat)]}
	if partnerNearlyOut(v) {
		lacks.partner = c.chose[v.Partner(v.Seat)]
	}
	return lacks
}

// challengeChance grows with the cards that the accused has left, as anybody's suspicion does.
func (c *craft) challengeChance(cards uint8) float32 {
	share := float32(cards) / uno.HandSize
	return min(1, c.suspicion*share*share)
}

// choose returns the move with the most appeal, which may be a bluff.
func (c *craft) choose(v *uno.View) uno.Move {
	lacks, choices := c.lackOf(v), craftyChoices(v)
	if choices == 0 {
		return sensible.choose(v, lacks)
	}
	chosen, highest := uno.NoCard, float32(math.Inf(-1))
	for card := range choices.All {
		t := newTally(v.Left())
		if c.appeal(&t, v, card, lacks); t.sum > highest {
			chosen, highest = card, t.sum
		}
	}
	return c.move(v, chosen, lacks)
}

// craftyChoices is the cards to choose among, with NoCard for playing none. It is empty when rules of thumb will do.
func craftyChoices(v *uno.View) uno.Set {
	switch {
	case v.Phase > uno.Drawn, v.Playable() == 0, v.Counts[v.Seat] == 1:
		return 0
	case v.Has(uno.DrawToMatch), !v.Allows(holdBack(v)):
		return v.Playable()
	}
	return v.Playable() | uno.NoCard.Set()
}

func (c *craft) move(v *uno.View, card uno.Card, lacks lack) uno.Move {
	switch {
	case card == uno.NoCard:
		return holdBack(v)
	case card.IsWild():
		move := uno.Move{Action: uno.Play, Card: card, Colour: c.colour(v, lacks)}
		move.Calls = v.NeedsCall()
		return move
	}
	return sensible.play(v, card, lacks)
}

// colour is the one to name. Between those that a sensible player likes as much, it is the one that has most gone.
func (c *craft) colour(v *uno.View, lacks lack) uno.Colour {
	chosen, highest := uno.Red, math.MinInt
	for _, colour := range uno.Colours() {
		if worth := 2*sensible.colourWorth(v, colour, lacks) + c.gone.Count(colour.Set()); worth > highest {
			chosen, highest = colour, worth
		}
	}
	return chosen
}

// appeal tallies the case for one of craftyChoices.
func (c *craft) appeal(t *tally, v *uno.View, card uno.Card, lacks lack) {
	switch {
	case card == uno.NoCard:
		waitAppeal(t, v, lacks)
	case card.IsWild():
		c.wildAppeal(t, v, card, lacks)
	default:
		c.colouredAppeal(t, v, card, lacks)
	}
}

func (c *craft) colouredAppeal(t *tally, v *uno.View, card uno.Card, lacks lack) {
	colour, rank := card.Colour().Set(), card.OfItsRank()
	ofColour, ofRank := v.Hand.Count(colour)-1, v.Hand.Count(rank&^colour)
	next, starved, changed := near(v.Counts[v.After(v.Seat)]), is(colour&^lacks.next == 0), is(card.Colour() != v.Colour)
	t.add(perOfColour, float32(min(ofColour, 4)))
	t.add(perOfRank, float32(ofRank))
	t.add(twin, float32(v.Hand.Count(card.Set())-1))
	t.add(perColourGone, float32(c.gone.Count(colour))/4)
	t.add(perRankGone, float32(c.gone.Count(rank))/2)
	t.add(endsColour, is(ofColour == 0))
	t.add(starves, starved)
	t.add(starvesNear, starved*next)
	t.add(changes, changed)
	t.add(changesNear, changed*next)
	t.add(perCardShed, float32(cardsShed(v, card)))
	t.add(suitsPartner, is(card.Colour() == lacks.partner))
	if !uno.Actions.Has(card) {
		return
	}
	t.add(action, 1)
	t.add(actionFollowed, is(ofColour+ofRank > 0))
	t.add(actionChained, is(v.Hand.Count((colour|rank)&uno.Actions) > 1))
	t.add(actionLate, 2*near(v.Counts[v.Seat]))
	t.add(helpsPartner, is(feedsPartner(v, card)))
	if card.Rank() == uno.DrawTwo {
		t.add(drawTwo, 1)
		t.add(drawTwoNear, next)
	} else if card.Rank() == uno.Reverse {
		t.add(reverseNear, next-near(v.Counts[v.Before(v.Seat)]))
	}
}

func (c *craft) wildAppeal(t *tally, v *uno.View, card uno.Card, lacks lack) {
	named, left, nextHolds := c.colour(v, lacks), v.Counts[v.Seat]-1, v.Counts[v.After(v.Seat)]
	t.add(wild, 1)
	t.add(wildNeedless, is(v.Playable()&^uno.Wilds != 0))
	t.add(wildLate, near(left))
	t.add(wildSpare, is(v.Hand.Count(uno.Wilds) > 1))
	t.add(wildNear, near(nextHolds))
	t.add(wildFar, float32(min(nextHolds, 10))/4)
	t.add(wildFollowed, float32(v.Hand.Count(named.Set()|uno.Wilds)-1)*near(left))
	t.add(wildStarves, is(named.Set()&^lacks.next == 0))
	t.add(suitsPartner, is(named == lacks.partner))
	if card == uno.WildDrawFour {
		t.add(four, 1)
		t.add(fourNear, near(nextHolds))
		t.add(fourLate, near(left))
		t.add(bluffRisk, 3*is(v.WouldBluff())*c.challengeChance(left))
	}
}

func waitAppeal(t *tally, v *uno.View, lacks lack) {
	next, starved := near(v.Counts[v.After(v.Seat)]), is(v.Colour.Set()&^lacks.next == 0)
	t.add(wait, 1)
	t.add(waitNeedless, is(v.Playable()&^uno.Wilds != 0))
	t.add(waitDrawn, is(v.Phase == uno.Drawn))
	t.add(waitLate, near(v.Counts[v.Seat]-1))
	t.add(waitNear, next)
	t.add(waitStarves, starved)
	t.add(waitStarvesNear, starved*next)
}
