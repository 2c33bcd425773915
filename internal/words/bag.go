package words

import "math/rand/v2"

// A Bag hands out a list's entries at random, each once before any comes again.
type Bag struct {
	entries []Entry
	left    int // the entries before this index have not come out yet
}

// NewBag takes over a list that is not empty.
func NewBag(list *List) *Bag { return &Bag{entries: list.Entries, left: len(list.Entries)} }

// Draw takes out the next entry.
func (b *Bag) Draw(random *rand.Rand) Entry {
	first := 0
	if b.left == 0 {
		// The entry just played is at the front: spare it, so it never comes twice running.
		b.left, first = len(b.entries), min(1, len(b.entries)-1)
	}
	i := first + random.IntN(b.left-first)
	b.left--
	b.entries[i], b.entries[b.left] = b.entries[b.left], b.entries[i]
	return b.entries[b.left]
}
