package ui

import (
	"strconv"
	"strings"

	"parlour/internal/hangman"
	"parlour/internal/paint"
	"parlour/internal/prose"
)

// maskLines spells out the secret with a gap between its characters, and a
// wider one between its words. fresh is a letter to draw attention to.
func maskLines(v hangman.View, gap string, width int, fresh rune) []paint.Text {
	words := [][]paint.Text{nil}
	for _, slot := range v.Slots {
		if slot.Text == " " {
			words = append(words, nil)
			continue
		}
		last := len(words) - 1
		words[last] = append(words[last], slotText(slot, fresh))
	}
	spelt := make([]paint.Text, len(words))
	for i, word := range words {
		spelt[i] = paint.JoinWith(gap, word...)
	}
	return paint.Flow(spelt, gap+" "+gap, width)
}

func slotText(slot hangman.Slot, fresh rune) paint.Text {
	switch {
	case slot.Hidden && slot.Text == "":
		return paint.Default.Bold("_")
	case slot.Hidden:
		return paint.Bad.Bold(slot.Text)
	case slot.Letter != 0 && slot.Letter == fresh:
		return paint.Good.Bold(slot.Text)
	}
	return paint.Default.Bold(slot.Text)
}

func hearts(v hangman.View, gap string) paint.Text {
	return paint.Join(
		paint.Red.Text(strings.Repeat("♥"+gap, v.Lives)),
		paint.Faint.Text(strings.Repeat("·"+gap, v.StartLives-v.Lives)))
}

func number(n int) paint.Text { return paint.Default.Bold(strconv.Itoa(n)) }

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
