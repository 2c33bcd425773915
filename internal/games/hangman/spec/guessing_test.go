package spec

import (
	"context"
	"fmt"
	"maps"
	"os"
	"slices"
	"strings"
	"sync"
	"testing"

	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/sim"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/sweep"
	"parlour/internal/wordlist"
	"parlour/internal/wordlist/listflags"
)

// inEnglish is shared so that its openings are worked out once.
var inEnglish = sync.OnceValue(func() solver.Panel { return GuesserOf(nil, nil, hangman.Fold) })

func found(panel solver.Panel, secrets ...string) int {
	table := sim.Table{Guesser: panel, Rules: hangman.Rules{Lives: hangman.DefaultLives}, Secrets: secrets}
	for i := range secrets {
		if err := table.Play(context.Background(), i, 0); err != nil {
			panic(err)
		}
	}
	return table.Computer.Wins
}

// shortWordsOf keeps to the hardest words of a model-written list, which are also the quickest to play. A sample is every fifth.
// No test reads held-out.txt, so that nothing is tuned on it.
func shortWordsOf(t *testing.T, name string) []string {
	t.Helper()
	text, err := os.ReadFile("testdata/" + name + ".txt")
	if err != nil {
		t.Fatal(err)
	}
	short := slices.DeleteFunc(strings.Fields(string(text)), func(word string) bool { return len([]rune(word)) > 5 })
	var words []string
	for some := range slices.Chunk(short, sweep.Size(5, 1)) {
		words = append(words, some[0])
	}
	return words
}

func TestTheGuesserFindsWhatPeopleThinkOf(t *testing.T) {
	t.Parallel()
	for _, word := range append(strings.Fields(favourites), "grandma") {
		if found(inEnglish(), word) == 0 {
			t.Errorf("it loses to %s", word)
		}
	}
	if words := shortWordsOf(t, "english"); 100*found(inEnglish(), words...) < 70*len(words) {
		t.Errorf("it finds %d of %d short words", found(inEnglish(), words...), len(words))
	}
}

func TestTheGuesserFavoursEveryEnglishPack(t *testing.T) {
	t.Parallel()
	weights := englishWeights()
	for _, pack := range wordlist.Packs() {
		for word := range pack.List().Words {
			if weight := weights[strings.ToLower(word)]; pack.Language == wordlist.English && weight < everydayWeight {
				t.Errorf("%s, of the %s pack, weighs only %d", word, pack.Name, weight)
			}
		}
	}
}

func TestAPackAddsToEnglish(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"french", "german"}[:sweep.Size(1, 2)] {
		pack, err := listflags.Pack(wordlist.Packs(), name)
		if err != nil {
			t.Fatal(err)
		}
		panel, words := withPack(inEnglish, pack, hangman.Fold), shortWordsOf(t, name)
		if with, without := found(panel, words...), found(inEnglish(), words...); with <= without {
			t.Errorf("it finds %d %s words with the pack, and %d without", with, name, without)
		}
		if found(panel, "kitchen", "grandma", "rainbow") != 3 {
			t.Errorf("with the %s pack it loses to English words", name)
		}
	}
}

func TestALessonIsLearnt(t *testing.T) {
	t.Parallel()
	lessons := []string{"jazz", "zax", "qwxyz", "вода", "jiff"}
	if before, after := found(inEnglish(), lessons...), found(withLessons(inEnglish(), lessons, hangman.Fold), lessons...); before > 1 || after != len(lessons) {
		t.Errorf("of %q it finds %d untaught and %d taught", lessons, before, after)
	}
}

func TestInflectedWords(t *testing.T) {
	for word, want := range map[string]bool{
		"cats": true, "boxes": true, "baked": true, "hopping": true, "carried": true, "glass": false, "bed": false, "king": false, "string": false,
	} {
		if isInflected(word) != want {
			t.Errorf("that %s is inflected should be %t", word, want)
		}
	}
}

// BenchmarkFirstGuess times the slowest guess of a game, with nothing worked out yet.
func BenchmarkFirstGuess(b *testing.B) {
	for length := 3; length <= 9; length++ {
		b.Run(fmt.Sprint(length), func(b *testing.B) {
			for b.Loop() {
				GuesserOf(nil, nil, hangman.Fold).Guess(&hangman.View{Slots: slices.Repeat([]hangman.Slot{{Hidden: true}}, length), LivesLeft: hangman.DefaultLives})
			}
		})
	}
}

func TestTheDictionaryPackIsTheGuessersOwnWords(t *testing.T) {
	pack, err := listflags.Pack(wordlist.Offered(), "dictionary")
	if err != nil {
		t.Fatal(err)
	}
	if offered, known := slices.Collect(pack.Words), slices.Sorted(maps.Keys(englishWeights())); !slices.Equal(offered, known) {
		t.Errorf("the pack has %d words, and the guesser %d", len(offered), len(known))
	}
	if panel := withPack(inEnglish, pack, hangman.Fold); panel.Specialists != nil {
		t.Error("the pack changes how it guesses")
	}
}
