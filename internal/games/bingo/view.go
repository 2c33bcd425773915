package bingo

import (
	"errors"
	"slices"

	"parlour/internal/game"
)

// A View is what a seat can see: not the balls to come, nor any card but its own and the one being checked.
type View struct {
	Style
	Switches
	Title, Voice string
	// Cards counts those of the setup's sort, and Screens the people who have one on theirs. With OnScreens, none is on paper.
	Cards, Screens int
	OnScreens      bool
	// Calling is set for a person who calls.
	Calling bool

	// Round counts from 1. RoundName is "" unless it has been given one.
	Round, Rounds int
	RoundName     string
	Pattern       Pattern
	Prize         string
	// Goals is the round's plan, and NextGoal what is to be played for next, if anything is.
	Goals    []Goal
	NextGoal Goal

	// Board lists every ball, and Unused those that are being left out. Balls counts the calls that the round can come to.
	Board, Unused []string
	Balls         int
	// Called lists those that have come, in order, with "" for a word that the seat may not know. Each of those has its place in Riddles.
	Called, Riddles []string
	Clue            string // of the last ball
	HasClues        bool
	// Withheld is set while the last word is kept back from the room. Only the caller has it, and any Check.
	Withheld bool
	// Had counts those whose screens had the last word that was shown, and Missed those of them who had not marked it.
	Had, Missed int

	// Check is of the card that is on show, and Own of the one on the seat's screen. Either may be nil.
	Check, Own *Check
	// TooSoon is set if the seat has made a wrong claim since the last ball.
	TooSoon bool
	// Winners lists the claimed cards that had the pattern first. Names holds any that the caller has given to books.
	Winners []int
	Names   map[int]string
	// Shouts lists the seats of those winners who have claimed on their screens since the last ball.
	Shouts []int
	// HasResults is set once there is anything to report. Printed is the setup's.
	HasResults bool
	Printed    string
	Ended      bool
}

// Over implements game.View.
func (v View) Over() bool { return v.Ended }

// Won reports whether the seat's own card is among the winners.
func (v View) Won() bool { return v.Own != nil && slices.Contains(v.Winners, v.Own.Number) }

// Shown is the calls that the room may see.
func (v View) Shown() []string {
	if v.Withheld {
		return v.Called[:len(v.Called)-1]
	}
	return v.Called
}

// SeatWith returns the seat whose screen has a book, if that is not on paper.
func (v View) SeatWith(number int) (seat int, onScreen bool) {
	seat = number - firstOnScreen(v.OnScreens)
	return seat, v.OnScreens || seat > 0
}

// HolderOf is the name of whoever has a book, if that is known.
func (v View) HolderOf(number int, seats []game.Seat) string {
	if seat, onScreen := v.SeatWith(number); onScreen && v.Names[number] == "" {
		return seats[seat].Name
	}
	return v.Names[number]
}

// WinningSeats lists the seats of those winners whose cards are on screens.
func (v View) WinningSeats() []int {
	seats := []int{}
	for _, number := range v.Winners {
		if seat, onScreen := v.SeatWith(number); onScreen {
			seats = append(seats, seat)
		}
	}
	return seats
}

// View implements game.State.
func (s *State) View(seat int) View {
	v := View{
		Style: s.style, Switches: s.switches, Title: s.setup.Title, Voice: s.setup.Voice, Printed: s.setup.Printed,
		Cards: s.onPaper(), Screens: len(s.holders) - 1, OnScreens: s.rules.OnScreens, Calling: seat == s.Caller() && !s.rules.ComputerCalls,
		Round: s.number, Rounds: len(s.rounds), RoundName: s.Name,
		Pattern: s.pattern, Prize: s.prizeFor(s.pattern), Goals: slices.Clone(s.Goals), NextGoal: s.nextGoal(),
		Board: s.board, Balls: len(s.board), Called: s.calledFor(seat), HasClues: len(s.setup.Clues) > 0, Withheld: s.withheld,
		Names: s.names, HasResults: s.hasResults(), Ended: s.ended,
	}
	if v.OnScreens {
		v.Cards = v.Screens
	}
	if s.switches.Skip {
		v.Unused = slices.DeleteFunc(slices.Clone(s.unused), func(ball string) bool { return s.calls[ball] > 0 || slices.Contains(s.returned, ball) })
		v.Balls -= len(v.Unused)
	}
	for _, w := range s.winsOf(s.pattern) {
		v.Winners = append(v.Winners, w.card)
		if seat, onScreen := v.SeatWith(w.card); onScreen && w.seen == len(s.called) {
			v.Shouts = append(v.Shouts, seat)
		}
	}
	s.addClues(&v)
	if s.holdsCard(seat) {
		v.Own, v.TooSoon = s.ownCheck(seat), errors.Is(s.mayClaim(seat), errClaimed)
	} else if !s.withheld || v.Calling {
		v.Check = s.check
	}
	return v
}

func (s *State) addClues(v *View) {
	if len(s.called) == 0 || !v.HasClues {
		return
	}
	last := s.called[len(s.called)-1]
	v.Clue, v.Riddles = s.setup.Clues[last], make([]string, len(s.called))
	for i, ball := range s.called {
		if v.Called[i] == "" {
			v.Riddles[i] = s.setup.Clues[ball]
		}
	}
	if i := len(s.tallies) - 1; i >= 0 && s.tallies[i].ball == last {
		v.Had, v.Missed = s.tallies[i].had, len(s.tallies[i].missed)
	}
}
