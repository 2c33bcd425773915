package uno

import (
	"fmt"
	"strconv"

	"parlour/internal/game"
	"parlour/internal/prose"
)

// explain says why a move is not allowed.
func (v *View) explain(m Move) error {
	coloured, partnered := m, m
	coloured.Colour, partnered.Partner = Red, With(v.After(v.Seat))
	switch {
	case m.Colour == NoColour && v.Allows(coloured):
		return &game.IncompleteError{
			Refusal:  game.Refusal(fmt.Sprintf("Name a colour, as in: %s.", coloured)),
			Start:    m.String(),
			Question: "Which colour: red, yellow, green or blue?",
			Answers:  []string{"r", "y", "g", "b", "red", "yellow", "green", "blue"},
		}
	case m.Partner == 0 && v.Allows(partnered):
		return &game.IncompleteError{
			Refusal:  game.Refusal(fmt.Sprintf("Name the seat to swap hands with, as in: %s.", partnered)),
			Start:    m.String(),
			Question: "Swap hands with which seat: " + prose.List(v.otherSeats(), "or") + "?",
			Answers:  v.otherSeats(),
		}
	case v.Allows(partnered):
		return game.Refusal("You can swap hands with seat " + prose.List(v.otherSeats(), "or") + ".")
	}
	return v.refusal(m)
}

func (v *View) otherSeats() []string {
	var seats []string
	for seat := range v.Seats {
		if seat != v.Seat {
			seats = append(seats, strconv.Itoa(seat))
		}
	}
	return seats
}

func (v *View) refusal(m Move) game.Refusal {
	switch {
	case v.Phase == Finished:
		return game.ErrOver
	case m.Action >= Call, m.Calls && !v.NeedsCall():
		return v.callRefusal(m)
	case v.Turn != v.Seat && m.Action == Play && v.jumpers() != 0:
		return game.ErrNotYourTurn + " You can jump in only with another " + game.Refusal(v.Top.Name()) + "."
	case v.Turn != v.Seat:
		return game.ErrNotYourTurn
	case v.Phase == Naming:
		return "First name the colour of the opening Wild, as in: colour g."
	case v.Phase == Answering:
		return game.Refusal("First answer the " + v.Top.Name() + ": " + v.Answers() + ".")
	case m.Action.takesCard() && !v.Hand.Kinds().Has(m.Card):
		return game.Refusal("You have no " + m.Card.Name() + ".")
	case v.Phase == Giving:
		return game.Refusal("You must give one of your " + v.Colour.Name() + " cards in exchange.")
	case m.Partner != 0 && !v.Swaps(m.Card):
		return "Only a 7 swaps hands, and only under the seven-zero rule."
	case v.Phase == Drawn && v.Allows(Move{Action: Pass}):
		return game.Refusal("Play the " + v.Drawn.Name() + " that you drew, or pass to keep it.")
	case v.Phase == Drawn:
		return game.Refusal("You must play the " + v.Drawn.Name() + " that you drew.")
	}
	return v.turnRefusal(m)
}

func (v *View) callRefusal(m Move) game.Refusal {
	switch {
	case !v.Has(Calling):
		return `Under these rules "UNO!" is called for everyone.`
	case m.Action == Catch:
		return "There is nobody to catch."
	case v.Called.Has(v.Seat):
		return "You have called already."
	}
	return `You can call "UNO!" on your turn with two cards, or at any time with one.`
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
	case Name:
		return "Name a colour together with a wild card, as in: wild g."
	default:
		return "There is no penalty to answer."
	}
}

func (v *View) exchangeRefusal() game.Refusal {
	switch {
	case !v.Has(Exchanging):
		return "These rules have no exchanges."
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

// Answers says in words how the seat may answer a penalty.
func (v *View) Answers() string {
	answers := []string{"accept and draw " + strconv.Itoa(v.Owed)}
	if v.Playable() != 0 {
		answers = append(answers, "stack one of your own")
	}
	if v.Challengeable {
		answers = append(answers, "challenge")
	}
	return prose.List(answers, "or")
}
