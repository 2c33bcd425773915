package uno

// A Phase is the decision that play is waiting for.
type Phase uint8

// The phases.
const (
	Playing   Phase = iota // an ordinary turn
	Drawn                  // a playable card was just drawn
	Answering              // a Wild Draw Four is to be accepted or challenged
	Giving                 // an exchange is to be answered
	Finished
)

// Public is what everyone at the table can see.
type Public struct {
	Seats     int
	Turn      int // the seat to act
	Direction int // 1 or -1
	Phase     Phase
	Top       Card
	Colour    Colour
	Offer     Card // in the Giving phase
	Exchanged bool // an exchange has been tried this turn
	Owed      int  // the cards of a pending penalty
	DrawPile  int
	Discards  int // under the top card
	Counts    [MaxSeats]uint8
}

// After returns the seat that follows another in the direction of play.
func (p *Public) After(seat int) int { return p.wrap(seat + p.Direction) }

// Before returns the seat that another follows.
func (p *Public) Before(seat int) int { return p.wrap(seat - p.Direction) }

func (p *Public) wrap(seat int) int {
	switch seat {
	case -1:
		return p.Seats - 1
	case p.Seats:
		return 0
	}
	return seat
}

// Matching is the set of cards that may go on the discard pile.
func (p *Public) Matching() Set { return p.Colour.Set() | p.Top.Rank().Set() | Wilds }

// CanDraw reports whether there is a card to draw, if need be after a reshuffle.
func (p *Public) CanDraw() bool { return p.DrawPile+p.Discards > 0 }

// View is what one seat knows of a hand in play. Which moves are legal is
// worked out from a View alone, so a refusal cannot give a secret away.
type View struct {
	Public
	Seat  int
	Hand  Cards
	Drawn Card // in the seat's own Drawn phase
}

// View returns what a seat may know. With Witness, it is where secrets are filtered.
func (h *Hand) View(seat int) View {
	v := View{Public: h.Public, Seat: seat, Hand: h.held[seat]}
	if h.Phase == Drawn {
		if seat == h.Turn {
			v.Drawn = h.drawn
		} else {
			v.Phase = Playing
		}
	}
	return v
}

// Witness returns as much of an event as a seat may know.
func Witness(seat int, e Event) Event {
	private := e.Kind == Dealt || e.Kind == Drew || e.Kind == Challenged || e.Kind == Passed
	if private && seat != e.Seat {
		e.Cards, e.Unplayable = Cards{}, false
	}
	return e
}
