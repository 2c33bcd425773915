package cards

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"

	"parlour/internal/prose"
)

// The limits on the side of a word card.
const (
	minSize = 3
	maxSize = 5
)

// validateWords makes sure that enough different cards exist; without that,
// collect would never finish.
func (o Order) validateWords() error {
	if o.Size < minSize || o.Size > maxSize {
		return fmt.Errorf("the size of a word card must be 3, 4 or 5, not %d", o.Size)
	}
	if slices.Contains(o.Words, blank) {
		return errors.New("the list has an empty word")
	}
	if word, found := firstRepeat(o.Words); found {
		return fmt.Errorf("the list has %s more than once", prose.Quote(word))
	}
	needed := wordsNeeded(o.Count, o.Size*o.Size)
	if len(o.Words) >= needed {
		return nil
	}
	subject := fmt.Sprintf("%d different %dx%d cards need", o.Count, o.Size, o.Size)
	if o.Count == 1 {
		subject = fmt.Sprintf("a %dx%d card needs", o.Size, o.Size)
	}
	return fmt.Errorf("%s at least %d words, and the list has %d", subject, needed, len(o.Words))
}

// wordsNeeded is the least n for which n choose squares reaches count. Working
// up from the shortest list keeps the numbers far from overflow.
func wordsNeeded(count, squares int) int {
	words := squares
	for sets := 1; sets < count; {
		words++
		sets = sets * words / (words - squares)
	}
	return words
}

// dealWords shuffles just one card's worth of words to the front of the pool,
// so that a long list costs no more than a short one.
func dealWords(pool []string, size int, random *rand.Rand) Card {
	card := blankCard(size, size)
	for i := range size * size {
		j := i + random.IntN(len(pool)-i)
		pool[i], pool[j] = pool[j], pool[i]
		card[i/size][i%size] = pool[i]
	}
	return card
}

func firstRepeat(words []string) (word string, found bool) {
	seen := make(map[string]bool, len(words))
	for _, word := range words {
		if seen[word] {
			return word, true
		}
		seen[word] = true
	}
	return "", false
}
