package hangman

import (
	"slices"
	"strings"
	"testing"
	"unicode"
	"unicode/utf8"

	"parlour/internal/game"
)

func newGame(t *testing.T, setup Setup, rules Rules, dodger Dodger) *Game {
	t.Helper()
	g, err := New(setup, rules, dodger)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRules(t *testing.T) {
	for _, c := range []struct {
		name, word, moves string
		accents           Accents
		wantMask          string
		wantLives         int
		wantLeft          int
		wantRefusal       string // of the last move
		wantEnd           string
	}{
		{name: "a hit shows every place", word: "banana", moves: "a", wantMask: "_a_a_a", wantLives: 6, wantLeft: 2},
		{name: "a miss costs a life", word: "banana", moves: "z", wantMask: "______", wantLives: 5, wantLeft: 3},
		{name: "case never matters", word: "Anna", moves: "A", wantMask: "A__a", wantLives: 6, wantLeft: 1},
		{name: "finding every letter wins", word: "ox", moves: "x;o", wantMask: "ox", wantLives: 6, wantEnd: "won"},
		{name: "six misses lose", word: "ox", moves: "a;b;c;d;e;f", wantMask: "__", wantLeft: 2, wantEnd: "lost"},
		{name: "punctuation and digits show", word: "It's 9, ok?", moves: "o", wantMask: "__'_ 9, o_?", wantLives: 6, wantLeft: 4},
		{name: "a repeat is free", word: "ox", moves: "z;Z", wantMask: "__", wantLives: 5, wantLeft: 2, wantRefusal: "already tried Z"},
		{name: "several letters are free", word: "ox", moves: "ox", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "One letter"},
		{name: "a digit is free", word: "ox", moves: "7", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "not a letter"},
		{name: "an empty line is free", word: "ox", moves: "", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "Type a letter"},
		{name: "a letter finds its accents", word: "élève", moves: "e", wantMask: "é_è_e", wantLives: 6, wantLeft: 2},
		{name: "an accent is its letter", word: "iris", moves: "í;i", wantMask: "i_i_", wantLives: 6, wantLeft: 2, wantRefusal: "already"},
		{name: "decomposed is the same", word: "cafe\u0301", moves: "E\u0301", wantMask: "___é", wantLives: 6, wantLeft: 3},
		{name: "joined and struck letters", word: "ßøœł", moves: "s;o;l", wantMask: "ßøœł", wantLives: 6, wantEnd: "won"},
		{name: "Turkish i", word: "İı", moves: "i", wantMask: "İı", wantLives: 6, wantEnd: "won"},
		{name: "final sigma and tonos", word: "σοφός", moves: "Σ;ο", wantMask: "σο_ός", wantLives: 6, wantLeft: 1},
		{name: "short i is its own letter", word: "йи", moves: "и", wantMask: "_и", wantLives: 6, wantLeft: 1},
		{name: "strict accents fold only case", accents: Strict, word: "Élève", moves: "e;é", wantMask: "É___e", wantLives: 6, wantLeft: 3},
		{name: "strict accents in a whole guess", accents: Strict, word: "niño", moves: "guess nino", wantMask: "____", wantLives: 5, wantLeft: 4},
		{name: "strict final sigma", accents: Strict, word: "σοφός", moves: "σ;ο", wantMask: "σο__ς", wantLives: 6, wantLeft: 2},
		{name: "vowel signs go with their letter", word: "किताब", moves: "क", wantMask: "कि__", wantLives: 6, wantLeft: 2},
		{name: "Hebrew finals", word: "ךםןףץ", moves: "כ;מ;נ;פ;צ", wantMask: "ךםןףץ", wantLives: 6, wantEnd: "won"},
		{name: "a final is its letter, however strict", accents: Strict, word: "מים", moves: "ם;מ", wantMask: "מ_ם", wantLives: 6, wantLeft: 1, wantRefusal: "already"},
		{name: "Yiddish ligatures", word: "װײן", moves: "י", wantMask: "__יי_", wantLives: 6, wantLeft: 2},
		{name: "hamza, madda and the like", word: "أإآٱؤئىةۀء", moves: "ا;و;ي;ه", wantMask: "أإآٱؤئىةۀ_", wantLives: 6, wantLeft: 1},
		{name: "a strict hamza", accents: Strict, word: "أنا", moves: "ا", wantMask: "__ا", wantLives: 6, wantLeft: 2},
		{name: "Persian on an Arabic keyboard", accents: Strict, word: "کیک", moves: "ك;ي", wantMask: "کیک", wantLives: 6, wantEnd: "won"},
		{name: "presentation forms", accents: Strict, word: "\ufeb3\ufefc\ufee1", moves: "ل;\ufee3", wantMask: "_ل_م", wantLives: 6, wantLeft: 2},
		{name: "kana of every kind", word: "がっカッパ", moves: "か;ツ", wantMask: "がっカッ_", wantLives: 6, wantLeft: 1},
		{name: "strict kana", accents: Strict, word: "がかカｶﾞ", moves: "が", wantMask: "が__ガ", wantLives: 6, wantLeft: 1},
		{name: "Korean by its letters", word: "나무", moves: "ㄴ", wantMask: "ㄴ___", wantLives: 6, wantLeft: 3},
		{name: "Korean compounds as they are typed", accents: Strict, word: "과 닭", moves: "ㅏ;ㄱ", wantMask: "ㄱ_ㅏ _ㅏ_ㄱ", wantLives: 6, wantLeft: 3},
		{name: "syllables close up at the end", word: "나무", moves: "ㄴ;ㅏ;ㅁ;ㅜ", wantMask: "나무", wantLives: 6, wantEnd: "won"},
		{name: "a syllable is free", word: "나무", moves: "나", wantMask: "____", wantLives: 6, wantLeft: 4, wantRefusal: "나 is spelt ㄴ ㅏ"},
		{name: "a whole Korean guess", word: "나무", moves: "guess 나무", wantMask: "나무", wantLives: 6, wantEnd: "won"},
		{name: "another script is free", word: "ox", moves: "ж", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "Ж is from another alphabet"},
		{name: "so is Latin among others", word: "як", moves: "a", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "A is from another alphabet"},
		{name: "and a whole guess in it", word: "ox", moves: "guess як", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "another alphabet"},
		{name: "a rare letter of the script is a miss", accents: Strict, word: "ox", moves: "é", wantMask: "__", wantLives: 5, wantLeft: 2},
		{name: "a hint is free, once", word: "ox", moves: "hint;hint", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "already have"},
		{name: "reveal costs a life", word: "banana", moves: "b;reveal", wantMask: "ba_a_a", wantLives: 5, wantLeft: 1},
		{name: "reveal spares the last life", word: "ox", moves: "a;b;c;d;e;reveal", wantMask: "__", wantLives: 1, wantLeft: 2, wantRefusal: "your last"},
		{name: "the whole secret wins", word: "Don't, Zoë!", moves: "GUESS  dont zoe", wantMask: "Don't, Zoë!", wantLives: 6, wantEnd: "won"},
		{name: "a joined letter may be written out", word: "Straße", moves: "guess strasse", wantMask: "Straße", wantLives: 6, wantEnd: "won"},
		{name: "a wrong secret costs one life", word: "ox", moves: "guess of;guess OF", wantMask: "__", wantLives: 5, wantLeft: 2, wantRefusal: "already"},
		{name: "guess needs text", word: "ox", moves: "guess", wantMask: "__", wantLives: 6, wantLeft: 2, wantRefusal: "whole answer"},
	} {
		t.Run(c.name, func(t *testing.T) {
			g := newGame(t, Setup{Word: c.word, Clue: "a clue"}, Rules{Lives: DefaultLives, Accents: c.accents}, nil)
			var refusal string
			for move := range strings.SplitSeq(c.moves, ";") {
				if refusal != "" {
					t.Fatalf("refused too early: %s", refusal)
				}
				if _, _, err := g.Apply(game.Move{Text: move}); err != nil {
					refusal = err.Error()
				}
			}
			if !strings.Contains(refusal, c.wantRefusal) || (refusal == "") != (c.wantRefusal == "") {
				t.Errorf("refusal = %q, want %q", refusal, c.wantRefusal)
			}
			v := g.View(0)
			if v.Mask() != c.wantMask || v.LivesLeft != c.wantLives || v.LettersLeft != c.wantLeft {
				t.Errorf("mask %q, %d lives, %d left; want %q, %d, %d", v.Mask(), v.LivesLeft, v.LettersLeft, c.wantMask, c.wantLives, c.wantLeft)
			}
			if v.Over() != (c.wantEnd != "") || v.Won != (c.wantEnd == "won") {
				t.Errorf("over = %v, won = %v; want the end %q", v.Over(), v.Won, c.wantEnd)
			}
		})
	}
}

func TestEveryLatinLetterIsFoundFromAnEnglishKeyboard(t *testing.T) {
	if utf8.RuneCountInString(unusualLatin) != len(theirKeys) {
		t.Fatal("the table of unusual letters is out of step")
	}
	for r := range rune(0x20000) {
		if letter := Fold.LetterOf(r); unicode.Is(unicode.Latin, r) && letter != noLetter && !strings.ContainsRune(Latin, letter) {
			t.Errorf("%q needs the key %q", r, letter)
		}
	}
}

func TestAlphabetsAreWhole(t *testing.T) {
	for words, want := range map[string]string{
		"niño":      Latin,
		"θάλασσα":   greek,
		"чайка":     russian,
		"їжак":      russian + otherCyrillic,
		"cat чайка": Latin + russian,
		"שלום":      hebrew,
		"أسئلة":     arabic,
		"پنیر":      persian,
		"나무":        korean,
		"ガッコウ":      kana,
	} {
		if got := Fold.AlphabetOf(slices.Values([]string{words})); got != want {
			t.Errorf("the alphabet of %q is %q, want %q", words, got, want)
		}
	}
}

func TestStrictAlphabetsHoldWholeLanguages(t *testing.T) {
	for word, want := range map[string]string{"cat": Latin, "niño": Latin + "áéíñóúü", "Straße": Latin + "äöüß", "źdźbło": Latin + "ąćęłńóśźż"} {
		if got := Strict.AlphabetOf(slices.Values([]string{word})); got != want {
			t.Errorf("the alphabet of %q is %q, want %q", word, got, want)
		}
	}
}

func TestImpossibleSetups(t *testing.T) {
	for want, setup := range map[string]Setup{
		"edition":              {Word: "a", Edition: Edition + 1},
		"no letter":            {Word: "2024"},
		"longer than 200":      {Word: strings.Repeat("a", 201)},
		"clue is longer than":  {Word: "a", Clue: strings.Repeat("a", 201)},
		"topic is longer than": {Word: "a", Topic: strings.Repeat("a", 25)},
	} {
		if _, err := New(setup, Rules{Lives: DefaultLives}, nil); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}
