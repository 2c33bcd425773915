package ui

import (
	"cmp"
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/prose"
)

// A typesetting is how much room each character of the secret is given.
type typesetting struct {
	gap, wordGap string
	tiled        bool
}

var (
	tiles  = typesetting{" ", "    ", true}
	spaced = typesetting{" ", "   ", false}
	tight  = typesetting{"", " ", false}
)

// A mask is the secret, ready to set.
type mask struct {
	slots []hangman.Slot
	fresh rune // a letter to draw attention to
	// touch, if set, may change how a slot looks and what a click on it does.
	touch func(slot int, span *paint.Span)
}

func (m mask) lines(set typesetting, width int) []paint.Text {
	return paint.Flow(m.words(set), set.wordGap, width)
}

func (m mask) words(set typesetting) []paint.Text {
	var words, word []paint.Text
	for i, slot := range m.slots {
		if slot.Text == " " {
			words, word = append(words, paint.JoinWith(set.gap, word...)), nil
			continue
		}
		text := slotText(slot, set.tiled, m.fresh)
		if set.gap == "" && slot.Text == "" && len(word)%2 == 1 {
			text = text.In(paint.Faint) // Blanks that touch can still be counted.
		}
		if m.touch != nil {
			m.touch(i, &text[0])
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

func hearts(v hangman.View, gap string) paint.Text {
	return paint.Join(
		paint.Red.Text(strings.Repeat("♥"+gap, v.LivesLeft)),
		paint.Faint.Text(strings.Repeat("·"+gap, v.Lives-v.LivesLeft)))
}

func number(n int) paint.Text { return paint.Default.Bold(strconv.Itoa(n)) }

func lettersLeft(v hangman.View) paint.Text {
	if v.AtMost {
		return paint.Join(paint.Dim.Text("up to "), number(v.LettersLeft))
	}
	return number(v.LettersLeft)
}

func capitals(letters []rune) []string {
	names := make([]string, len(letters))
	for i, letter := range letters {
		names[i] = hangman.Capital(letter)
	}
	return names
}

func correctGuesses(v hangman.View, gap string) paint.Text {
	return guesses(capitals(v.Correct), gap, paint.Good)
}

func wrongGuesses(v hangman.View, gap string) paint.Text {
	tried := capitals(v.Wrong)
	for _, word := range v.WrongWords {
		tried = append(tried, prose.Quote(word))
	}
	return guesses(tried, gap, paint.Bad)
}

func guesses(tried []string, gap string, ink paint.Colour) paint.Text {
	if len(tried) == 0 {
		return paint.Faint.Text("none")
	}
	return ink.Bold(strings.Join(tried, gap))
}
