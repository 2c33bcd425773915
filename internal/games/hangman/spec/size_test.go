package spec

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/sim"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/wordlist"
)

// A gibberish is a shape of list. Random letters are the worst case, since no two entries share anything.
type gibberish struct {
	name            string
	first, last     rune
	length, entries int
}

func (g gibberish) list(times int) *wordlist.List {
	random, list := rand.New(rand.NewPCG(1, 1)), &wordlist.List{}
	word := make([]rune, g.length)
	for range times * g.entries {
		for i := range word {
			word[i] = g.first + random.Int32N(g.last-g.first+1)
		}
		list.Entries = append(list.Entries, wordlist.Entry{Word: string(word)})
	}
	return list
}

func openingOf(b *testing.B, list *wordlist.List) hangman.View {
	b.Helper()
	g, err := hangman.New(hangman.Setup{Word: list.Entries[0].Word}, hangman.Rules{Lives: hangman.DefaultLives}, nil)
	if err != nil {
		b.Fatal(err)
	}
	return g.View(0)
}

// BenchmarkLongLists does each thing that Hangman does with a list, at one and ten times a size.
func BenchmarkLongLists(b *testing.B) {
	lexiconOf := func(list *wordlist.List) *solver.Lexicon { return solver.NewLexicon(list.Words, hangman.Fold) }
	jobs := []struct {
		name string
		do   func(*wordlist.List, hangman.View)
	}{
		{"alphabet", func(list *wordlist.List, _ hangman.View) { hangman.Fold.AlphabetOf(list.Words) }},
		{"level", func(list *wordlist.List, _ hangman.View) { wordlist.AtLevel(list.Entries, hangman.Fold, 0) }},
		{"daily", func(list *wordlist.List, _ hangman.View) { wordlist.Daily(list.Entries, time.Time{}) }},
		{"solve", func(list *wordlist.List, v hangman.View) { solver.NewGuesser(lexiconOf(list)).Guess(&v) }},
		{"evil", func(list *wordlist.List, v hangman.View) {
			solver.Dodger{Lexicon: lexiconOf(list), Random: rand.New(rand.NewPCG(1, 1))}.Dodge(v, []rune(v.Alphabet)[0])
		}},
	}
	for _, shape := range []gibberish{
		{"long", 'a', 'z', 200, 20_000}, {"short", 'a', 'z', 8, 200_000}, {"chinese", '一', '龥', 200, 7_000}, {"korean", '가', '힣', 200, 7_000},
	} {
		for _, job := range jobs {
			for _, times := range []int{1, 10} {
				b.Run(fmt.Sprintf("%s/%s/%dx", shape.name, job.name, times), func(b *testing.B) {
					list := shape.list(times)
					opening := openingOf(b, list)
					b.ReportAllocs()
					for b.Loop() {
						job.do(list, opening)
					}
				})
			}
		}
	}
}

// BenchmarkSimulation plays every word of a list, at one and ten times a size.
func BenchmarkSimulation(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprintf("%dx", times), func(b *testing.B) {
			list := gibberish{first: 'a', last: 'h', length: 8, entries: 10_000}.list(times)
			b.ReportAllocs()
			for b.Loop() {
				table := sim.Table{
					Guesser: solver.Panel{General: solver.NewGuesser(solver.NewLexicon(list.Words, hangman.Fold))},
					Rules:   hangman.Rules{Lives: hangman.DefaultLives}, Secrets: slices.Collect(list.Words),
				}
				for i := range table.Secrets {
					if err := table.Play(b.Context(), i, 0); err != nil {
						b.Fatal(err)
					}
				}
			}
		})
	}
}
