package bot

import "parlour/internal/games/uno"

// trailLength is how many of a hand's latest steps are remembered.
const trailLength = 16

// A trail is what has lately been done with a hand. Its steps are numbered from the deal.
type trail struct {
	steps [trailLength]step
	taken int
}

func (t *trail) at(number int) *step { return &t.steps[number%trailLength] }

// A deed is a kind of step.
type deed uint8

const (
	showed   deed = iota // a card, with no choice among the others
	chose                // a card to play, from the whole hand
	heldBack             // by drawing
	lacked               // as the rules prove
)

// A step is one thing done with a hand, and what its player could see at the time.
type step struct {
	deed deed
	// on is what was to be matched, and fitting the cards that did, or that were lacked.
	on      face
	fitting uno.Set
	// card is what left the hand, if anything did.
	card  uno.Card
	named uno.Colour

	nextHolds uint8
	nextLacks uno.Set

	// known is what the hand was known to hold. If the card was a surprise, since
	// is the first step that it may have been held for.
	known    uno.Cards
	surprise bool
	since    int
}
