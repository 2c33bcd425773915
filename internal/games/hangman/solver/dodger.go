package solver

import (
	"math/bits"
	"math/rand/v2"
	"slices"
	"strings"

	"parlour/internal/games/hangman"
)

// A Dodger is a hangman.Dodger that looks ahead to the end of the game. The
// largest family of words is often one that the next good guess takes apart.
type Dodger struct {
	Lexicon *Lexicon
	Random  *rand.Rand
}

func (d Dodger) fitting(v *hangman.View) (family, clue) {
	c := d.Lexicon.clueOf(v, v.Slots)
	return slices.DeleteFunc(d.Lexicon.fitting(c), func(m member) bool { return !v.Fits(m.text) }), c
}

// Dodge implements hangman.Dodger.
func (d Dodger) Dodge(v hangman.View, guess rune) string {
	f, c := d.fitting(&v)
	l, known := d.Lexicon.index[guess]
	if !known {
		return d.pick(f)
	}
	tried := c.tried | 1<<l
	missed, hit := f.split(l)
	if len(missed) > 0 && v.LivesLeft == 1 {
		return d.pick(missed)
	}
	// It draws among the words of all the answers that resist as well as any, or one guesser would always meet the same word.
	var best family
	most := -1
	consider := func(answer family, misses int) {
		switch resistance := answer.resistance(tried, misses, v.LivesLeft); {
		case len(answer) == 0:
		case resistance > most:
			best, most = slices.Clone(answer), resistance
		case resistance == most:
			best = append(best, answer...)
		}
	}
	consider(missed, 1)
	for len(hit) > 0 {
		var same family
		same, hit = hit.next()
		consider(same, 0)
	}
	return d.pick(best)
}

// Another implements hangman.Dodger.
func (d Dodger) Another(v hangman.View) string {
	f, _ := d.fitting(&v)
	return d.pick(f)
}

func (d Dodger) pick(f family) string {
	if len(f) == 0 {
		return ""
	}
	slices.SortFunc(f, func(a, b member) int { return strings.Compare(a.text, b.text) })
	return f[d.Random.IntN(len(f))].text
}

// skilledWeight favours resisting a guesser who knows the words: the other kind loses anyway.
const skilledWeight = 4

// resistance is the misses that an answer costs and its family can still force, from two kinds of guesser: one
// who knows the words, and one who only knows which letters are common. More than enough is no better.
func (f family) resistance(tried letterSet, misses, lives int) int {
	enough := lives + 1 // with one to spare, for a guesser who does better than either
	return skilledWeight*min(enough, misses+f.mostMisses(tried, true)) + min(enough, misses+f.mostMisses(tried, false))
}

// mostMisses is exact for either guesser. Each word lies down just one path, so the whole tree is cheap to walk.
func (f family) mostMisses(tried letterSet, knowsWords bool) int {
	counts, present := f.counts(tried)
	if present == 0 || len(f) == 1 && knowsWords {
		return 0
	}
	if len(f) == 1 {
		// Every letter that is commoner than the word's rarest gets its turn.
		return bits.OnesCount64((1<<bits.Len64(uint64(present)) - 1) &^ uint64(tried|present))
	}
	l := commonest(&counts, present)
	if !knowsWords {
		// The lexicon's alphabet runs from its commonest letter to its rarest.
		for l = 0; tried.has(l); {
			l++
		}
	}
	tried |= 1 << l
	missed, hit := f.split(l)
	most := 0
	if len(missed) > 0 {
		most = 1 + missed.mostMisses(tried, knowsWords)
	}
	for len(hit) > 0 {
		var same family
		same, hit = hit.next()
		most = max(most, same.mostMisses(tried, knowsWords))
	}
	return most
}
