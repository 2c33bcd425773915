package solver

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/hangman"
	"parlour/internal/wordlist/dictionary"
)

func lexiconOf(words ...string) *Lexicon { return NewLexicon(slices.Values(words), hangman.Fold) }

func wordsOfLength(length int) []string {
	return slices.DeleteFunc(dictionary.English(), func(word string) bool { return len(word) != length })
}

// play guesses to the end, and returns the last view.
func play(t testing.TB, secret string, rules hangman.Rules, dodger hangman.Dodger, guess func(*hangman.View) rune) hangman.View {
	t.Helper()
	g, err := hangman.New(hangman.Setup{Word: secret, Alphabet: "aя"}, rules, dodger)
	for err == nil {
		v := g.View(0)
		if v.Over() {
			return v
		}
		_, _, err = g.Apply(game.Move{Text: string(guess(&v))})
	}
	t.Fatal(err)
	return hangman.View{}
}

func (g *Guesser) letter(v *hangman.View) rune {
	letter, _ := g.Guess(v)
	return letter
}

func (x *Lexicon) mostFrequent(v *hangman.View) rune {
	c := x.clueOf(v, v.Slots)
	counts, present := x.fitting(c).counts(c.tried)
	return x.alphabet[commonest(&counts, present)]
}

func inOrder(order string) func(*hangman.View) rune {
	return func(v *hangman.View) rune {
		return rune(order[strings.IndexFunc(order, func(r rune) bool { return !v.Tried(r) })])
	}
}

func wins(t *testing.T, secrets []string, lives int, guess func(*hangman.View) rune) int {
	t.Helper()
	won := 0
	for _, secret := range secrets {
		if play(t, secret, hangman.Rules{Lives: lives}, nil, guess).Won {
			won++
		}
	}
	return won
}

func TestLookingAheadBeatsTheMostFrequentLetter(t *testing.T) {
	t.Parallel()
	words := wordsOfLength(3)
	x := lexiconOf(words...)
	if ahead, frequent := wins(t, words, 6, NewGuesser(x).letter), wins(t, words, 6, x.mostFrequent); ahead <= frequent {
		t.Errorf("looking ahead won %d, and the most frequent letter %d", ahead, frequent)
	}
}

func TestSpellingFindsWordsThatAreNotKnown(t *testing.T) {
	t.Parallel()
	var known, unknown []string
	for i, word := range wordsOfLength(11) {
		if i%40 == 0 {
			unknown = append(unknown, word)
		} else {
			known = append(known, word)
		}
	}
	if won := wins(t, unknown, 6, NewGuesser(lexiconOf(known...)).letter); 100*won < 75*len(unknown) {
		t.Errorf("won %d of %d", won, len(unknown))
	}
}

func TestTheGuesserCopesWithAnySecret(t *testing.T) {
	g := NewGuesser(lexiconOf("ice cream", "Delfín", "sea", "otter", "чайка", "o'clock"))
	for secret, wantMisses := range map[string]int{"ice cream": 0, "delfin": 0, "otter sea": 0, "O'Clock": 0, "zzz": 12, "日本": 12} {
		if v := play(t, secret, hangman.Rules{Lives: 12}, nil, g.letter); len(v.Wrong) != wantMisses {
			t.Errorf("%q took the misses %q, want %d", secret, string(v.Wrong), wantMisses)
		}
	}
	v := hangman.View{Slots: make([]hangman.Slot, 17), LivesLeft: 6}
	for i := range v.Slots {
		v.Slots[i].Hidden = true
	}
	if move := (Panel{General: g}).Move(v, nil); !strings.HasSuffix(move, hangman.UnsureMark) {
		t.Errorf("with no word that fits, the move is %q", move)
	}
}

// largestFamily is the usual way to dodge.
type largestFamily struct{ Dodger }

func (d largestFamily) Dodge(v hangman.View, guess rune) string {
	f, _ := d.fitting(&v)
	largest, hit := f.split(d.Lexicon.index[guess])
	for len(hit) > 0 {
		var same family
		if same, hit = hit.next(); len(same) > len(largest) {
			largest = same
		}
	}
	return d.pick(largest)
}

// forced counts the misses that a dodger forces in a game with no end of lives.
func forced(dodger hangman.Dodger, length int, guess func(*hangman.View) rune) int {
	v := hangman.View{Slots: slices.Repeat([]hangman.Slot{{Hidden: true}}, length), LivesLeft: hangman.MaxLives, Alphabet: hangman.Latin}
	for strings.Contains(v.Mask(), "_") {
		letter := guess(&v)
		word := dodger.Dodge(v, letter)
		if !v.Fits(word) {
			panic(word + " does not fit " + v.Mask())
		}
		if !strings.ContainsRune(word, letter) {
			v.Wrong = append(v.Wrong, letter)
			continue
		}
		v.Correct = append(v.Correct, letter)
		for i, r := range word {
			if r == letter {
				v.Slots[i] = hangman.Slot{Text: string(r), Letter: r}
			}
		}
	}
	return len(v.Wrong)
}

func TestTheDodgerLooksAhead(t *testing.T) {
	x := lexiconOf(wordsOfLength(6)...)
	d := Dodger{x, rand.New(rand.NewPCG(1, 1))}
	if ahead, usual := forced(d, 6, x.mostFrequent), forced(largestFamily{d}, 6, x.mostFrequent); ahead <= usual {
		t.Errorf("looking ahead forced %d misses, and the largest family %d", ahead, usual)
	}
}

func TestTheDodgerKeepsToWordsAsTheyWereShown(t *testing.T) {
	x := lexiconOf("Côte", "cote", "côté", "code", "Cone")
	for seed := range uint64(20) {
		v := play(t, "cote", hangman.Rules{Mode: hangman.Evil, Lives: 12}, Dodger{x, rand.New(rand.NewPCG(seed, 1))}, inOrder("coetdn"))
		if !v.Won || v.Mask() != v.Word {
			t.Errorf("the game ended with %q for %q, after the misses %q", v.Mask(), v.Word, string(v.Wrong))
		}
	}
}

func TestAHeavyWordIsFoundAmongItsLookAlikes(t *testing.T) {
	rhymes := strings.Fields("bat cat fat hat mat pat rat sat vat")
	for _, heavy := range rhymes {
		weights := map[string]int32{}
		for _, word := range rhymes {
			weights[word] = 1
		}
		weights[heavy] = 2
		if g := NewGuesser(NewWeightedLexicon(weights, hangman.Fold)); wins(t, []string{heavy}, 1, g.letter) == 0 {
			t.Errorf("%s is not found with one life", heavy)
		}
	}
}

func TestASpecialistsWordsAreFoundHoweverUnlikely(t *testing.T) {
	t.Parallel()
	general := NewGuesser(lexiconOf(wordsOfLength(3)...))
	for _, words := range [][]string{{"zzz"}, {"jab", "vex", "qat"}, {"кот"}, {"a b-c"}} {
		panel := Panel{general, []Specialist{{Guesser: NewGuesser(lexiconOf(words...)), Listed: 1e-9}}}
		if won := wins(t, words, 6, func(v *hangman.View) rune { letter, _ := panel.Guess(v); return letter }); won != len(words) {
			t.Errorf("of %q it finds %d", words, won)
		}
	}
}
