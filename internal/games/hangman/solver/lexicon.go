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

// A word is one entry, without the characters that are shown from the start.
type word struct {
	text    string
	letters []letter
	set     letterSet
	// fingerprint is random, so that the sum of a family's stands for the family.
	fingerprint uint64
}

// A Lexicon is a word list arranged for finding the words that fit a mask.
type Lexicon struct {
	accents  hangman.Accents
	alphabet []rune // the commonest first
	index    map[rune]letter
	byShape  map[string][]*word
	words    []*word // in the list's order
}

// NewLexicon arranges some words.
func NewLexicon(words iter.Seq[string], accents hangman.Accents) *Lexicon {
	x := &Lexicon{accents: accents, index: map[rune]letter{}, byShape: map[string][]*word{}}
	x.learnAlphabet(words)
	random := rand.NewPCG(1, 1)
	for text := range words {
		if w, shape, ok := x.read(text); ok {
			w.fingerprint = random.Uint64()
			x.byShape[shape], x.words = append(x.byShape[shape], w), append(x.words, w)
		}
	}
	return x
}

func (x *Lexicon) learnAlphabet(words iter.Seq[string]) {
	characters, counts := map[rune]int{}, map[rune]int{}
	for text := range words {
		for _, r := range text {
			characters[r]++
		}
	}
	for r, count := range characters {
		counts[x.accents.LetterOf(r)] += count
	}
	delete(counts, 0)
	x.alphabet = slices.SortedFunc(maps.Keys(counts), func(a, b rune) int { return cmp.Or(counts[b]-counts[a], int(a-b)) })
	x.alphabet = x.alphabet[:min(len(x.alphabet), mostLetters)]
	for i, r := range x.alphabet {
		x.index[r] = letter(i)
	}
}

// read returns a word and its shape: the mask that it starts with.
func (x *Lexicon) read(text string) (*word, string, bool) {
	w := &word{text: text, letters: make([]letter, 0, len(text))}
	var shape strings.Builder
	afterLetter := false
	for _, r := range text {
		guess := x.accents.LetterOf(r)
		if guess == 0 {
			if afterLetter = afterLetter && hangman.Joins(r); !afterLetter {
				shape.WriteRune(r)
			}
			continue
		}
		l, known := x.index[guess]
		if !known {
			return nil, "", false
		}
		w.letters, w.set, afterLetter = append(w.letters, l), w.set|1<<l, true
		shape.WriteByte('_')
	}
	return w, shape.String(), true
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
	var f family
	for _, w := range x.byShape[c.shape] {
		if w.set&c.tried == shown && slices.EqualFunc(w.letters, c.pattern, func(l, known letter) bool {
			return l == known || known == blank && !c.tried.has(l)
		}) {
			f = append(f, member{word: w, set: w.set, fingerprint: w.fingerprint})
		}
	}
	return f
}
