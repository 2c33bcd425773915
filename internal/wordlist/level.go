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
		ranked[i] = measured{i, panel.misses(entry.Word)}
	}
	slices.SortFunc(ranked, func(a, b measured) int { return cmp.Or(a.misses-b.misses, a.index-b.index) })

	// A list of one or two entries still has one at each level.
	from := level * len(entries) / len(Levels())
	var third []Entry
	for _, m := range ranked[from:max(from+1, (level+1)*len(entries)/len(Levels()))] {
		third = append(third, entries[m.index])
	}
	return third
}

const panelSize = 32

// A panel is some guessers who know no words, only roughly which letters are
// common. Each has its own order of trying them.
type panel struct {
	accents hangman.Accents
	// turns holds when each guesser tries each letter.
	turns map[rune]*[panelSize]int32
}

func newPanel(entries []Entry, accents hangman.Accents) panel {
	weights := letterWeights(entries, accents)
	p := panel{accents: accents, turns: map[rune]*[panelSize]int32{}}
	letters := slices.Sorted(maps.Keys(weights))
	for _, letter := range letters {
		p.turns[letter] = new([panelSize]int32)
	}
	random := rand.New(rand.NewPCG(1, 1)) // fixed, so that a word's level is too
	for guesser := range panelSize {
		// Racing exponential clocks draws the letters without replacement, by weight.
		clocks := map[rune]float64{}
		for _, letter := range letters {
			clocks[letter] = random.ExpFloat64() / (weights[letter] * weights[letter])
		}
		for turn, letter := range slices.SortedFunc(slices.Values(letters), func(a, b rune) int { return cmp.Compare(clocks[a], clocks[b]) }) {
			p.turns[letter][guesser] = int32(turn + 1)
		}
	}
	return p
}

// letterWeights counts a list's letters. A few words say little about a
// language, so Latin letters start from their usual order in English.
func letterWeights(entries []Entry, accents hangman.Accents) map[rune]float64 {
	const usualOrder = "eariotnslcudpmhgbfywkvxzjq"
	characters, weights := map[rune]float64{}, map[rune]float64{}
	for _, entry := range entries {
		for _, r := range entry.Word {
			characters[r]++
		}
	}
	for r, count := range characters {
		weights[accents.LetterOf(r)] += count
	}
	delete(weights, 0)
	if slices.ContainsFunc([]rune(usualOrder), func(letter rune) bool { return weights[letter] > 0 }) {
		for rank, letter := range usualOrder {
			weights[letter] += 100 * math.Pow(0.87, float64(rank))
		}
	}
	return weights
}

// misses sums the panel's wrong guesses before each has found all of a word.
func (p panel) misses(word string) int {
	var last [panelSize]int32
	letters := make([]rune, 0, 32)
	for _, r := range word {
		if letter := p.accents.LetterOf(r); letter != 0 && !slices.Contains(letters, letter) {
			letters = append(letters, letter)
			for guesser, turn := range p.turns[letter] {
				last[guesser] = max(last[guesser], turn)
			}
		}
	}
	total := 0
	for _, turn := range last {
		total += int(turn) - len(letters)
	}
	return total
}
