package hangman

import (
	"slices"
	"strings"

	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// The seats of a Puzzle.
const (
	Thinker = 0
	Solver  = 1
)

// UnsureMark follows the Solver's letter when it knows no word that fits.
const UnsureMark = "unsure"

// A Puzzle is a game in which the computer guesses. The secret is only in the
// player's head, so all that the rules can do is hold the answers to each other.
type Puzzle struct {
	now View
	// earlier holds the position before each answer, for undo.
	earlier []View
}

// NewPuzzle starts a game in the Solve mode.
func NewPuzzle(setup Setup, rules Rules) (*Puzzle, error) {
	setup, err := setup.Resolve(rules)
	if err != nil {
		return nil, err
	}
	return &Puzzle{now: View{Rules: rules, LivesLeft: rules.Lives, Alphabet: setup.Alphabet, Guesser: Solver, Setter: Thinker, AtMost: true}}, rules.check()
}

// Opening implements game.State.
func (*Puzzle) Opening() []Event { return []Event{{Kind: Invited, Seat: Thinker}} }

// Actors implements game.State.
func (p *Puzzle) Actors() []int {
	switch {
	case p.now.Ended:
		return nil
	case len(p.now.Slots) > 0 && p.now.Guess == noLetter:
		return []int{Solver}
	}
	return []int{Thinker}
}

// Legal implements game.State.
func (p *Puzzle) Legal(seat int) []string {
	var moves []string
	switch {
	case !slices.Contains(p.Actors(), seat), len(p.now.Slots) == 0:
	case seat == Solver:
		for _, letter := range p.now.Alphabet {
			if !p.now.Tried(letter) {
				moves = append(moves, string(letter))
			}
		}
	default:
		if _, err := p.after(p.now.Slots); err == nil {
			moves = append(moves, "no")
		}
		if len(p.earlier) > 0 {
			moves = append(moves, "undo")
		}
	}
	return moves
}

// Apply implements game.State.
func (p *Puzzle) Apply(m game.Move) (game.Move, []Event, error) {
	perform := p.answer
	switch {
	case p.now.AsksForWord() && m.Seat == Thinker:
		perform = p.learn
	case p.now.Ended:
		return m, nil, game.ErrOver
	case m.Seat != p.Actors()[0]:
		return m, nil, game.ErrNotYourTurn
	case m.Seat == Solver:
		perform = p.ask
	case len(p.now.Slots) == 0:
		perform = p.think
	}
	text, events, err := perform(prose.Clean(m.Text))
	for i := range events {
		events[i].Seat = Solver
	}
	return game.Move{Seat: m.Seat, Text: text}, events, err
}

func (p *Puzzle) think(line string) (string, []Event, error) {
	slots, err := p.now.Accents.parseShape(line)
	if err != nil {
		return "", nil, err
	}
	p.now.Slots = slots
	p.now.LettersLeft = p.now.blanks()
	return "think " + p.now.Mask(), []Event{{Kind: Started, Count: p.now.LettersLeft}}, nil
}

func (p *Puzzle) ask(line string) (string, []Event, error) {
	word, mark := prose.FirstWord(line)
	letter, err := p.now.Accents.parseLetter(word)
	if err != nil || p.now.Tried(letter) || mark != "" && mark != UnsureMark {
		return "", nil, msg.New("A guess is one letter that has not been tried.")
	}
	p.now.Guess = letter
	return prose.Clean(string(letter) + " " + mark), []Event{{Kind: Asked, Letter: letter, Unsure: mark != ""}}, nil
}

func (p *Puzzle) answer(line string) (string, []Event, error) {
	if word, rest := prose.FirstWord(line); word == "undo" && rest == "" {
		return p.undo()
	}
	slots, err := p.now.parseAnswer(line)
	if err != nil {
		return "", nil, err
	}
	next, err := p.after(slots)
	if err != nil {
		return "", nil, err
	}
	text, events := "no", []Event{{Kind: Miss, Letter: p.now.Guess}}
	if found := p.now.LettersLeft - next.LettersLeft; found > 0 {
		text, events = next.Mask(), []Event{{Kind: Hit, Letter: p.now.Guess, Count: found}}
		// The secret itself may be a word such as "no", which by itself would say something else.
		if word, _ := prose.FirstWord(text); word == "no" || word == "undo" || word == "yes" {
			text = "yes " + text
		}
		// Letters that compose, such as Korean jamo, cannot be read back from a mask, so their places are kept as typed.
		if closed := strings.ReplaceAll(text, " ", ""); closed != prose.Clean(closed) {
			text = line
		}
	}
	if next.Ended {
		events = append(events, ending(next.Won, next.Word))
	}
	p.earlier, p.now = append(slices.Clip(p.earlier), p.now), next
	return text, events, nil
}

// after returns the position that an answer leads to.
func (p *Puzzle) after(slots []Slot) (View, error) {
	next := p.View(Thinker)
	next.Slots, next.Guess = slots, noLetter
	if next.LettersLeft = next.blanks(); next.LettersLeft < p.now.LettersLeft {
		next.Correct = append(next.Correct, p.now.Guess)
	} else {
		next.Wrong = append(next.Wrong, p.now.Guess)
		next.LivesLeft--
	}
	if next.Won = next.LettersLeft == 0; next.Won {
		next.Word, next.AtMost = next.Accents.asWritten(next.Mask()), false
	}
	next.Ended = next.Won || next.LivesLeft == 0
	if !next.Ended && !slices.ContainsFunc([]rune(next.Alphabet), func(letter rune) bool { return !next.Tried(letter) }) {
		return next, msg.New("That leaves blanks and no letter to fill them, so an answer was wrong. Type undo to take one back.")
	}
	return next, nil
}

func (p *Puzzle) undo() (string, []Event, error) {
	last := len(p.earlier) - 1
	if last < 0 {
		return "", nil, msg.New("There is no answer to take back yet.")
	}
	p.now, p.earlier = p.earlier[last], p.earlier[:last]
	return "undo", []Event{{Kind: Undone, Letter: p.now.Guess}}, nil
}

// View implements game.State. The computer knows nothing that the player has not told it.
func (p *Puzzle) View(int) View {
	v := p.now
	v.Slots, v.Correct, v.Wrong = slices.Clone(v.Slots), slices.Clone(v.Correct), slices.Clone(v.Wrong)
	return v.closedUp()
}

// Witness implements game.State.
func (*Puzzle) Witness(_ int, e Event) Event { return e }
