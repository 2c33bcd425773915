package uno

// ToAct reports whether play is waiting for this seat.
func (v *View) ToAct() bool { return v.Turn == v.Seat && v.Phase != Finished }

// Playable is the set of cards that the seat may play now, bluffs included.
func (v *View) Playable() Set { return v.playable }

// jumpers is the set of cards that may be played out of turn.
func (p *Public) jumpers() Set {
	if !p.Has(JumpIn) || p.Phase != Playing {
		return 0
	}
	return p.Top.Set() &^ Wilds
}

// stackers is the set of cards that pass on the penalty of the top card.
func (p *Public) stackers() Set {
	switch {
	case p.Has(MixedStacking) && p.Top == WildDrawFour:
		return WildDrawFour.Set() | DrawTwo.Set()&p.Colour.Set()
	case p.Has(MixedStacking):
		return WildDrawFour.Set() | DrawTwo.Set()
	case !p.Has(Stacking):
		return 0
	case p.Top == WildDrawFour:
		return WildDrawFour.Set()
	}
	return DrawTwo.Set()
}

// WouldBluff reports whether a Wild Draw Four from this hand would be a bluff.
func (v *View) WouldBluff() bool {
	return v.Phase != Answering && v.Hand.Kinds()&v.Damning(v.Top, v.Colour) != 0
}

// Offerable is the set of cards that the seat may offer in an exchange now.
func (v *View) Offerable() Set {
	if !v.Has(Exchanging) || v.Turn != v.Seat || v.Phase != Playing || v.Exchanged || v.Playable() != 0 {
		return 0
	}
	return v.Hand.Kinds() & Actions
}

// Givable is the set of cards with which the seat may answer an exchange now.
func (v *View) Givable() Set {
	if v.Turn != v.Seat || v.Phase != Giving {
		return 0
	}
	return v.Hand.Kinds() & v.Colour.Set()
}

// Swaps reports whether playing a card needs a seat to swap hands with.
func (r Rules) Swaps(card Card) bool { return r.Has(SevenZero) && Rank(7).Set().Has(card) }

// NeedsCall reports whether playing a card now would leave the seat open to being caught.
func (v *View) NeedsCall() bool {
	return v.Has(Calling) && v.Counts[v.Seat] == 2 && !v.Called.Has(v.Seat)
}

// Allows reports whether the seat may make a move now.
func (v *View) Allows(m Move) bool {
	if m.Action == Play {
		return v.playable.Has(m.Card) && m.Card.IsWild() == (m.Colour != NoColour) && v.allowsSwap(m) && (!m.Calls || v.NeedsCall())
	}
	if v.Phase == Finished || m.Swap != 0 || m.Calls || (m.Action == Name) != (m.Colour != NoColour) {
		return false
	}
	switch m.Action {
	case Exchange:
		return v.Offerable().Has(m.Card)
	case Give:
		return v.Givable().Has(m.Card)
	case Call:
		lastCard := v.Has(Calling) && v.Counts[v.Seat] == 1 && !v.Called.Has(v.Seat)
		return lastCard || v.NeedsCall() && v.ToAct() && v.Phase != Giving
	case Catch:
		return v.mayCatch(v.Seat)
	}
	return v.ToAct() && v.allowsOnTurn(m.Action)
}

func (p *Public) mayCatch(seat int) bool {
	return p.Exposed != 0 && p.Exposed&^p.Team(seat) != 0 && !p.Out.Has(seat)
}

func (v *View) allowsSwap(m Move) bool {
	if !v.Swaps(m.Card) {
		return m.Swap == 0
	}
	return m.Swap != 0 && m.Swap.Seat() < v.Seats && m.Swap.Seat() != v.Seat && !v.Out.Has(m.Swap.Seat())
}

func (v *View) allowsOnTurn(action Action) bool {
	switch v.Phase {
	case Playing:
		if v.CanDraw() {
			return action == Draw
		}
		return action == Pass && v.Playable() == 0
	case Drawn:
		return action == Pass && (!v.Has(ForcePlay) || v.Drawn == WildDrawFour && v.WouldBluff())
	case Answering:
		return action == Accept || action == Challenge && v.Challengeable
	}
	return v.Phase == Naming && action == Name
}

// AppendMoves adds the seat's legal moves to a list, each once.
func (v *View) AppendMoves(moves []Move) []Move {
	try := func(m Move) {
		if v.Allows(m) {
			moves = append(moves, m)
		}
	}
	for card := range v.Playable().All {
		for colour := range Blue + 1 {
			try(Move{Action: Play, Card: card, Colour: colour})
		}
		for seat := range v.Seats {
			try(Move{Action: Play, Card: card}.Swapping(seat))
		}
	}
	for card := range (v.Offerable() | v.Givable()).All {
		try(Move{Action: Exchange, Card: card})
		try(Move{Action: Give, Card: card})
	}
	for _, colour := range Colours() {
		try(Move{Action: Name, Colour: colour})
	}
	for _, action := range [...]Action{Draw, Pass, Accept, Challenge, Call, Catch} {
		try(Move{Action: action})
	}
	return moves
}

// Interruptible reports, quickly, whether Interrupters could hold anybody.
func (p *Public) Interruptible() bool { return p.Exposed != 0 || p.Has(JumpIn) }

// Interrupters is the set of seats with something worth doing out of turn: a catch, or a card to jump in with.
func (h *Hand) Interrupters() Seats {
	var seats Seats
	jumpers := h.jumpers()
	for seat := range h.Seats {
		if h.mayCatch(seat) || h.held[seat].Kinds()&jumpers != 0 {
			seats |= only(seat)
		}
	}
	return seats &^ only(h.Turn)
}
