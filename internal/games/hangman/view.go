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

// NoSetter is the Setter of a game in which no friend sets the word.
const NoSetter = -2

// View is what the guesser knows.
type View struct {
	Rules
	// Slots is empty until there is a secret.
	Slots []Slot
	// LettersLeft counts the distinct letters still to find. If nobody at the table
	// knows that yet, it counts the blanks instead and AtMost is set.
	LettersLeft int
	AtMost      bool
	LivesLeft   int
	Correct     []rune
	Wrong       []rune
	WrongWords  []string
	Alphabet    string
	Topic       string
	Daily       string
	HasClue     bool
	Clue        string // once asked for
	// Guesser is the seat that guesses next, and Setter that of the friend who sets the word.
	Guesser, Setter int
	// Guess is the computer's letter that is waiting for an answer, or 0.
	Guess      rune
	Ended, Won bool
	Word       string // once the game is over, if it is known
	// Race is nil unless this word is one of a race, which is then what has Ended.
	Race *RaceView
	// Round is nil unless it is one of a round at home.
	Round *RoundView
}

// Over implements game.View.
func (v View) Over() bool { return v.Ended }

// Turn is the seat that play is waiting for, in a game in which people guess.
func (v View) Turn() int {
	if len(v.Slots) == 0 {
		return v.Setter
	}
	return v.Guesser
}

// Tried reports whether a letter has been guessed.
func (v View) Tried(letter rune) bool {
	return slices.Contains(v.Correct, letter) || slices.Contains(v.Wrong, letter)
}

func (v View) blanks() int {
	blanks := 0
	for _, slot := range v.Slots {
		if slot.Hidden {
			blanks++
		}
	}
	return blanks
}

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
		Rules:       g.rules,
		LivesLeft:   g.lives,
		Guesser:     g.guesser,
		Setter:      g.setter(),
		Daily:       g.setup.Daily,
		Ended:       g.over(),
		Correct:     slices.Clone(g.correct),
		Wrong:       slices.Clone(g.wrong),
		WrongWords:  g.shownWords(),
		Alphabet:    g.setup.Alphabet,
		Topic:       g.setup.Topic,
		HasClue:     g.setup.Clue != "",
		Won:         g.won(),
		Round:       g.roundView(),
	}
	if g.clueShown {
		v.Clue = g.setup.Clue
	}
	if g.over() {
		v.Word = g.setup.Word
	}
	v.Slots = slices.Grow(v.Slots, len(g.secret))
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
	if g.rules.Mode == Evil && !v.Ended {
		v.LettersLeft, v.AtMost = v.blanks(), true
	}
	return v.closedUp()
}

// closedUp shows a secret that has been found as it is written, and no longer spelt out.
func (v View) closedUp() View {
	if v.Won && v.Word != v.Mask() {
		v.Slots = nil
		for p := range v.Accents.placesIn(v.Word) {
			v.Slots = append(v.Slots, Slot{Text: p.text, Letter: p.letter})
		}
	}
	return v
}

// Witness implements game.State. Events hold only what has just been uncovered.
func (*Game) Witness(_ int, e Event) Event { return e }

func (g *Game) shownWords() (words []string) {
	for _, attempt := range g.wrongWords {
		words = append(words, g.shown(attempt))
	}
	return words
}
