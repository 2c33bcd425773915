package bingo

import (
	"slices"

	"parlour/internal/games/bingo/cards"
)

// A View is what a seat can see: not the balls to come, nor any card but its own and the one being checked.
type View struct {
	Kind      cards.Kind
	Title     string
	Shape     Shape
	Cards     int
	OnScreens bool
	// Board lists every ball, and Called those that have come, in order.
	Board, Called []string
	Clue          string // of the last ball
	HasClues      bool
	Pattern       Pattern
	// Check is of the card that the caller has just checked, and Own of the one on the seat's screen. Either may be nil.
	Check, Own *Check
	// Winners lists the claimed cards that had the pattern first.
	Winners []int
	Ended   bool
}

// Over implements game.View.
func (v View) Over() bool { return v.Ended }

// Won reports whether the seat's own card is among the winners.
func (v View) Won() bool { return v.Own != nil && slices.Contains(v.Winners, v.Own.Number) }

// WinningSeats lists the seats of the winners, when cards are on screens.
func (v View) WinningSeats() []int { return seatsOf(v.Winners) }

// View implements game.State.
func (s *State) View(seat int) View {
	v := View{
		Kind: s.setup.Kind, Title: s.setup.Title, Shape: s.setup.shape(), Cards: len(s.setup.Cards), OnScreens: s.rules.OnScreens,
		Board: slices.Clone(s.board), Called: slices.Clone(s.setup.Balls[:s.called]), HasClues: len(s.setup.Clues) > 0,
		Pattern: s.pattern, Check: s.check, Winners: s.winners(), Ended: s.ended,
	}
	if s.called > 0 {
		v.Clue = s.setup.Clues[s.setup.Balls[s.called-1]]
	}
	if s.holdsCard(seat) {
		v.Own = s.bestWay(cardOf(seat))
	}
	return v
}
