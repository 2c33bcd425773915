package page

import (
	"slices"
	"strconv"

	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// An action is a move, with what its button says.
type action struct {
	move  string
	label msg.Message
}

// lead is what the largest button does. While a verdict is on show that is to put it away, so that no key calls a ball by mistake.
func (s *scene) lead() action {
	switch v := s.View; {
	case s.checking():
		return action{"board", msg.New("Show the board")}
	case v.Withheld:
		return action{"show", msg.New("Show the word")}
	case len(v.Called) == 0:
		return action{"roll", msg.New("First ball")}
	}
	return action{"roll", msg.New("Next ball")}
}

// won reports whether the room knows that the pattern has been won.
func (s *scene) won() bool { return len(s.View.Winners) > 0 && !s.View.Withheld }

// onward is what follows a win. It has no move if that is the end, which must be confirmed.
func (s *scene) onward() action {
	switch next := s.View.NextGoal.Pattern; {
	case next != "":
		return action{patternMove(next), msg.New("Play for {pattern}").With("pattern", next.Title())}
	case s.Allows("next"):
		return action{"next", msg.New("Next round")}
	}
	return action{label: s.endLabel()}
}

func (s *scene) endLabel() msg.Message {
	if s.View.Rounds > 1 {
		return msg.New("End the evening")
	}
	return msg.New("End the round")
}

func patternMove(p bingo.Pattern) string { return "pattern " + string(p) }

// toName lists the winners that can be given names, with the card on show first. A whole hall can share a full house.
func (s *scene) toName() []int {
	const most = 8
	numbers := slices.Clone(s.View.Winners)
	if c := s.View.Check; c != nil {
		if i := slices.Index(numbers, c.Number); i > 0 {
			numbers = slices.Insert(slices.Delete(numbers, i, i+1), 0, c.Number)
		}
	}
	return numbers[:min(len(numbers), most)]
}

// A toggle is one of the caller's switches.
type toggle struct {
	on          bool
	moves       [2]string // that turn it on and off
	label, help msg.Pattern
}

func (t toggle) move() string {
	if t.on {
		return t.moves[1]
	}
	return t.moves[0]
}

func (s *scene) cluesToggle() toggle {
	return toggle{s.View.Clues, [2]string{"clues on", "clues off"}, "Clues", "Each word waits behind its clue."}
}

// toggles lists those that mean something in this game.
func (s *scene) toggles() []toggle {
	v := s.View
	return slices.DeleteFunc([]toggle{
		s.cluesToggle(),
		{!v.Daub, [2]string{"marking auto", "marking self"}, "Mark phones' cards", "People on phones need not daub."},
		{v.Skip, [2]string{"skip on", "skip off"}, "Skip balls", "Leaves out those that the pattern cannot use."},
		{v.Nicknames, [2]string{"nicknames on", "nicknames off"}, "Nicknames", "Such as two little ducks."},
	}, func(t toggle) bool { return !s.Allows(t.move()) })
}

// needsCards reports whether the caller may have yet to print them.
func (s *scene) needsCards() bool {
	return s.Printout != "" && s.View.Round == 1 && len(s.View.Called) == 0 && s.View.Printed == ""
}

// toPrint is whatever the caller is likely to want on paper just now. Its address is "" if there is nothing.
func (s *scene) toPrint() (address string, label msg.Message) {
	switch e := s.latest(bingo.Added, bingo.Called, bingo.Begun); {
	case s.Over() && !s.Big && s.View.HasResults:
		return s.Results, resultsLabel
	case !s.calling() || s.checking():
	case e.Kind == bingo.Added && s.Printout != "":
		return s.Printout + "?from=" + strconv.Itoa(e.First), msg.Plural(e.Count, "Print number {last}", "Print numbers {first} to {last}").
			With("first", text.Book(e.First)).With("last", text.Book(e.First+e.Count-1))
	case s.needsCards():
		return s.Printout, msg.New("No cards yet? Print them")
	}
	return "", msg.Message{}
}

var resultsLabel = msg.New("Results")

// numbering says which numbers the cards have.
func (s *scene) numbering() msg.Message {
	paper := msg.New("The cards are numbered from 1 to {last}.").With("last", text.Book(s.View.Cards))
	if s.View.Screens == 0 {
		return paper
	}
	return msg.Join(paper, msg.New("A phone shows its number above its card."))
}
