package bingo

import (
	"cmp"
	"slices"

	"parlour/internal/msg"
)

// A round is one of an evening's, as far as it has got. Its Cards are those on paper.
type round struct {
	Round
	number int
	// called holds the balls so far, and calls the number of each one's call.
	called []string
	calls  map[string]int
	// returned holds those that have been taken back. They come again before any other, the last first.
	returned []string
	pattern  Pattern
	ways     []Way
	unused   []string // by the pattern
	wins     []win    // that have been claimed
	// late holds, for each card that was dealt during the round, how many calls it had had.
	late map[int]int
	clue
}

var errAllCalled = msg.New("Every ball has been called.")

func (r *round) playFor(pattern Pattern, style Style) {
	r.pattern, r.ways, r.unused = pattern, pattern.Ways(style.Shape), style.Unused(pattern)
}

// goal is the place of the present pattern in the plan, or -1.
func (r *round) goal(pattern Pattern) int {
	return slices.IndexFunc(r.Goals, func(g Goal) bool { return g.Pattern == pattern })
}

func (r *round) prizeFor(pattern Pattern) string {
	if i := r.goal(pattern); i >= 0 {
		return r.Goals[i].Prize
	}
	return ""
}

// nextGoal is the first that is planned after the present one and has not been won, if any is.
func (r *round) nextGoal() Goal {
	for _, goal := range r.Goals[r.goal(r.pattern)+1:] {
		if len(r.winsOf(goal.Pattern)) == 0 {
			return goal
		}
	}
	return Goal{}
}

// nextBall is "" if there is none.
func (s *State) nextBall() string {
	if last := len(s.returned) - 1; last >= 0 {
		return s.returned[last]
	}
	for _, ball := range s.Balls {
		if s.calls[ball] == 0 && (!s.switches.Skip || !slices.Contains(s.unused, ball)) {
			return ball
		}
	}
	return ""
}

func (s *State) roll() (Event, error) {
	ball := s.nextBall()
	if ball == "" {
		return Event{}, errAllCalled
	}
	s.closeClue()
	s.called, s.returned = append(s.called, ball), s.returned[:max(0, len(s.returned)-1)]
	s.calls[ball] = len(s.called)
	s.epoch++
	s.openClue(ball)
	return s.aboutLast(Called), nil
}

// aboutLast is an event about the last ball, which knows who is to be kept from that.
func (s *State) aboutLast(kind EventKind) Event {
	ball := s.called[len(s.called)-1]
	return Event{Kind: kind, Ball: ball, Clue: s.setup.Clues[ball], Count: len(s.called), withheld: s.withheld, riddle: s.isRiddle(ball)}
}

// undo takes back the last call, and any win that needed it.
func (s *State) undo() (Event, error) {
	if len(s.called) == 0 {
		return Event{}, msg.New("There is no call to take back in this round.")
	}
	event, left := s.aboutLast(Undone), len(s.called)-1
	s.called, s.returned = s.called[:left], append(s.returned, event.Ball)
	delete(s.calls, event.Ball)
	s.wins = slices.DeleteFunc(s.wins, func(w win) bool { return w.since > left })
	for i, w := range s.wins {
		s.wins[i].call, s.wins[i].seen = min(w.call, left), min(w.seen, left)
	}
	s.clue = clue{tallies: slices.DeleteFunc(s.tallies, func(t tally) bool { return t.ball == event.Ball })}
	s.epoch++
	return event, nil
}

// choose goes on to a pattern or, given none, to the next that is planned.
func (s *State) choose(typed string) (Event, error) {
	pattern, err := s.style.ReadPattern(cmp.Or(typed, string(s.nextGoal().Pattern)))
	if typed == "" && err != nil {
		return Event{}, msg.New("Type pattern and its name, as in pattern full.")
	} else if err != nil {
		return Event{}, err
	}
	s.playFor(pattern, s.style)
	s.epoch++
	return Event{Kind: Chosen, Pattern: pattern, Text: s.prizeFor(pattern)}, nil
}

func (s *State) setPrize(prize string) (Event, error) {
	if prize == "" || !clean(prize, MaxLabelLength) {
		return Event{}, msg.New("Type prize and what it is, in at most {most} characters.").Int("most", MaxLabelLength)
	}
	if i := s.goal(s.pattern); i >= 0 {
		s.Goals[i].Prize = prize
	} else {
		s.Goals = append(s.Goals, Goal{s.pattern, prize})
	}
	return Event{Kind: Offered, Pattern: s.pattern, Text: prize}, nil
}

func (s *State) nextRound() (Event, error) {
	switch {
	case len(s.rounds) == 1:
		return Event{}, msg.New("These cards are for one round. Type end, and then again to play with them once more.")
	case s.number == len(s.rounds):
		return Event{}, msg.New("This is the last round. Type end to finish the evening.")
	}
	return s.turnTo(s.number + 1), nil
}

// mayGoBack holds until the round has had a call, so that a slip of next loses nothing.
func (s *State) mayGoBack() bool { return s.number > 1 && len(s.called)+len(s.returned) == 0 }

func (s *State) goBack() (Event, error) {
	if !s.mayGoBack() {
		return Event{}, msg.New("You can go back a round only before the first call of the next.")
	}
	return s.turnTo(s.number - 1), nil
}

func (s *State) turnTo(number int) Event {
	s.closeClue()
	s.round = &s.rounds[number-1]
	s.epoch++
	return Event{Kind: Begun, Count: number, Text: s.Name, Pattern: s.pattern}
}
