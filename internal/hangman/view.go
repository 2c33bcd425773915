package hangman

import (
	"slices"
	"strings"
)

// A Slot is one character of the secret as the player sees it.
type Slot struct {
	// Text is the character as written. It is "" while hidden, until the game ends.
	Text   string
	Hidden bool
	// Letter is the guess that uncovered the slot, or 0.
	Letter rune
}

// View is what the player knows.
type View struct {
	Slots       []Slot
	LettersLeft int // distinct letters still to find
	Lives       int
	StartLives  int
	Correct     []rune
	Wrong       []rune
	WrongWords  []string
	Alphabet    string
	Topic       string
	HasClue     bool
	Clue        string // once asked for
	Won         bool
	Word        string // once the game is over
}

// Over implements game.View.
func (v View) Over() bool { return v.Word != "" }

// Mask spells the secret with an underscore for each hidden letter.
func (v View) Mask() string {
	var mask strings.Builder
	for _, slot := range v.Slots {
		if slot.Hidden {
			mask.WriteByte('_')
		} else {
			mask.WriteString(slot.Text)
		}
	}
	return mask.String()
}

// View implements game.State. It is the one place where the secret is masked.
func (g *Game) View(int) View {
	v := View{
		LettersLeft: len(g.hiddenLetters()),
		Lives:       g.lives,
		StartLives:  g.startLives,
		Correct:     slices.Clone(g.correct),
		Wrong:       slices.Clone(g.wrong),
		WrongWords:  slices.Clone(g.wrongWords),
		Alphabet:    g.setup.Alphabet,
		Topic:       g.setup.Topic,
		HasClue:     g.setup.Clue != "",
		Won:         g.won(),
	}
	if g.clueShown {
		v.Clue = g.setup.Clue
	}
	if g.over() {
		v.Word = g.setup.Word
	}
	for _, p := range g.secret {
		slot := Slot{Text: p.text, Letter: p.letter}
		if g.hides(p) {
			slot = Slot{Hidden: true}
		}
		if v.Over() {
			slot.Text = p.text
		}
		v.Slots = append(v.Slots, slot)
	}
	return v
}

// Witness implements game.State. Events hold only what has just been uncovered.
func (*Game) Witness(_ int, e Event) Event { return e }
