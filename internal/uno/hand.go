// Package uno holds the rules of UNO.
//
// Each player is dealt seven of the 108 cards, and the first to play them all
// wins. On a turn a player matches the discard by colour, number or symbol,
// plays a wild card and names a colour, or draws one card, which must be played
// if it can be. Skip, Reverse and Draw Two do what they say. A Wild Draw Four
// may be a bluff, and its victim may challenge it: whoever is wrong draws six.
// A player with nothing to play may offer an action card to the next player, in
// exchange for a card of the current colour.
//
// Hand is the engine: it works on small values and does not allocate. Match
// wraps it for a table, where moves are text.
package uno

// The size of a game.
const (
	MinSeats = 2
	MaxSeats = 10
	HandSize = 7
	// MoveLimit ends a hand that is going nowhere.
	MoveLimit = 5000
)

// The cards drawn for each penalty.
const (
	drawTwoPenalty         = 2
	wildDrawFourPenalty    = 4
	failedChallengePenalty = 6
	bluffPenalty           = 6
)

// A Hand is one deal, played until somebody goes out.
type Hand struct {
	Public
	held     [MaxSeats]Cards
	pile     [DeckSize]Card // the first DrawPile of them, top card last
	discards [DeckSize]Card // the first Discards of them
	drawn    Card
	bluffed  bool // the Wild Draw Four being answered
	passes   int  // in a row, with nothing to draw
	moves    int
	winners  [MaxSeats]bool
	score    int
	shuffler Shuffler
	listener func(Event) // nil when nobody is listening
}

func (h *Hand) tell(e Event) {
	if h.listener != nil {
		h.listener(e)
	}
}

// Apply makes a seat's move, or says why not and changes nothing.
func (h *Hand) Apply(seat int, m Move) error {
	view := h.View(seat)
	if err := view.Check(m); err != nil {
		return err
	}
	switch m.Action {
	case Play:
		h.play(m)
	case Draw:
		h.drawForTurn()
	case Pass:
		h.pass()
	case Accept:
		h.accept()
	case Challenge:
		h.challenge()
	case Exchange:
		h.offer(m.Card)
	case Give:
		h.give(m.Card)
	}
	h.moves++
	if h.Phase != Finished && (h.passes == h.Seats || h.moves == MoveLimit) {
		h.stall()
	}
	return nil
}

// advance starts the next player's turn.
func (h *Hand) advance() {
	h.Turn, h.Phase, h.Exchanged = h.After(h.Turn), Playing, false
}

// skip takes the turn from the player who has it.
func (h *Hand) skip() {
	h.tell(Event{Kind: Skipped, Seat: h.Turn})
	h.advance()
}

func (h *Hand) play(m Move) {
	seat := h.Turn
	h.bluffed = m.Card == WildDrawFour && h.bluffs(&h.held[seat])
	h.takeFrom(seat, m.Card)
	h.discard(m.Card, m.Colour)
	h.passes = 0
	h.tell(Event{Kind: Played, Seat: seat, Card: m.Card, Colour: m.Colour})

	switch h.Counts[seat] {
	case 0:
		h.goOut(seat)
		return
	case 1:
		h.tell(Event{Kind: Called, Seat: seat})
	}
	h.takeEffect(m.Card)
}

// takeEffect moves play on from whoever has just put down a card.
func (h *Hand) takeEffect(card Card) {
	rank := card.Rank()
	if rank == Reverse {
		h.Direction = -h.Direction
		if h.Seats > 2 {
			h.tell(Event{Kind: Reversed})
		}
	}
	h.advance()
	switch {
	case rank == Skip, rank == Reverse && h.Seats == 2:
		h.skip()
	case rank == DrawTwo:
		h.penalise(h.Turn, drawTwoPenalty)
		h.skip()
	case card == WildDrawFour:
		h.Phase, h.Owed = Answering, wildDrawFourPenalty
	}
}

func (h *Hand) drawForTurn() {
	card := h.drawCard(h.Turn)
	h.passes = 0
	h.tell(Event{Kind: Drew, Seat: h.Turn, Count: 1, Cards: CardsOf(card)})
	if h.Matching().Has(card) {
		h.Phase, h.drawn = Drawn, card
		return
	}
	h.tell(Event{Kind: Passed, Seat: h.Turn, Unplayable: true})
	h.advance()
}

func (h *Hand) pass() {
	if h.Phase == Playing {
		h.passes++
	}
	h.tell(Event{Kind: Passed, Seat: h.Turn})
	h.advance()
}

func (h *Hand) accept() {
	h.tell(Event{Kind: Accepted, Seat: h.Turn})
	h.penalise(h.Turn, h.Owed)
	h.Owed = 0
	h.skip()
}

// challenge makes whoever was wrong about a Wild Draw Four pay for it.
func (h *Hand) challenge() {
	accused := h.Before(h.Turn)
	h.tell(Event{Kind: Challenged, Seat: h.Turn, Target: accused, Cards: h.held[accused], Bluff: h.bluffed})
	h.Phase, h.Owed = Playing, 0
	if h.bluffed {
		h.penalise(accused, bluffPenalty)
		return
	}
	h.penalise(h.Turn, failedChallengePenalty)
	h.skip()
}

// offer begins an exchange. The card stays in its hand until one is given for it.
func (h *Hand) offer(card Card) {
	next := h.After(h.Turn)
	h.Exchanged = true
	h.tell(Event{Kind: Offered, Seat: h.Turn, Target: next, Card: card, Colour: h.Colour})
	if h.held[next].Kinds()&h.Colour.Set() == 0 {
		h.tell(Event{Kind: CannotGive, Seat: next, Target: h.Turn, Colour: h.Colour})
		return
	}
	h.Turn, h.Phase, h.Offer = next, Giving, card
}

func (h *Hand) give(card Card) {
	giver, offerer := h.Turn, h.Before(h.Turn)
	h.takeFrom(giver, card)
	h.handTo(offerer, card)
	h.takeFrom(offerer, h.Offer)
	h.handTo(giver, h.Offer)
	h.tell(Event{Kind: Gave, Seat: giver, Target: offerer, Card: card, Cards: CardsOf(h.Offer)})
	h.Turn, h.Phase, h.Offer = offerer, Playing, NoCard
}
