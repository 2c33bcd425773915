package solver

import "math/rand/v2"

// A spelling is a model of how the lexicon's words are spelt, for guessing at
// words that are not in it: each letter's chance after the few before it, with
// Kneser-Ney smoothing. It is laid out as a machine whose states are contexts.
type spelling struct {
	symbols int // the letters, and then the end of a word
	// steps holds a row of symbols for each state. State 0 is the empty context.
	steps []step
	start int32
}

type step struct {
	chance float32
	next   int32
}

// longestContext is how many letters back the model looks.
const longestContext = 5

const (
	// mostLearnt is how many words are learnt from. A longer list is sampled evenly.
	mostLearnt = 80_000
	// mostSteps bounds the model's memory, at 64 MiB. A language's words share most of
	// their contexts and stay well below it, but each letter of gibberish brings new ones.
	mostSteps = 8 << 20
)

// A context is a run of letters, in the tree that a spelling is built from.
type context struct {
	shorter int32 // the same without its first letter
	length  uint8
}

func newSpelling(words [][]letter, letters int) *spelling {
	s := &spelling{symbols: letters + 1}
	// While the tree grows, a step's chance is a count, and its next is 0 until the longer context exists.
	contexts := []context{{}}
	s.steps = make([]step, s.symbols)
	grow := func(shorter int32) int32 {
		contexts = append(contexts, context{shorter, contexts[shorter].length + 1})
		s.steps = append(s.steps, make([]step, s.symbols)...)
		return int32(len(contexts) - 1)
	}
	s.start = grow(0)

	// see counts a symbol after a context. A shorter context counts it only when
	// the longer one first does, which is what makes the smoothing Kneser-Ney.
	var see func(state int32, symbol int) int32
	see = func(state int32, symbol int) int32 {
		at := int(state)*s.symbols + symbol
		if s.steps[at].chance++; s.steps[at].chance > 1 {
			return s.steps[at].next
		}
		next := int32(0)
		if state != 0 {
			next = see(contexts[state].shorter, symbol)
		}
		if symbol < letters && int(contexts[state].length) < longestContext {
			next = grow(next)
		}
		s.steps[at].next = next
		return next
	}
	// The order changes no count. It is shuffled so that a model that fills up has seen words from all over the list.
	rand.New(rand.NewPCG(1, 1)).Shuffle(len(words), func(i, j int) { words[i], words[j] = words[j], words[i] })
	for _, word := range words {
		if len(s.steps) > mostSteps {
			break
		}
		state := s.start
		for _, l := range word {
			state = see(state, int(l))
		}
		see(state, letters)
	}
	// A context is always made after its shorter one, so that one is smoothed first.
	for state, c := range contexts {
		s.smooth(int32(state), c)
	}
	return s
}

func (s *spelling) row(state int32) []step { return s.steps[int(state)*s.symbols:][:s.symbols] }

// discounts is what is taken from a count of one, of two, and of more.
var discounts = [...]float32{0.75, 1.1, 1.5}

// smooth turns a row's counts into chances, giving some of each count to what the shorter context suggests.
func (s *spelling) smooth(state int32, c context) {
	row, shorter := s.row(state), s.row(c.shorter)
	var total, spare float32
	for i := range row {
		if count := row[i].chance; count > 0 {
			discount := discounts[min(int(count), len(discounts))-1]
			total, spare, row[i].chance = total+count, spare+discount, count-discount
		}
	}
	if total == 0 {
		total, spare = 1, 1
	}
	for i := range row {
		fallback := step{chance: 1 / float32(s.symbols)}
		if state != 0 {
			fallback = shorter[i]
		}
		if row[i].chance == 0 {
			row[i].next = fallback.next
		}
		row[i].chance = (row[i].chance + spare*fallback.chance) / total
	}
}
