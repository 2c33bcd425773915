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
	best, hit := f.split(l)
	// A miss now counts for each of the guessers imagined, and on the last life it wins.
	most := best.resistance(tried) + (skilledWeight+1)*missWorth
	if len(best) == 0 {
		most = -1
	} else if v.LivesLeft == 1 {
		return d.pick(best)
	}
	for len(hit) > 0 {
		var same family
		same, hit = hit.next()
		if resistance := same.resistance(tried); resistance > most {
			best, most = same, resistance
		}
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

const (
	// missWorth makes one miss outweigh any difference in the size of families.
	missWorth = 1 << 22
	// skilledWeight favours resisting a guesser who knows the words: the other kind loses anyway.
	skilledWeight = 4
)

// resistance is the misses that a family can still force from two kinds of
// guesser: one who knows the words, and one who only knows which letters are common.
func (f family) resistance(tried letterSet) int {
	return missWorth*(skilledWeight*f.mostMisses(tried, true)+f.mostMisses(tried, false)) + len(f)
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
