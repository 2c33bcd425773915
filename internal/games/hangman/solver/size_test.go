package solver

import (
	"math/rand/v2"
	"slices"
	"testing"

	"parlour/internal/games/hangman"
)

func TestGibberishCannotSwellTheModel(t *testing.T) {
	t.Parallel()
	random, words := rand.New(rand.NewPCG(1, 1)), make([][]letter, 1000)
	for i := range words {
		for range hangman.MaxSecretLength {
			words[i] = append(words[i], letter(random.IntN(mostLetters)))
		}
	}
	const oneWord = hangman.MaxSecretLength * longestContext * (mostLetters + 1)
	if steps := len(newSpelling(words, mostLetters).steps); steps > mostSteps+oneWord {
		t.Errorf("the model has %d steps, want about %d", steps, mostSteps)
	}
}

func TestAGuessReadsLittleMoreThanTheWordsThatFit(t *testing.T) {
	t.Parallel()
	words := wordsOfLength(8)
	x := lexiconOf(words...)
	for _, secret := range words[:20] {
		play(t, secret, hangman.Rules{Lives: hangman.MaxLives}, nil, func(v *hangman.View) rune {
			c := x.clueOf(v, v.Slots)
			want := len(slices.DeleteFunc(slices.Clone(words), func(word string) bool { return !v.Fits(word) }))
			if got, read := len(x.fitting(c)), len(x.likely(c)); got != want || read > max(want, fewEnough) {
				t.Errorf("%d words fit %s, of %d read; want %d", got, v.Mask(), read, want)
			}
			return x.mostFrequent(v)
		})
	}
}
