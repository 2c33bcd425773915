package main

import (
	"math/bits"
	"math/rand/v2"
	"slices"
)

const (
	letters = 26
	longest = 32
)

type word struct {
	set    uint32          // its letters
	places [letters]uint32 // of each letter
	// fingerprint is random, so that the sum of a family's stands for the family.
	fingerprint uint64
}

// A verdict is what is known of a family's losses: their number, or that there are at least so many.
type verdict struct {
	key    uint64
	losses int32
	exact  bool
}

// A search remembers verdicts in a table of fixed size, where a newer one pushes out an older.
type search struct{ verdicts []verdict }

// mostWins is how many of some words of one length can be found by the best plan.
func mostWins(texts []string, lives int) int {
	random := rand.New(rand.NewPCG(1, 1))
	family := make([]*word, len(texts))
	for i, text := range texts {
		family[i] = &word{fingerprint: random.Uint64()}
		for place, c := range []byte(text) {
			family[i].set |= 1 << (c - 'a')
			family[i].places[c-'a'] |= 1 << place
		}
	}
	const verdictsPerWord = 1 << 14
	s := search{make([]verdict, len(texts)*verdictsPerWord)}
	return len(family) - s.losses(family, 0, lives, len(family))
}

// losses is the fewest words of a family that must be lost. If that is enough or more, it may return any count from enough up to it.
func (s search) losses(family []*word, tried uint32, lives, enough int) int {
	switch {
	case lives == 0:
		return len(family)
	case len(family) <= lives: // Each miss rules out at least one word.
		return 0
	}
	key := uint64(lives) * 0x9e3779b97f4a7c15
	var counts [letters]int
	for _, w := range family {
		key += w.fingerprint
	}
	remembered := &s.verdicts[key%uint64(len(s.verdicts))]
	if remembered.key == key && (remembered.exact || int(remembered.losses) >= enough) {
		return int(remembered.losses)
	}
	for _, w := range family {
		for set := w.set &^ tried; set != 0; set &= set - 1 {
			counts[bits.TrailingZeros32(set)]++
		}
	}

	fewest := len(family)
	for fewest > 0 {
		most := slices.Max(counts[:])
		// On the last life every word without the letter is lost.
		if most == 0 || lives == 1 && len(family)-most >= min(fewest, enough) {
			fewest = min(fewest, len(family)-most)
			break
		}
		letter := slices.Index(counts[:], most)
		fewest = min(fewest, s.lossesAfter(family, letter, tried, lives, min(fewest, enough)))
		// A letter that every word holds costs nothing, so no other can be better.
		if counts[letter] = 0; most == len(family) {
			break
		}
	}
	*remembered = verdict{key, int32(fewest), fewest < enough}
	return fewest
}

// lossesAfter is losses for guessing a letter now. It reorders the family.
func (s search) lossesAfter(family []*word, letter int, tried uint32, lives, enough int) int {
	lost := 0
	for places := uint32(0); len(family) > 0 && lost < enough; {
		alike := 0
		for i, w := range family {
			if w.places[letter] == places {
				family[alike], family[i] = w, family[alike]
				alike++
			}
		}
		left := lives
		if places == 0 {
			left--
		}
		lost += s.losses(family[:alike], tried|1<<letter, left, enough-lost)
		if family = family[alike:]; len(family) > 0 {
			places = family[0].places[letter]
		}
	}
	return lost
}
