package uno

import (
	"math/bits"

	"parlour/internal/msg"
)

// A Switch is a rule that can be on or off.
type Switch uint16

// The switches. A value may hold several.
const (
	Exchanging Switch = 1 << iota
	Calling
	Stacking
	SevenZero
	JumpIn
	DrawToMatch
	ForcePlay
	FreeWildDrawFour
	MixedStacking
	Partners
	PlayOn
)

// Switches lists them one by one.
func Switches() []Switch {
	return []Switch{Exchanging, Calling, Stacking, MixedStacking, SevenZero, JumpIn, DrawToMatch, ForcePlay, FreeWildDrawFour, Partners, PlayOn}
}

// String is one switch's name on the command line.
func (s Switch) String() string {
	return [...]string{
		"exchange", "call", "stacking", "seven-zero", "jump-in", "draw-to-match", "force-play", "free-wild4", "mixed-stacking", "partners", "play-on",
	}[bits.TrailingZeros16(uint16(s))]
}

// MaxTarget is the most points that a match can be played to.
const MaxTarget = 10000

// Rules are the rules in force.
type Rules struct {
	// Official changes what an honest Wild Draw Four is, what a bluff costs, and the opening card.
	Official bool
	On       Switch
	// Target is the score that wins a match, or 0 for a single hand.
	Target int16
}

// Parlour returns the default rules.
func Parlour() Rules { return Rules{On: Exchanging | ForcePlay} }

// Official returns the rules in the box.
func Official() Rules { return Rules{Official: true, On: Calling} }

// Has reports whether a switch is on.
func (r Rules) Has(s Switch) bool { return r.On&s != 0 }

// Suit reports whether the rules can be played by a number of seats, from MinSeats to MaxSeats.
func (r Rules) Suit(seats int) bool {
	return (!r.Has(Partners) || seats > 2 && seats%2 == 0) && (!r.Has(PlayOn) || seats > 2)
}

// Check refuses rules that do not go together, or do not suit a number of seats.
func (r Rules) Check(seats int) error {
	switch {
	case r.Has(PlayOn) && r.Has(Partners):
		return msg.New("play-on does not go with partners; choose one")
	case r.Has(PlayOn) && r.Target > 0:
		return msg.New("play-on is for a single hand, and does not go with --to")
	case r.Suit(seats):
		return nil
	case r.Has(Partners):
		return msg.New("partners needs 4, 6, 8 or 10 players, not {players}").Int("players", seats)
	}
	return msg.New("play-on needs 3 players or more, not {players}").Int("players", seats)
}

// The cards drawn for each penalty.
const (
	drawTwoPenalty         = 2
	wildDrawFourPenalty    = 4
	failedChallengePenalty = 6
	missedCallPenalty      = 2
)

// BluffPenalty is what a caught bluffer draws.
func (r Rules) BluffPenalty() int {
	if r.Official {
		return wildDrawFourPenalty
	}
	return failedChallengePenalty
}

// Damning is the set of cards that make a Wild Draw Four a bluff, when played on a top card and colour.
func (r Rules) Damning(top Card, colour Colour) Set {
	switch {
	case r.Has(FreeWildDrawFour):
		return 0
	case r.Official:
		return colour.Set()
	}
	return colour.Set() | top.OfItsRank() | Wild.Set()
}

// openers is the set of cards that may start the discard pile.
func (r Rules) openers() Set {
	if r.Official {
		return AllCards &^ WildDrawFour.Set()
	}
	return Numbers
}
