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

// Squares is the number of words on each card.
func (o Order) Squares() int { return o.Size*o.Size - min(1, len(o.Free)) }

// RepeatsSets reports whether the list is so short that cards must hold the same words, and differ only in their arrangement.
// Even the smallest has 40,320 of those, which is more than any evening needs.
func (o Order) RepeatsSets() bool {
	return o.Kind == Words && len(o.Words) < wordsNeeded(o.Count+len(o.Taken), o.Squares())
}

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
	if o.Free != "" && (o.Size%2 == 0 || slices.Contains(o.Words, o.Free)) {
		return msg.New("a free centre needs cards of size 3 or 5, and text that is not in the list")
	}
	if len(o.Words) < o.Squares() {
		return msg.New("a {size}x{size} card needs at least {needed} words, and the list has {words}").
			Int("size", o.Size).Int("needed", o.Squares()).Int("words", len(o.Words))
	}
	return nil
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
func dealWords(pool []string, o Order, random *rand.Rand) Card {
	for i := range o.Squares() {
		j := i + random.IntN(len(pool)-i)
		pool[i], pool[j] = pool[j], pool[i]
	}
	squares := slices.Clone(pool[:o.Squares()])
	if o.Free != "" {
		squares = slices.Insert(squares, len(squares)/2, o.Free)
	}
	return slices.Collect(slices.Chunk(squares, o.Size))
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
