package text

import (
	"strconv"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Lives counts those that are left, and draws a heart for each with a gap after it.
func Lives(v hangman.View, gap string) paint.Text {
	return paint.Join(
		paint.Default.Bold(strconv.Itoa(v.LivesLeft)), paint.Plain(" "),
		paint.Red.Text(strings.Repeat("♥"+gap, v.LivesLeft)),
		paint.Faint.Text(strings.Repeat("·"+gap, v.Lives-v.LivesLeft)))
}

// LettersLeft counts the letters still to find.
func LettersLeft(v hangman.View) msg.Message {
	count := msg.Number(v.LettersLeft).In(msg.Bold)
	if v.AtMost {
		return msg.New("<em>up to </em>{count}").Em(msg.Dim).With("count", count)
	}
	return count
}

// CorrectGuesses lists the hits, with a gap between them.
func CorrectGuesses(v hangman.View, gap string) msg.Message {
	return guesses(capitals(v.Correct), gap, msg.Good)
}

// WrongGuesses lists the misses, with a gap between them.
func WrongGuesses(v hangman.View, gap string) msg.Message {
	tried := capitals(v.Wrong)
	for _, word := range v.WrongWords {
		tried = append(tried, prose.Quote(word))
	}
	return guesses(tried, gap, msg.Bad)
}

func capitals(letters []rune) []string {
	names := make([]string, len(letters))
	for i, letter := range letters {
		names[i] = hangman.Capital(letter)
	}
	return names
}

func guesses(tried []string, gap string, colour msg.Tone) msg.Message {
	if len(tried) == 0 {
		return msg.New("letters::none").In(msg.Faint)
	}
	return msg.Raw(strings.Join(tried, gap)).In(colour | msg.Bold)
}
