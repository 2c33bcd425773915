package wordlist

import (
	"cmp"
	"maps"
	"math"
	"math/rand/v2"
	"slices"

	"parlour/internal/games/hangman"
)

// Levels lists the thirds of a list, the easiest first.
func Levels() []string { return []string{"easy", "normal", "hard"} }

// AtLevel returns a third of the entries, by how many misses each costs.
func AtLevel(entries []Entry, accents hangman.Accents, level int) []Entry {
	panel := newPanel(entries, accents)
	type measured struct {
		index  int
		misses int
	}
	ranked := make([]measured, len(entries))
	for i, entry := range entries {
		ranked[i] = measured{i, panel.misses(entry.Word, i+1)}
	}
	slices.SortFunc(ranked, func(a, b measured) int { return cmp.Or(a.misses-b.misses, a.index-b.index) })

	// A list of one or two entries still has one at each level.
	from := level * len(entries) / len(Levels())
	to := max(from+1, (level+1)*len(entries)/len(Levels()))
	third := make([]Entry, 0, to-from)
	for _, m := range ranked[from:to] {
		third = append(third, entries[m.index])
	}
	return third
}

const panelSize = 32

// A panel is some guessers who know no words, only roughly which letters are
// common. Each has its own order of trying them.
type panel struct {
	accents hangman.Accents
	// letterOf is indexed by the list's characters. The forms of a letter share one, and what is no letter has none.
	letterOf []*panelLetter
}

type panelLetter struct {
	turns  [panelSize]int32 // when each guesser tries it
	lastIn int              // the number of the last word that had it
}

func newPanel(entries []Entry, accents hangman.Accents) panel {
	census := accents.Census((&List{Entries: entries}).Words)
	weights := letterWeights(census, accents)
	known := map[rune]*panelLetter{}
	letters := slices.Sorted(maps.Keys(weights))
	for _, letter := range letters {
		known[letter] = &panelLetter{}
	}
	random := rand.New(rand.NewPCG(1, 1)) // fixed, so that a word's level is too
	for guesser := range panelSize {
		// Racing exponential clocks draws the letters without replacement, by weight.
		clocks := map[rune]float64{}
		for _, letter := range letters {
			clocks[letter] = random.ExpFloat64() / (weights[letter] * weights[letter])
		}
		for turn, letter := range slices.SortedFunc(slices.Values(letters), func(a, b rune) int { return cmp.Compare(clocks[a], clocks[b]) }) {
			known[letter].turns[guesser] = int32(turn + 1)
		}
	}
	p := panel{accents, make([]*panelLetter, slices.Max(slices.AppendSeq([]rune{0}, maps.Keys(census)))+1)}
	for r := range census {
		p.letterOf[r] = known[accents.LetterOf(r)]
	}
	return p
}

// letterWeights counts a list's letters. A few words say little about a
// language, so Latin letters start from their usual order in English.
func letterWeights(census map[rune]int, accents hangman.Accents) map[rune]float64 {
	const usualOrder = "eariotnslcudpmhgbfywkvxzjq"
	weights := map[rune]float64{}
	for r, count := range census {
		weights[accents.LetterOf(r)] += float64(count)
	}
	delete(weights, 0)
	if slices.ContainsFunc([]rune(usualOrder), func(letter rune) bool { return weights[letter] > 0 }) {
		for rank, letter := range usualOrder {
			weights[letter] += 100 * math.Pow(0.87, float64(rank))
		}
	}
	return weights
}

// misses sums the panel's wrong guesses before each has found all of a word. Words are numbered from 1.
func (p panel) misses(word string, number int) int {
	var last [panelSize]int32
	letters := 0
	for _, r := range p.accents.SpellOut(word) {
		if letter := p.letterOf[r]; letter != nil && letter.lastIn != number {
			letter.lastIn = number
			letters++
			for guesser, turn := range &letter.turns {
				last[guesser] = max(last[guesser], turn)
			}
		}
	}
	total := 0
	for _, turn := range last {
		total += int(turn) - letters
	}
	return total
}
