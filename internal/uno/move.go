package uno

import "strings"

// An Action is a kind of move.
type Action uint8

// The actions.
const (
	Play Action = iota
	Draw
	Pass
	Accept
	Challenge
	Exchange
	Give
	actionCount
)

func (a Action) String() string {
	return [actionCount]string{"play", "draw", "pass", "accept", "challenge", "exchange", "give"}[a]
}

func (a Action) takesCard() bool { return a == Play || a == Exchange || a == Give }

// A Move is one thing that a player does.
type Move struct {
	Action Action
	Card   Card
	Colour Colour // named with a wild card
}

// String is the move's exact form.
func (m Move) String() string {
	return strings.Join(strings.Fields(m.Action.String()+" "+m.Card.String()+" "+m.Colour.String()), " ")
}
