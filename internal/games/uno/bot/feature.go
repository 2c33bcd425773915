package bot

// A feature is something about a move or a hand that Hard weighs. Nearness is
// one over the number of cards in a hand: how near it is to going out.
type feature uint8

const (
	// Of playing a coloured card.
	perOfColour   feature = iota // left in the hand, up to four
	perOfRank                    // left in the hand, in other colours
	twin                         // is left in the hand
	perColourGone                // to the discards
	perRankGone                  // to the discards
	endsColour                   // it is the hand's last of the colour
	starves                      // the next player seems to lack the colour
	starvesNear                  // by their nearness
	changes                      // the colour
	changesNear                  // by the next player's nearness
	perCardShed                  // by changing hands
	suitsPartner                 // it is, or names, the colour of a partner who is nearly out

	// Of playing an action card, besides.
	action
	actionFollowed // by a card in the hand
	actionChained  // to another action card
	actionLate     // by the hand's own nearness
	drawTwo
	drawTwoNear  // by the next player's nearness
	reverseNear  // by how much nearer the next player is than the one before
	helpsPartner // it hands the turn to a partner who is nearly out

	// Of playing a wild card.
	wild
	wildNeedless // a coloured card would do
	wildLate     // by the nearness of what it leaves
	wildSpare    // it leaves another
	wildNear     // by the next player's nearness
	wildFar      // by the next player's cards, up to ten
	wildFollowed // by the share of the hand that could follow it
	wildStarves  // the next player seems to lack the colour named
	four
	fourNear  // by the next player's nearness
	fourLate  // by the nearness of what it leaves
	bluffRisk // by the chance of a challenge, if it is a bluff

	// Of drawing or passing, with a card that could be played.
	wait
	waitNeedless    // that card is coloured
	waitDrawn       // that card was just drawn
	waitLate        // by the hand's own nearness
	waitNear        // by the next player's nearness
	waitStarves     // the next player seems to lack the colour
	waitStarvesNear // by their nearness

	// Of a hand, when a playout stops. Each that ends in Near is the one before, by the hand's nearness.
	perCard
	logCards
	nearness
	perWild
	perWildNear
	perFour
	perFourNear
	perDrawTwo
	perDrawTwoNear
	perSkip // or Reverse
	perColour
	perColourNear
	holdsWild
	holdsWildNear
	followsNear // it holds a coloured card that matches
	hasTurn
	turnFollowsNear
	turnWildNear
	turnOfColour // by the share of the hand that is of the colour in play
	turnGoesOut
	mayBeSwapped // by logCards, under seven-zero
	perSwap      // 7 or 0, under seven-zero
	searching    // it is the searcher's, who plays better
	searchingWild
	searchingFour
	searchingLogCards

	// Of the points that a loser will be left with. Near is by the winner's nearness.
	owes
	owesPerPoint // held now
	owesPerPointNear
	owesPerWild // of either kind
	owesPerWinnersCard
	owesPerWinnersWild
	owesPerWinnersFour
	owesPerWinnersDrawTwo

	featureCount
)

// A tally adds up features by their weights.
type tally struct {
	// crowd is 1 when more than two are playing, to pick among the weights.
	crowd int
	sum   float32
	// amounts, which may be nil, keeps the features themselves, for tuning to learn from.
	amounts *[featureCount]float32
}

func (t *tally) add(f feature, amount float32) {
	t.sum += weights[f][t.crowd&1] * amount
	if t.amounts != nil {
		t.amounts[f] += amount
	}
}

// newTally starts one for the players who are left.
func newTally(players int) tally { return tally{crowd: min(1, players-2)} }

// is turns a fact into an amount.
func is(fact bool) float32 {
	if fact {
		return 1
	}
	return 0
}

// near is the nearness of a hand of some cards.
func near(cards uint8) float32 { return 1 / float32(max(1, cards)) }
