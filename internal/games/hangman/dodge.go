package hangman

import (
	"slices"

	"parlour/internal/prose"
)

// A Dodger chooses the secret afresh before each guess, in the Evil mode.
type Dodger interface {
	// Dodge returns the word to hold when a letter is guessed, or "" to keep the same one.
	Dodge(view View, letter rune) string
	// Another returns a word that fits the view, or "" if it has none.
	Another(view View) string
}

// dodge lets the computer change its secret, but only for one that fits every
// answer so far: whatever the dodger does, the game never lies. The secret is
// saved with each move, so a replay needs no word list.
func (g *Game) dodge(letter rune, attempt string) {
	if g.rules.Mode != Evil {
		return
	}
	view, word := g.View(0), ""
	switch {
	case len(g.given) > 0:
		word = g.given[0]
	case letter != noLetter:
		word = g.dodger.Dodge(view, letter)
	default:
		view.WrongWords = append(view.WrongWords, attempt)
		word = g.dodger.Another(view)
	}
	// A word in another script could not be guessed.
	if word == prose.Clean(word) && view.Fits(word) && g.rules.Accents.checkScript(word, view.Alphabet) == nil {
		g.setup.Word, g.secret = word, g.rules.Accents.spell(word)
	}
}

// Fits reports whether a word could be the secret, given everything that the view shows.
func (v View) Fits(word string) bool {
	slots := v.Slots
	for p := range v.Accents.placesIn(v.Accents.SpellOut(word)) {
		switch {
		case len(slots) == 0,
			slots[0].Hidden && (p.letter == noLetter || v.Tried(p.letter)),
			!slots[0].Hidden && p.text != slots[0].Text:
			return false
		}
		slots = slots[1:]
	}
	refused := func(attempt string) bool { return v.Accents.readsAs(v.Accents.spell(attempt), v.Accents.spell(word)) }
	return len(slots) == 0 && !slices.ContainsFunc(v.WrongWords, refused)
}
