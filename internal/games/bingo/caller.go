package bingo

import (
	"slices"
	"strconv"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
)

var errComputerCalls = msg.New("Type claim when your card has the pattern. The computer calls the balls.")

// callersMoves leaves out "clue", which changes nothing that matters.
func (s *State) callersMoves() (moves []string) {
	if s.rules.ComputerCalls {
		return []string{s.computersMove()}
	}
	add := func(move string, legal bool) {
		if legal {
			moves = append(moves, move)
		}
	}
	add("roll", s.nextBall() != "")
	for _, number := range s.numbers() {
		add("check "+strconv.Itoa(number), true)
	}
	for _, pattern := range s.style.Patterns() {
		add("pattern "+string(pattern), true)
	}
	for _, goal := range s.Goals {
		add("pattern "+string(goal.Pattern), goal.Pattern.IsDrawn())
	}
	add("show", s.withheld)
	add("board", s.check != nil)
	add("undo", len(s.called) > 0)
	add("next", s.number < len(s.rounds))
	add("back", s.mayGoBack())
	return append(append(moves, s.switchMoves()...), "end")
}

// computersMove stops the calling at the first good claim. Any other that comes before the end shares the win.
func (s *State) computersMove() string {
	if len(s.wins) > 0 || s.nextBall() == "" {
		return "end"
	}
	return "roll"
}

var bareMoves = map[string]func(*State) (Event, error){
	"roll": (*State).roll, "clue": (*State).nextClue, "show": (*State).show, "undo": (*State).undo,
	"next": (*State).nextRound, "back": (*State).goBack, "board": (*State).putAway, "end": (*State).end,
}

var otherMoves = map[string]func(*State, string) (Event, error){
	"check": (*State).checkCard, "pattern": (*State).choose, "prize": (*State).setPrize, "name": (*State).nameBook,
}

// callersMove takes a card's number alone for a check.
func (s *State) callersMove(m game.Move, verb, rest string) (made game.Move, events []Event, err error) {
	if _, err := strconv.Atoi(strings.TrimPrefix(verb, "#")); err == nil && rest == "" {
		verb, rest = "check", verb
	}
	var event Event
	switch {
	case s.rules.ComputerCalls && verb != s.computersMove():
		err = errComputerCalls
	case bareMoves[verb] != nil && rest == "":
		event, err = bareMoves[verb](s)
	case otherMoves[verb] != nil:
		event, err = otherMoves[verb](s, rest)
	case verb == "add":
		event, made.Chance, err = s.addBooks(rest, m.Chance)
	case slices.Contains([]string{"clues", "marking", "skip", "nicknames"}, verb):
		event, err = s.setSwitch(verb, rest)
	default:
		err = msg.New("Type roll, check and a card's number, pattern and its name, or end.")
	}
	if err != nil {
		return m, nil, err
	}
	if !slices.Contains([]EventKind{Shown, Added, Named, Offered, Switched}, event.Kind) { // These leave a checked card on show.
		s.check = event.Check
	}
	if made.Seat, made.Text = m.Seat, event.move(verb); event.Kind != "" {
		events = []Event{event}
	}
	return made, events, nil
}

func (s *State) putAway() (Event, error) {
	if s.check == nil {
		return Event{}, msg.New("No card is on show.")
	}
	return Event{}, nil
}

func (s *State) checkCard(typed string) (Event, error) {
	number, err := s.readNumber(typed)
	if err != nil {
		return Event{}, err
	}
	check := s.judge(number)
	return Event{Kind: Checked, Count: number, Ball: check.Ball, Pattern: s.pattern, Check: check, withheld: s.withheld, riddle: s.switches.Clues}, nil
}

func (s *State) end() (Event, error) {
	s.closeClue()
	s.ended = true
	event := Event{Kind: Ended, Count: len(s.called)}
	if s.rules.OnScreens {
		event.Winners = s.View(game.Onlooker).WinningSeats()
	}
	return event, nil
}
