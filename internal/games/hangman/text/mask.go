package text

import (
	"cmp"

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
	Fresh rune // a letter to draw attention to
	// Touch, if set, may change how a slot looks and what a click on it does.
	Touch func(slot int, span *paint.Span)
}

// Lines sets the secret within a width.
func (m Mask) Lines(set Typesetting, width int) []paint.Text {
	return paint.Flow(m.Words(set), set.wordGap, width)
}

// Words sets each of its words.
func (m Mask) Words(set Typesetting) []paint.Text {
	var words, word []paint.Text
	for i, slot := range m.Slots {
		if slot.Text == " " {
			words, word = append(words, paint.JoinWith(set.gap, word...)), nil
			continue
		}
		text := slotText(slot, set.tiled, m.Fresh)
		if set.gap == "" && slot.Text == "" && len(word)%2 == 1 {
			text = text.In(paint.Faint) // Blanks that touch can still be counted.
		}
		if m.Touch != nil {
			m.Touch(i, &text[0])
		}
		word = append(word, text)
	}
	return append(words, paint.JoinWith(set.gap, word...))
}

func slotText(slot hangman.Slot, tiled bool, fresh rune) paint.Text {
	text, colour := slot.Text, paint.Default
	switch {
	case slot.Hidden && text == "":
		text = "_"
	case slot.Hidden:
		colour = paint.Bad
	case slot.Letter == 0:
		return paint.Default.Bold(text)
	case slot.Letter == fresh:
		colour = paint.Good
	}
	if tiled {
		return cmp.Or(colour, paint.Night).Chip(" " + text + " ")
	}
	return colour.Bold(text)
}
