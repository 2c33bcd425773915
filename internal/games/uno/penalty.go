package uno

// penaltyOf is what a card makes the next player draw.
func penaltyOf(card Card) int {
	switch {
	case card == WildDrawFour:
		return wildDrawFourPenalty
	case card.Rank() == DrawTwo:
		return drawTwoPenalty
	}
	return 0
}

// threaten lays a card's penalty on the player to act, who draws at once if they have no choice.
func (h *Hand) threaten(card Card) {
	h.Challengeable = card == WildDrawFour && h.Owed == 0 && !h.Has(FreeWildDrawFour) && h.evidence.Kinds() != 0 // A last card is beyond doubt.
	h.Owed += penaltyOf(card)
	if h.Challengeable || h.held[h.Turn].Kinds()&h.stackers() != 0 {
		h.Phase = Answering
		return
	}
	h.pay()
}

// pay has the player to act draw what is owed and lose the turn.
func (h *Hand) pay() {
	h.penalise(h.Turn, h.Owed)
	h.Owed, h.Challengeable = 0, false
	h.skip()
}

// challenge makes whoever was wrong about a Wild Draw Four pay for it.
func (h *Hand) challenge() {
	accused := h.Before(h.Turn)
	h.tell(Event{Kind: Challenged, Seat: h.Turn, Target: accused, Cards: h.evidence, Bluff: h.bluffed})
	if !h.bluffed {
		h.Owed = failedChallengePenalty
		h.pay()
		return
	}
	h.penalise(accused, h.BluffPenalty())
	h.Phase, h.Owed, h.Challengeable = Playing, 0, false
}

func (h *Hand) call(seat int) {
	h.Called |= only(seat)
	h.Exposed &^= only(seat)
	if h.listener != nil {
		h.listener(Event{Kind: Called, Seat: seat})
	}
}

// downToOne calls for a player who has played down to one card or, if that is their job, leaves them open.
func (h *Hand) downToOne(seat int) {
	if h.Has(Calling) {
		h.Exposed = only(seat) &^ h.Called
	} else {
		h.tell(Event{Kind: Called, Seat: seat})
	}
}

func (h *Hand) catch(catcher int) {
	caught := h.Exposed.First()
	h.Exposed = 0
	h.tell(Event{Kind: Caught, Seat: catcher, Target: caught})
	h.penalise(caught, missedCallPenalty)
}
