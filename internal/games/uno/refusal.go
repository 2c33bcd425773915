package uno

import (
	"strconv"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// explain says why a move is not allowed.
func (v *View) explain(m Move) error {
	coloured, swapping := m, m
	coloured.Colour, swapping.Swap = Red, SwapWith(v.After(v.Seat))
	switch {
	case m.Colour == NoColour && v.Allows(coloured):
		return &game.IncompleteError{
			Message:  msg.New("Name a colour, as in: {move}.").Str("move", coloured.String()),
			Start:    m.String(),
			Question: msg.New("Which colour: red, yellow, green or blue?"),
			Answers:  []string{"r", "y", "g", "b", "red", "yellow", "green", "blue"},
		}
	case m.Swap == 0 && v.Allows(swapping):
		return &game.IncompleteError{
			Message:  msg.New("Name the seat to swap hands with, as in: {move}.").Str("move", swapping.String()),
			Start:    m.String(),
			Question: msg.New("Swap hands with which seat: {seats}?").With("seats", anyOf(v.otherSeats())),
			Answers:  v.otherSeats(),
		}
	case v.Allows(swapping):
		return msg.New("You can swap hands with seat {seats}.").With("seats", anyOf(v.otherSeats()))
	}
	return v.refusal(m)
}

func anyOf(choices []string) msg.Message { return msg.Or(msg.Each(choices, msg.Raw)...) }

func (v *View) otherSeats() []string {
	var seats []string
	for seat := range v.Seats {
		if seat != v.Seat && !v.Out.Has(seat) {
			seats = append(seats, strconv.Itoa(seat))
		}
	}
	return seats
}

func (v *View) refusal(m Move) msg.Message {
	switch {
	case v.Phase == Finished:
		return game.ErrOver
	case v.Out.Has(v.Seat):
		return msg.New("You are out, and the others are playing on.")
	case m.Action >= Call, m.Calls && !v.NeedsCall():
		return v.callRefusal(m)
	case v.Turn != v.Seat && m.Action == Play && v.jumpers() != 0:
		return msg.Join(game.ErrNotYourTurn, msg.New("You can jump in only with another {card}.").With("card", v.Top.Name()))
	case v.Turn != v.Seat:
		return game.ErrNotYourTurn
	case v.Phase == Naming:
		return msg.New("First name the colour of the opening Wild, as in: colour g.")
	case v.Phase == Answering:
		return v.penaltyRefusal(m).With("card", v.Top.Name()).Int("owed", v.Owed)
	case m.Action.takesCard() && !v.Hand.Kinds().Has(m.Card):
		return msg.New("You have no {card}.").With("card", m.Card.Name())
	case v.Phase == Giving:
		return msg.New("You must give one of your {colour} cards in exchange.").With("colour", v.Colour.Name())
	case m.Swap != 0 && !v.Swaps(m.Card):
		return msg.New("Only a 7 swaps hands, and only under the seven-zero rule.")
	case v.Phase == Drawn && v.Allows(Move{Action: Pass}):
		return msg.New("Play the {card} that you drew, or pass to keep it.").With("card", v.Drawn.Name())
	case v.Phase == Drawn:
		return msg.New("You must play the {card} that you drew.").With("card", v.Drawn.Name())
	}
	return v.turnRefusal(m)
}

func (v *View) penaltyRefusal(m Move) msg.Message {
	switch {
	case m.Action == Play && v.Has(MixedStacking) && (DrawTwo.Set() & v.Hand.Kinds()).Has(m.Card):
		return msg.New("Only a {colour} Draw Two can go on this Wild Draw Four.").With("colour", v.Colour.Name())
	case m.Action == Challenge && v.Top == WildDrawFour && !v.Has(FreeWildDrawFour):
		return msg.New("A {card} cannot be challenged in a stack, or as a last card.")
	case !v.Challengeable:
		return msg.New("First answer the {card}: accept and draw {owed} or stack one of your own.")
	case v.Playable() == 0:
		return msg.New("First answer the {card}: accept and draw {owed} or challenge.")
	}
	return msg.New("First answer the {card}: accept and draw {owed}, stack one of your own or challenge.")
}

func (v *View) callRefusal(m Move) msg.Message {
	switch {
	case !v.Has(Calling):
		return msg.New(`Under these rules "UNO!" is called for everyone.`)
	case m.Action == Catch && v.Exposed&^only(v.Seat) != 0:
		return msg.New("You cannot catch your own partner.")
	case m.Action == Catch:
		return msg.New("There is nobody to catch.")
	case v.Called.Has(v.Seat):
		return msg.New("You have called already.")
	}
	return msg.New(`You can call "UNO!" on your turn with two cards, or at any time with one.`)
}

// turnRefusal explains a move that is not allowed on an ordinary turn.
func (v *View) turnRefusal(m Move) msg.Message {
	switch m.Action {
	case Play:
		return msg.New("{card} does not match: play {wanted}.").With("card", m.Card.Name()).With("wanted", v.Wanted()).Capital()
	case Draw:
		return msg.New("There is nothing left to draw.")
	case Pass:
		if v.CanDraw() {
			return msg.New("You cannot pass: play a card or draw one.")
		}
		return msg.New("You cannot pass while you have a card to play.")
	case Exchange:
		return v.exchangeRefusal()
	case Give:
		return msg.New("Nobody has offered you an exchange.")
	case Name:
		return msg.New("Name a colour together with a wild card, as in: wild g.")
	default:
		return msg.New("There is no penalty to answer.")
	}
}

func (v *View) exchangeRefusal() msg.Message {
	switch {
	case !v.Has(Exchanging):
		return msg.New("These rules have no exchanges.")
	case v.Exchanged:
		return msg.New("You may try only one exchange in a turn.")
	case v.Playable() != 0:
		return msg.New("You may exchange only when you have no card to play.")
	}
	return msg.New("Only a Skip, a Reverse or a Draw Two can be exchanged.")
}
