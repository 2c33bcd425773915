package solver

import (
	"cmp"
	"slices"
)

// fewEnough is the size of a family that is quicker to read through than to divide.
const fewEnough = 64

// A pile is many words of one shape that agree about some letters. It divides itself by the
// letters that it is asked about, so that a game on each of a list's words does not read the whole list.
type pile struct {
	family
	// Once it has parts, the family is sorted by the places of one letter.
	by    letter
	parts map[uint64]*pile
}

// narrow returns some of the pile that holds every word with a pattern's places for the tried letters.
func (p *pile) narrow(pattern []letter, tried letterSet) family {
	if p.parts == nil && tried != 0 {
		p.by, p.parts = tried.first(), map[uint64]*pile{}
		p.split(p.by)
	}
	if !tried.has(p.by) {
		return p.family
	}
	places := placesOf(p.by, pattern)
	if p.parts[places] == nil {
		part := p.having(places, func(w *word) uint64 { return placesOf(p.by, w.letters) })
		if len(part) <= fewEnough {
			return part
		}
		p.parts[places] = &pile{family: part}
	}
	return p.parts[places].narrow(pattern, tried&^(1<<p.by))
}

// having returns the words with one value of a key that the family is sorted by.
func (f family) having(value uint64, key func(*word) uint64) family {
	from, _ := slices.BinarySearchFunc(f, value, func(m member, value uint64) int { return cmp.Compare(key(m.word), value) })
	// Counting an equal key as a smaller one finds the end of the run.
	to, _ := slices.BinarySearchFunc(f, value, func(m member, value uint64) int { return cmp.Or(cmp.Compare(key(m.word), value), -1) })
	return f[from:to]
}
