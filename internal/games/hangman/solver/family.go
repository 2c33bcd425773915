package solver

import (
	"cmp"
	"math/bits"
	"slices"
)

// A family is the words that fit the answers so far. Splitting one reorders it in place.
type family []member

type member struct {
	*word
	set letterSet
	// fingerprint is random, so that the sum of a family's stands for the family.
	fingerprint uint64
	places      uint64 // of the letter that the family was last split by
	weight      int32  // how likely the word is to be thought of, beside the others
}

func (f family) weight() (total int) {
	for i := range f {
		total += int(f[i].weight)
	}
	return total
}

// counts returns the weight of the words that hold each untried letter.
func (f family) counts(tried letterSet) (counts [mostLetters]int32, present letterSet) {
	for i := range f {
		untried := f[i].set &^ tried
		present |= untried
		for s := uint64(untried); s != 0; s &= s - 1 {
			counts[bits.TrailingZeros64(s)&(mostLetters-1)] += f[i].weight
		}
	}
	return counts, present
}

// commonest returns the letter of a set that most words hold.
func commonest(counts *[mostLetters]int32, among letterSet) letter {
	best := among.first()
	for l := range among.all {
		if counts[l] > counts[best] {
			best = l
		}
	}
	return best
}

// split returns the words that lack a letter, and the others sorted by where they have it.
func (f family) split(l letter) (missed, hit family) {
	n := 0
	for i := range f {
		if !f[i].set.has(l) {
			f[i], f[n] = f[n], f[i]
			n++
		}
	}
	missed, hit = f[:n], f[n:]
	for i := range hit {
		hit[i].places = placesOf(l, hit[i].letters)
	}
	slices.SortFunc(hit, func(a, b member) int { return cmp.Compare(a.places, b.places) })
	return missed, hit
}

// placesOf has a bit for each place where a letter stands. A very long word's places share them.
func placesOf(l letter, letters []letter) (places uint64) {
	for at, have := range letters {
		if have == l {
			places ^= 1 << (at & 63)
		}
	}
	return places
}

// next takes off the words that a split left with the letter in the same places.
func (f family) next() (first, rest family) {
	n := 1
	for n < len(f) && f[n].places == f[0].places {
		n++
	}
	return f[:n], f[n:]
}
