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

// A Partner is the seat that a 7 swaps hands with. The zero value is nobody.
type Partner uint8

// With is the partner in a seat.
func With(seat int) Partner { return Partner(seat + 1) }

// Seat is the partner's seat, or -1 for nobody.
func (p Partner) Seat() int { return int(p) - 1 }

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
	Partner Partner
	// Calls says "UNO!" in the same breath as playing the last card but one.
	Calls bool
}

// Swapping returns the move with a seat to swap hands with.
func (m Move) Swapping(seat int) Move {
	m.Partner = With(seat)
	return m
}

// String is the move's exact form.
func (m Move) String() string {
	words := []string{m.Action.String(), m.Card.String(), m.Colour.String()}
	if m.Partner != 0 {
		words = append(words, strconv.Itoa(m.Partner.Seat()))
	}
	if m.Calls {
		words = append(words, Call.String())
	}
	return strings.Join(strings.Fields(strings.Join(words, " ")), " ")
}
