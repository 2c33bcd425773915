package solver

import (
	"cmp"
	"slices"
	"strings"
	"sync"
	"unicode/utf8"

	"parlour/internal/games/hangman"
)

const (
	// familiarOdds is the odds, before any guess, that the secret is in the lexicon.
	familiarOdds = 0.3
	// plenty is how many fitting words speak well enough for the unknown ones too.
	plenty = 1000
	// mostWeighed is how many of the likeliest letters are looked ahead from.
	mostWeighed = 14
	// bookBytes is the size beyond which the book takes only the few positions that many words pass through.
	bookBytes = 32 << 20
	// entryBytes is about what the book spends on a position, apart from its text.
	entryBytes = 100
)

// A Guesser guesses letters. It weighs the words that it knows against all the
// spellings that it does not, and among the likely letters takes the one that
// leaves the most known words within reach of its lives. It is safe to share.
type Guesser struct {
	lexicon  *Lexicon
	spelling *spelling

	// book keeps the guess for each position that many words pass through.
	mu       sync.Mutex
	book     map[position]rune
	bookSize int // in bytes
}

type position struct {
	shape, pattern string
	tried          letterSet
	lives          int
}

// NewGuesser learns a lexicon's spelling.
func NewGuesser(x *Lexicon) *Guesser {
	return &Guesser{lexicon: x, spelling: newSpelling(x.sampleOfRuns(), len(x.alphabet)), book: map[position]rune{}}
}

// Alphabet returns the letters that the guesser may try whatever the secret.
func (g *Guesser) Alphabet() string { return string(g.lexicon.alphabet) }

// sampleOfRuns takes evenly from a list that has more words than are learnt.
func (x *Lexicon) sampleOfRuns() (sample [][]letter) {
	count := 0
	for range x.runs {
		count++
	}
	i := 0
	for run := range x.runs {
		if i%(1+count/mostLearnt) == 0 {
			sample = append(sample, run)
		}
		i++
	}
	return sample
}

// runs yields each word of each entry.
func (x *Lexicon) runs(yield func([]letter) bool) {
	for _, w := range x.words {
		text, rest, length := x.accents.SpellOut(w.text), w.letters, 0
		if utf8.RuneCountInString(text) == len(rest) {
			text, length = "", len(rest)
		}
		for _, r := range text {
			switch {
			case x.letterOf[r] != shownFromStart:
				length++
			case length > 0 && !hangman.Joins(r):
				if !yield(rest[:length]) {
					return
				}
				rest, length = rest[length:], 0
			}
		}
		if length > 0 && !yield(rest) {
			return
		}
	}
}

// Guess returns an untried letter, and whether known words fit the view.
func (g *Guesser) Guess(v *hangman.View) (guess rune, familiar bool) {
	c := g.lexicon.clueOf(v, v.Slots)
	at := position{c.shape, string(c.pattern), c.tried, v.LivesLeft}
	g.mu.Lock()
	guess, found := g.book[at]
	g.mu.Unlock()
	if found {
		return guess, true
	}

	f := g.lexicon.fitting(c)
	in, familiar := g.weigh(v, c, f)
	var letters []letter
	for l := range (letterSet(1<<len(g.lexicon.alphabet)-1) &^ c.tried).all {
		letters = append(letters, l)
	}
	if len(letters) == 0 {
		return []rune(v.Alphabet)[slices.IndexFunc([]rune(v.Alphabet), func(r rune) bool { return !v.Tried(r) })], false
	}
	slices.SortStableFunc(letters, func(a, b letter) int { return cmp.Compare(in[b], in[a]) })
	guess = g.lexicon.alphabet[f.safest(letters, c.tried, v.LivesLeft)]
	g.mu.Lock()
	defer g.mu.Unlock()
	if len(f) > 1 && g.bookSize < bookBytes || len(f) > fewEnough {
		g.book[at] = guess
		g.bookSize += entryBytes + len(at.shape) + len(at.pattern)
	}
	return guess, familiar
}

// weigh returns each letter's chance of being in the secret, and whether known words fit.
func (g *Guesser) weigh(v *hangman.View, c clue, f family) (chances, bool) {
	if strings.Trim(c.shape, "_") == "" {
		return g.weighWord(c, f), c.isFamiliar(f)
	}
	if len(f) > 0 {
		return f.shares(c.tried), true
	}
	// A phrase that is not known may be made of words that are.
	var in chances
	familiar, start := true, 0
	for i := 0; i <= len(v.Slots); i++ {
		if i < len(v.Slots) && (v.Slots[i].Hidden || v.Slots[i].Letter != 0) {
			continue
		}
		part := g.lexicon.clueOf(v, v.Slots[start:i])
		if start = i + 1; slices.Contains(part.pattern, blank) {
			words := g.lexicon.fitting(part)
			familiar = familiar && part.isFamiliar(words)
			for l, chance := range g.weighWord(part, words) {
				in[l] += (1 - in[l]) * chance
			}
		}
	}
	return in, familiar
}

// isFamiliar gives the shortest words the benefit of the doubt, since word lists leave them out.
func (c clue) isFamiliar(fitting family) bool { return len(fitting) > 0 || len(c.pattern) < 3 }

func (f family) shares(tried letterSet) (in chances) {
	counts, present := f.counts(tried)
	all := float64(f.weight())
	for l := range present.all {
		in[l] = float64(counts[l]) / all
	}
	return in
}

func (g *Guesser) weighWord(c clue, f family) chances {
	in := f.shares(c.tried)
	if len(f) >= plenty {
		return in
	}
	unknown, modelled := g.spelling.weigh(c)
	trust := 0.0
	if len(f) > 0 {
		known := familiarOdds * float64(f.weight()) / float64(g.lexicon.weight)
		trust = known / (known + unknown)
	}
	for l := range in {
		in[l] = trust*in[l] + (1-trust)*modelled[l]
	}
	return in
}
