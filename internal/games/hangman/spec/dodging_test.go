package spec

import (
	"maps"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/solver"
	"parlour/internal/wordlist/dictionary"
)

type strategy func(*hangman.View) rune

func inOrder(order string) strategy {
	return func(v *hangman.View) rune {
		return rune(order[strings.IndexFunc(order, func(r rune) bool { return !v.Tried(r) })])
	}
}

func by(panel solver.Panel) strategy {
	return func(v *hangman.View) rune {
		letter, _ := panel.Guess(v)
		return letter
	}
}

var (
	vowelsFirst    = inOrder("aeioustrnlchdmpbgfywkvjxzq")
	commonestFirst = inOrder("etaoinshrdlcumwfgypbvkjxqz")
)

// dodged is how some games of --mode evil have ended.
type dodged struct {
	words           map[string]int
	wins, inflected int // the dodger's wins, and its words in -ing or -ed
}

func (d dodged) oftenest() int { return slices.Max(slices.Collect(maps.Values(d.words))) }

func dodge(t testing.TB, games int, guess strategy) dodged {
	t.Helper()
	must := func(err error) {
		if t.Helper(); err != nil {
			t.Fatal(err)
		}
	}
	config, err := home.Configure(game.Values{"mode": "evil"})
	must(err)
	_, err = config.Prepare()
	must(err)
	d, random := dodged{words: map[string]int{}}, rand.New(rand.NewPCG(1, 1))
	for range games {
		setup, err := config.Deal(game.Draw{Random: random})
		must(err)
		opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: []string{""}, Random: random})
		must(err)
		v := opened.State.View(0).(hangman.View)
		for ; !v.Ended; v = opened.State.View(0).(hangman.View) {
			_, _, err := opened.State.Apply(game.Move{Text: string(guess(&v))})
			must(err)
		}
		if d.words[v.Word]++; !v.Won {
			d.wins++
		}
		if strings.HasSuffix(v.Word, "ing") || strings.HasSuffix(v.Word, "ed") {
			d.inflected++
		}
	}
	return d
}

func TestTheDodgerIsEverydayVariedAndHardToBeat(t *testing.T) {
	t.Parallel()
	const games = 200
	for name, guess := range map[string]strategy{"vowels first": vowelsFirst, "commonest first": commonestFirst} {
		d := dodge(t, games, guess)
		if d.oftenest() > games/10 || d.inflected > games/10 || d.wins < games*95/100 {
			t.Errorf("against %s, of %d games it wins %d, ends %d on one word and %d on -ing or -ed", name, games, d.wins, d.oftenest(), d.inflected)
		}
		for word := range d.words {
			if _, found := slices.BinarySearch(dictionary.Everyday(), word); !found {
				t.Errorf("against %s it ends on %q, which is no everyday word", name, word)
			}
		}
	}
}

// BenchmarkDodging reports the shares of 1,000 games that the dodger wins, that end on its commonest word, and that end on -ing or -ed.
func BenchmarkDodging(b *testing.B) {
	for name, guess := range map[string]strategy{
		"vowels-first": vowelsFirst, "commonest-first": commonestFirst,
		"solve-mode": by(GuesserOf(nil, nil, hangman.Fold)), "knows-the-list": by(GuesserOf(everyday(), nil, hangman.Fold)),
	} {
		b.Run(name, func(b *testing.B) {
			var d dodged
			for b.Loop() {
				d = dodge(b, 1000, guess)
			}
			b.ReportMetric(float64(d.wins)/10, "%won")
			b.ReportMetric(float64(d.oftenest())/10, "%one-word")
			b.ReportMetric(float64(d.inflected)/10, "%ing-or-ed")
			b.ReportMetric(float64(len(d.words)), "words")
		})
	}
}
