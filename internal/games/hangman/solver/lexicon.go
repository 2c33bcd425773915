// Package solver plays Hangman for the computer: a Guesser that sees only the
// mask and the misses, and a Dodger that keeps changing the secret.
package solver

import (
	"cmp"
	"iter"
	"maps"
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"

	"parlour/internal/games/hangman"
)

// mostLetters is how many letters a letterSet holds. Words with rarer ones are left out.
const mostLetters = 64

// A letter is a place in a Lexicon's alphabet.
type letter = uint8

// In a pattern, a blank is a letter not yet found, and a stranger one that the lexicon lacks.
const (
	blank    letter = 254
	stranger letter = 255
)

type letterSet uint64

func (s letterSet) has(l letter) bool { return l < mostLetters && s&(1<<l) != 0 }

func (s letterSet) all(yield func(letter) bool) {
	for s != 0 && yield(letter(bits.TrailingZeros64(uint64(s)))) {
		s &= s - 1
	}
}

func (s letterSet) first() letter { return letter(bits.TrailingZeros64(uint64(s))) }

// A word is one entry, without the characters that are shown from the start.
type word struct {
	text    string
	letters []letter
	// shape is a hash of the mask that it starts with, since every word of a list may have its own.
	shape uint64
}

// A Lexicon is a word list arranged for finding the words that fit a mask. It is safe to share.
type Lexicon struct {
	accents  hangman.Accents
	alphabet []rune // the commonest first
	index    map[rune]letter
	letterOf []letter // by character of the list
	words    []word   // in the list's order
	weight   int      // of them all

	mu      sync.Mutex
	byShape family           // sorted
	piles   map[uint64]*pile // of each common shape that has been asked about
}

// NewLexicon arranges some words.
func NewLexicon(words iter.Seq[string], accents hangman.Accents) *Lexicon {
	x := &Lexicon{accents: accents, index: map[rune]letter{}, piles: map[uint64]*pile{}}
	census := accents.Census(words)
	letters := x.learnAlphabet(census)
	x.learnCharacters(slices.Collect(maps.Keys(census)))
	count := 0
	for range words {
		count++
	}
	// Everything is made at its full size, since a slice that grows leaves several times as much behind.
	r := reader{Lexicon: x, letters: make([]letter, 0, letters)}
	x.words, x.byShape = make([]word, 0, count), make(family, 0, count)
	random := rand.NewPCG(1, 1)
	for text := range words {
		if w, set, ok := r.read(text); ok {
			x.words = append(x.words, w)
			x.byShape = append(x.byShape, member{word: &x.words[len(x.words)-1], set: set, fingerprint: random.Uint64(), weight: 1})
		}
	}
	slices.SortFunc(x.byShape, func(a, b member) int { return cmp.Compare(a.shape, b.shape) })
	x.weight = len(x.words)
	return x
}

// NewWeightedLexicon is NewLexicon for words that are not all as likely. Each weight is at least 1.
func NewWeightedLexicon(weights map[string]int32, accents hangman.Accents) *Lexicon {
	x := NewLexicon(slices.Values(slices.Sorted(maps.Keys(weights))), accents)
	for i, m := range x.byShape {
		x.byShape[i].weight = weights[m.text]
	}
	x.weight = x.byShape.weight()
	return x
}

// learnAlphabet keeps the commonest letters, and returns how often they occur in all.
func (x *Lexicon) learnAlphabet(census map[rune]int) (total int) {
	counts := map[rune]int{}
	for r, count := range census {
		counts[x.accents.LetterOf(r)] += count
	}
	delete(counts, 0)
	x.alphabet = slices.SortedFunc(maps.Keys(counts), func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
	x.alphabet = x.alphabet[:min(len(x.alphabet), mostLetters)]
	for i, r := range x.alphabet {
		x.index[r] = letter(i)
		total += counts[r]
	}
	return total
}

// A clue is what is known of a secret, or of one of its words.
type clue struct {
	shape   string
	pattern []letter
	tried   letterSet
}

func (x *Lexicon) clueOf(v *hangman.View, slots []hangman.Slot) clue {
	var c clue
	var shape strings.Builder
	for _, slot := range slots {
		l, known := x.index[slot.Letter]
		switch {
		case slot.Hidden:
			l = blank
		case slot.Letter == 0:
			shape.WriteString(slot.Text)
			continue
		case !known:
			l = stranger
		}
		c.pattern = append(c.pattern, l)
		shape.WriteByte('_')
	}
	for _, r := range slices.Concat(v.Correct, v.Wrong) {
		if l, known := x.index[r]; known {
			c.tried |= 1 << l
		}
	}
	c.shape = shape.String()
	return c
}

// fitting returns the words that agree with a clue.
func (x *Lexicon) fitting(c clue) family {
	var shown letterSet
	for _, l := range c.pattern {
		if l < mostLetters {
			shown |= 1 << l
		}
	}
	fits := func(m member) bool {
		return m.set&c.tried == shown && slices.EqualFunc(m.letters, c.pattern, func(l, known letter) bool {
			return l == known || known == blank && !c.tried.has(l)
		})
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	return slices.DeleteFunc(slices.Clone(x.likely(c)), func(m member) bool { return !fits(m) })
}

// likely returns words of a clue's shape, among which are all that fit it.
func (x *Lexicon) likely(c clue) family {
	shape := hashOf([]byte(c.shape))
	if x.piles[shape] == nil {
		f := x.byShape.having(shape, func(w *word) uint64 { return w.shape })
		if len(f) <= fewEnough {
			return f
		}
		x.piles[shape] = &pile{family: f}
	}
	return x.piles[shape].narrow(c.pattern, c.tried)
}
