// Package uno holds the rules of UNO.
//
// Each player is dealt seven of the 108 cards, and the first to play them all
// wins. On a turn a player matches the discard by colour, number or symbol,
// plays a wild card and names a colour, or draws one card, which may be played
// at once. Skip, Reverse and Draw Two do what they say. A Wild Draw Four may be
// a bluff, and its victim may challenge it: whoever is wrong pays. Rules holds
// the rest: the official and the default ways of playing, and the switches.
//
// A Hand is one deal and a Match is a run of them. Both work on small values and
// do not allocate, so simulations and searches use the engine that people play
// on. State wraps a match for a table, where moves are text.
package uno

// The size of a game.
const (
	MinSeats = 2
	MaxSeats = 10
	HandSize = 7
	// MoveLimit ends a hand that is going nowhere.
	MoveLimit = 5000
)

// view lets a Hand embed a View without exposing its private part.
type view = View

// A Hand is one deal, played until somebody goes out.
type Hand struct {
	view
	lent     Seats // whose eyes the view is up to date for
	held     [MaxSeats]Cards
	pile     [DeckSize]Card // the first DrawPile of them, top card last
	discards [DeckSize]Card // the first Discards of them
	drawn    Card
	bluffed  bool  // the Wild Draw Four being answered
	evidence Cards // what was left in the hand that played it, before any catch
	winners  Seats
	passes   int // in a row, with nothing to draw
	moves    int
	score    int
	shuffler Shuffler
	listener func(Event) // nil when nobody is listening
}

// Outcome returns who won a finished hand, and what they scored.
func (h *Hand) Outcome() (winners Seats, score int) { return h.winners, h.score }

// tell is for rare events. For common ones, looking for a listener first spares building the event.
func (h *Hand) tell(e Event) {
	if h.listener != nil {
		h.listener(e)
	}
}

// Apply makes a seat's move, or says why not and changes nothing.
func (h *Hand) Apply(seat int, m Move) error {
	if v := h.Lend(seat); !v.Allows(m) {
		return v.explain(m)
	}
	h.lent = 0
	if m.Action < Call {
		h.Exposed = 0 // It is too late to catch anybody.
	}
	switch m.Action {
	case Play:
		h.play(seat, m)
	case Draw:
		h.drawForTurn()
	default:
		h.applyRare(seat, m)
	}
	if h.moves++; h.moves == MoveLimit && h.Phase != Finished {
		h.stall()
	}
	return nil
}

// applyRare is apart so that the two common moves need not pay for it.
func (h *Hand) applyRare(seat int, m Move) {
	switch m.Action {
	case Pass:
		h.pass()
	case Accept:
		h.tell(Event{Kind: Accepted, Seat: seat})
		h.pay()
	case Challenge:
		h.challenge()
	case Exchange:
		h.offer(m.Card)
	case Give:
		h.give(m.Card)
	case Name:
		h.name(m.Colour)
	case Call:
		h.call(seat)
	case Catch:
		h.catch(seat)
	}
}

// giveTurn ends one player's turn and starts another's.
func (h *Hand) giveTurn(seat int) {
	if h.Called != 0 && h.Counts[h.Turn] > 1 {
		h.Called &^= only(h.Turn)
	}
	h.Turn, h.Phase, h.Exchanged = seat, Playing, false
}

func (h *Hand) advance() { h.giveTurn(h.After(h.Turn)) }

// skip takes the turn from the player who has it.
func (h *Hand) skip() {
	if h.listener != nil {
		h.listener(Event{Kind: Skipped, Seat: h.Turn})
	}
	h.advance()
}

func (h *Hand) play(seat int, m Move) {
	if m.Card == WildDrawFour {
		h.bluffed, h.evidence = h.WouldBluff(), h.Hand
		h.evidence.Remove(m.Card)
	}
	jumped := seat != h.Turn
	if jumped {
		h.giveTurn(seat)
	}
	if m.Calls {
		h.call(seat)
	}
	h.takeFrom(seat, m.Card)
	h.discard(m.Card, m.Colour)
	h.passes = 0
	if h.listener != nil {
		h.listener(Event{Kind: Played, Seat: seat, Card: m.Card, Colour: m.Colour, Jumped: jumped})
	}

	switch {
	case h.Counts[seat] == 0:
		h.goOut(seat)
		return
	case m.Swap != 0:
		h.swapHands(seat, m.Swap.Seat())
	case h.Has(SevenZero) && zeroes.Has(m.Card):
		h.rotateHands()
	case h.Counts[seat] == 1:
		h.downToOne(seat)
	}
	if (Actions | WildDrawFour.Set()).Has(m.Card) {
		h.takeEffect(m.Card, h.Left())
	} else {
		h.advance()
	}
}

// takeEffect moves play on from whoever has just put down a card, when there were some players left.
func (h *Hand) takeEffect(card Card, players int) {
	reverses := Reverse.Set().Has(card)
	if reverses {
		h.reverse(players)
	}
	h.advance()
	if Skip.Set().Has(card) || reverses && players == 2 {
		h.skip()
	} else if penaltyOf(card) > 0 {
		h.threaten(card)
	}
}

func (h *Hand) reverse(players int) {
	h.Direction = -h.Direction
	if players > 2 {
		h.tell(Event{Kind: Reversed})
	}
}

func (h *Hand) drawForTurn() {
	card := h.drawCard(h.Turn)
	for h.Has(DrawToMatch) && !h.Matching.Has(card) && h.CanDraw() {
		card = h.drawCard(h.Turn)
	}
	h.passes = 0
	if h.listener != nil {
		h.tellDrawn(h.Turn, &h.Hand, false)
	}
	if h.Matching.Has(card) {
		h.Phase, h.drawn = Drawn, card
		return
	}
	if h.listener != nil {
		h.listener(Event{Kind: Passed, Seat: h.Turn, Unplayable: true})
	}
	h.advance()
}

func (h *Hand) pass() {
	if h.Phase == Playing {
		h.passes++
	}
	h.tell(Event{Kind: Passed, Seat: h.Turn})
	if h.advance(); h.passes == h.Left() {
		h.stall()
	}
}

func (h *Hand) name(colour Colour) {
	h.show(h.Top, colour)
	h.Phase = Playing
	h.tell(Event{Kind: Named, Seat: h.Turn, Colour: colour})
}
