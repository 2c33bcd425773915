package cards

import (
	"math/rand/v2"
	"slices"

	"parlour/internal/msg"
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
		return msg.New("the size of a word card must be 3, 4 or 5, not {size}").Int("size", o.Size)
	}
	if slices.Contains(o.Words, blank) {
		return msg.New("the list has an empty word")
	}
	if word, found := firstRepeat(o.Words); found {
		return msg.New("the list has {word} more than once").With("word", msg.Quote(word))
	}
	needed := wordsNeeded(o.Count, o.Size*o.Size)
	if len(o.Words) >= needed {
		return nil
	}
	return msg.Plural(o.Count,
		"a {size}x{size} card needs at least {needed} words, and the list has {words}",
		"{count} different {size}x{size} cards need at least {needed} words, and the list has {words}",
	).Int("size", o.Size).Int("needed", needed).Int("words", len(o.Words))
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
