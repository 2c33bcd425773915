package uno

// EventKind is a kind of event, under its name in the JSON protocol.
type EventKind string

// The kinds of event, and what each holds. Cards marked private reach only Seat.
const (
	Dealt      EventKind = "deal"        // Seat is dealt Count Cards (private)
	Opened     EventKind = "start"       // Card, in Colour, is on top; Seat goes first
	Played     EventKind = "play"        // Seat plays Card, naming Colour if it is wild
	Named      EventKind = "colour"      // Seat names the Colour of an opening Wild
	Swapped    EventKind = "swap"        // Seat swaps hands with Target; each is shown their new Cards
	Rotated    EventKind = "rotate"      // every hand passes on, as Seat's does to Target; each is shown their new Cards
	Caught     EventKind = "catch"       // Seat catches Target, who did not call
	Drew       EventKind = "draw"        // Seat draws Count Cards (private)
	Passed     EventKind = "pass"        // Seat ends the turn without playing
	Skipped    EventKind = "skip"        // Seat loses a turn
	Reversed   EventKind = "reverse"     // the direction turns
	Reshuffled EventKind = "reshuffle"   // Count discards become the draw pile
	Offered    EventKind = "exchange"    // Seat offers Card to Target for one of Colour
	Gave       EventKind = "give"        // Seat gives Card to Target, and takes the one in Cards
	CannotGive EventKind = "no_exchange" // Seat has no card of Colour for Target
	Accepted   EventKind = "accept"      // Seat accepts a penalty
	Challenged EventKind = "challenge"   // Seat is shown Target's Cards (private), and finds a Bluff or not
	Called     EventKind = "uno"         // Seat calls "UNO!"
	WentOut    EventKind = "out"         // Seat leaves the turn order, in place Count
	Stalled    EventKind = "dead_end"    // the hand ends unfinished
	CardsLeft  EventKind = "cards_left"  // Seat ends with Cards, worth Count points
	Won        EventKind = "win"         // Seat wins the hand, scoring Count points
	HandOver   EventKind = "hand_over"   // a match goes on to its next hand, with these Scores
	WonMatch   EventKind = "match_over"  // Seat wins the match with Count points
)

// An Event is something that happened in a game of UNO.
type Event struct {
	Kind   EventKind
	Seat   int
	Target int
	Card   Card
	Colour Colour
	Cards  Cards
	Count  int
	Scores []int
	Bluff  bool
	Jumped bool // of a card played out of turn
	Shared bool // of a win
	// Partnered marks a win that is also Target's, who scores the same.
	Partnered bool
	// Unscored marks the cards that are left to the winner's partner.
	Unscored bool
	// Penalty marks a draw that a card or a challenge forced.
	Penalty bool
	// Unplayable marks a pass after drawing a card that does not match. It is private.
	Unplayable bool

	hands *[MaxSeats]Cards // after they have moved, for Witness to pick from
}

// Type implements game.Event.
func (e Event) Type() string { return string(e.Kind) }
