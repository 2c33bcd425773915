package uno

import (
	"fmt"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// ToAct reports whether play is waiting for this seat.
func (v *View) ToAct() bool { return v.Turn == v.Seat && v.Phase != Finished }

// Playable is the set of cards that the seat may play now, bluffs included.
func (v *View) Playable() Set {
	switch {
	case v.Turn != v.Seat:
		return 0
	case v.Phase == Playing:
		return v.Hand.Kinds() & v.Matching()
	case v.Phase == Drawn:
		return v.Drawn.Set()
	}
	return 0
}

// WouldBluff reports whether a Wild Draw Four from this hand would be a bluff.
func (v *View) WouldBluff() bool { return v.bluffs(&v.Hand) }

func (p *Public) bluffs(hand *Cards) bool {
	return hand.Kinds()&p.Matching()&^WildDrawFour.Set() != 0
}

// Offerable is the set of cards that the seat may offer in an exchange now.
func (v *View) Offerable() Set {
	if v.Turn != v.Seat || v.Phase != Playing || v.Exchanged || v.Playable() != 0 {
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

// Allows reports whether the seat may make a move now.
func (v *View) Allows(m Move) bool {
	if !v.ToAct() || (m.Colour != NoColour) != (m.Action == Play && m.Card.IsWild()) {
		return false
	}
	switch m.Action {
	case Play:
		return v.Playable().Has(m.Card)
	case Exchange:
		return v.Offerable().Has(m.Card)
	case Give:
		return v.Givable().Has(m.Card)
	case Draw:
		return v.Phase == Playing && v.CanDraw()
	case Pass:
		if v.Phase == Drawn {
			return v.Drawn == WildDrawFour && v.WouldBluff()
		}
		return v.Phase == Playing && !v.CanDraw() && v.Playable() == 0
	default:
		return v.Phase == Answering
	}
}

// Moves lists the seat's legal moves, each once.
func (v *View) Moves() []Move {
	var moves []Move
	try := func(m Move) {
		if v.Allows(m) {
			moves = append(moves, m)
		}
	}
	for _, action := range []Action{Play, Exchange, Give} {
		for card := range v.Hand.Kinds().All {
			for colour := range Blue + 1 {
				try(Move{Action: action, Card: card, Colour: colour})
			}
		}
	}
	for _, action := range []Action{Draw, Pass, Accept, Challenge} {
		try(Move{Action: action})
	}
	return moves
}

// Check returns nil for a legal move, and otherwise says why it is not.
func (v *View) Check(m Move) error {
	if v.Allows(m) {
		return nil
	}
	if v.Allows(Move{Action: m.Action, Card: m.Card, Colour: Red}) {
		return &game.IncompleteError{
			Refusal:  game.Refusal(fmt.Sprintf("Name a colour with a wild card, as in: %s g.", m)),
			Start:    m.String(),
			Question: "Which colour: red, yellow, green or blue?",
			Answers:  []string{"r", "y", "g", "b", "red", "yellow", "green", "blue"},
		}
	}
	return v.refusal(m)
}

func (v *View) refusal(m Move) game.Refusal {
	switch {
	case v.Phase == Finished:
		return game.ErrOver
	case v.Turn != v.Seat:
		return game.ErrNotYourTurn
	case v.Phase == Answering:
		return "First answer the Wild Draw Four: accept it or challenge it."
	case m.Action.takesCard() && !v.Hand.Kinds().Has(m.Card):
		return game.Refusal("You have no " + m.Card.Name() + ".")
	case v.Phase == Giving:
		return game.Refusal("You must give one of your " + v.Colour.Name() + " cards in exchange.")
	case v.Phase == Drawn && v.Allows(Move{Action: Pass}):
		return game.Refusal("Play the " + v.Drawn.Name() + " that you drew, or pass to keep it.")
	case v.Phase == Drawn:
		return game.Refusal("You must play the " + v.Drawn.Name() + " that you drew.")
	}
	return v.turnRefusal(m)
}

// turnRefusal explains a move that is not allowed on an ordinary turn.
func (v *View) turnRefusal(m Move) game.Refusal {
	switch m.Action {
	case Play:
		return game.Refusal(prose.Capital(m.Card.Name()) + " does not match: play " + v.Wanted() + ".")
	case Draw:
		return "There is nothing left to draw."
	case Pass:
		if v.CanDraw() {
			return "You cannot pass: play a card or draw one."
		}
		return "You cannot pass while you have a card to play."
	case Exchange:
		return v.exchangeRefusal()
	case Give:
		return "Nobody has offered you an exchange."
	default:
		return "There is no Wild Draw Four to answer."
	}
}

func (v *View) exchangeRefusal() game.Refusal {
	switch {
	case v.Exchanged:
		return "You may try only one exchange in a turn."
	case v.Playable() != 0:
		return "You may exchange only when you have no card to play."
	}
	return "Only a Skip, a Reverse or a Draw Two can be exchanged."
}

// Wanted says in words what matches the discard: "green, a 7 or a wild card".
func (p *Public) Wanted() string {
	if p.Top.IsWild() {
		return p.Colour.Name() + " or a wild card"
	}
	article := "a "
	if p.Top.Rank() == 8 {
		article = "an "
	}
	return p.Colour.Name() + ", " + article + p.Top.Rank().Name() + " or a wild card"
}
