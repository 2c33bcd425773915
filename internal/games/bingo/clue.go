package bingo

import (
	"slices"

	"parlour/internal/msg"
)

// clue is how a round stands with its clues.
type clue struct {
	// withheld is set while the last word is kept back, and open until it is known who has found it.
	withheld, open bool
	// given is set once the next ball's clue has been read out, so that its word need not be kept back.
	given   bool
	tallies []tally
}

// A tally is how those who had a word on their screens did with its clue.
type tally struct {
	ball   string
	had    int
	missed []int // seats
}

// isRiddle reports whether the people with screens are left to work a ball out.
func (s *State) isRiddle(ball string) bool {
	return s.switches.Clues && s.switches.Daub && s.setup.Clues[ball] != ""
}

func (s *State) openClue(ball string) {
	s.withheld, s.open, s.given = s.switches.Clues && s.setup.Clues[ball] != "" && !s.given, s.isRiddle(ball), false
}

// closeClue shows the last word, after which a daub no longer shows that its clue was solved.
func (s *State) closeClue() {
	if s.open {
		t := tally{ball: s.called[len(s.called)-1]}
		for seat, h := range s.holders {
			if !s.holdsCard(seat) || !s.cardAt(seat).Has(t.ball) {
				continue
			}
			if t.had++; !slices.Contains(h.daubs[s.number-1], t.ball) {
				t.missed = append(t.missed, seat)
			}
		}
		s.tallies = append(s.tallies, t)
	}
	s.withheld, s.open = false, false
}

func (s *State) show() (Event, error) {
	if !s.withheld {
		return Event{}, msg.New("No word is being kept back.")
	}
	s.closeClue()
	return s.aboutLast(Shown), nil
}

func (s *State) nextClue() (Event, error) {
	switch {
	case len(s.setup.Clues) == 0:
		return Event{}, msg.New("This party has no clues.")
	case s.nextBall() == "":
		return Event{}, errAllCalled
	}
	s.given = true
	return Event{Kind: Clued, Clue: s.setup.Clues[s.nextBall()], Count: len(s.called) + 1}, nil
}

// calledFor is the calls as a seat may know them, with "" for each word that it may not.
func (s *State) calledFor(seat int) []string {
	called := slices.Clone(s.called)
	if s.ended || seat == s.Caller() {
		return called
	}
	for i, ball := range called {
		if s.withheld && i == len(called)-1 || s.holdsCard(seat) && s.isRiddle(ball) {
			called[i] = ""
		}
	}
	return called
}
