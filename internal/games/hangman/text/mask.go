package text

import (
	"cmp"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
)

// A Typesetting is how much room each character of the secret is given.
type Typesetting struct {
	gap, wordGap string
	tiled        bool
}

// The typesettings, from the largest.
var (
	Tiles  = Typesetting{" ", "    ", true}
	Spaced = Typesetting{" ", "   ", false}
	Tight  = Typesetting{"", " ", false}
)

// A Mask is the secret, ready to set.
type Mask struct {
	Slots []hangman.Slot
	// Alphabet, if set, holds the letters that may yet appear in it.
	Alphabet string
	Fresh    rune // a letter to draw attention to
	// Touch, if set, may change how a slot looks and what a click on it does.
	Touch func(slot int, span *paint.Span)
}

// Lines sets the secret within a width.
func (m Mask) Lines(set Typesetting, width int) []paint.Text {
	return set.Flow(m.Words(set), width)
}

// Flow fills lines with words that have been set.
func (set Typesetting) Flow(words []paint.Text, width int) []paint.Text {
	return paint.Flow(words, set.wordGap, width)
}

// Words sets each of its words. They share one array, since a screen tries several settings for every frame.
func (m Mask) Words(set Typesetting) []paint.Text {
	var words []paint.Text
	word, places := make(paint.Text, 0, 2*len(m.Slots)), 0
	for i, slot := range m.Slots {
		if slot.Text == " " {
			words, word, places = append(words, slices.Clip(word)), word[len(word):], 0
			continue
		}
		span := slotSpan(slot, set.tiled, m.Fresh)
		if set.gap == "" && slot.Text == "" && places%2 == 1 {
			span.Style.Ink = paint.Faint // Blanks that touch can still be counted.
		}
		if places++; places > 1 {
			word = append(word, paint.Span{Text: set.gap})
		}
		if word = append(word, span); m.Touch != nil {
			m.Touch(i, &word[len(word)-1])
		}
	}
	return append(words, slices.Clip(word))
}

func slotSpan(slot hangman.Slot, tiled bool, fresh rune) paint.Span {
	text, colour := slot.Text, paint.Default
	switch {
	case slot.Hidden && text == "":
		text = "_"
	case slot.Hidden:
		colour = paint.Bad
	case slot.Letter == 0:
		tiled = false
	case slot.Letter == fresh:
		colour = paint.Good
	}
	if tiled {
		return paint.Span{Text: " " + text + " ", Style: paint.Style{Paper: cmp.Or(colour, paint.Night), Bold: true}}
	}
	return paint.Span{Text: text, Style: paint.Style{Ink: colour, Bold: true}}
}
