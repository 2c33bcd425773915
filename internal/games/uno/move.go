package uno

import (
	"strconv"
	"strings"
)

// An Action is a kind of move.
type Action uint8

// The actions. Those before Call are turn moves.
const (
	Play Action = iota
	Draw
	Pass
	Accept
	Challenge
	Exchange
	Give
	Name // the colour of an opening Wild
	Call
	Catch
	actionCount
)

func (a Action) String() string {
	return [actionCount]string{"play", "draw", "pass", "accept", "challenge", "exchange", "give", "colour", "uno", "catch"}[a]
}

func (a Action) takesCard() bool { return a == Play || a == Exchange || a == Give }

// A Swap is the seat that a 7 swaps hands with. The zero value is nobody.
type Swap uint8

// SwapWith is the swap with a seat.
func SwapWith(seat int) Swap { return Swap(seat + 1) }

// Seat is the other player's, or -1 for nobody.
func (s Swap) Seat() int { return int(s) - 1 }

// A Move is one thing that a player does. With more than four fields the
// compiler would not keep it in registers, which is why two are set apart.
type Move struct {
	Action Action
	Card   Card
	Colour Colour // that is named
	Extras
}

// Extras are what some switches add to playing a card.
type Extras struct {
	Swap Swap
	// Calls says "UNO!" in the same breath as playing the last card but one.
	Calls bool
}

// Swapping returns the move with a seat to swap hands with.
func (m Move) Swapping(seat int) Move {
	m.Swap = SwapWith(seat)
	return m
}

// String is the move's exact form.
func (m Move) String() string {
	words := []string{m.Action.String(), m.Card.String(), m.Colour.String()}
	if m.Swap != 0 {
		words = append(words, strconv.Itoa(m.Swap.Seat()))
	}
	if m.Calls {
		words = append(words, Call.String())
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
