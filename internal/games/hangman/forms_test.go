package hangman

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"parlour/internal/game"
	"parlour/internal/prose"
)

func TestEverySyllableIsTypedAndReadBack(t *testing.T) {
	for r := firstSyllable; r <= lastSyllable; r++ {
		word := string([]rune{r, '가', r})
		if keys := Fold.SpellOut(word); strings.Trim(keys, korean) != "" || inSyllables(keys) != word {
			t.Fatalf("%s is typed %s, which reads %s", word, keys, inSyllables(keys))
		}
	}
	if got := Fold.SpellOut("ㅘㄳㅀㅄ\u1102\u11ab\uffa4"); got != "ㅗㅏㄱㅅㄹㅎㅂㅅㄴㄴㄴ" {
		t.Errorf("the parts of syllables are typed %s", got)
	}
}

func TestEveryFormCanBeWonFromTheKeysOnOffer(t *testing.T) {
	for r := range rune(0x20000) {
		word := prose.Clean(string(r))
		if !unicode.In(r, unicode.Hebrew, unicode.Arabic, unicode.Hiragana, unicode.Katakana, unicode.Hangul, unicode.Devanagari) ||
			r > firstSyllable && r < lastSyllable || CheckSecret(word) != nil {
			continue
		}
		for _, accents := range []Accents{Fold, Strict} {
			g := newGame(t, Setup{Word: word}, Rules{Lives: 1, Accents: accents}, nil)
			for _, letter := range g.hiddenLetters() {
				offered := slices.Contains(g.Legal(0), string(letter))
				if _, _, err := g.Apply(game.Move{Text: string(letter)}); err != nil || !offered {
					t.Errorf("%+q needs %+q, which is refused (%v) or not on offer", word, letter, err)
				}
			}
			if !g.won() {
				t.Errorf("%+q is not won", word)
			}
		}
	}
}

func TestAKeyAnswersToItsOtherForms(t *testing.T) {
	for letter, want := range map[rune]string{'a': "a", 'מ': "מם", 'ي': "يیى", 'つ': "つツっッ", 'σ': "σς"} {
		if got := strings.Join(Fold.FormsOf(letter), ""); got != want {
			t.Errorf("the forms of %c are %s, want %s", letter, got, want)
		}
	}
}

func TestTheEvilModeKeepsToItsScript(t *testing.T) {
	g := newGame(t, Setup{Word: "나무"}, Rules{Mode: Evil, Lives: 6}, &cheat{"tree", "바다"})
	if log, _ := playAll(t, g, "ㅋ;ㄴ"); log[0].Chance[0] != "나무" || log[1].Chance[0] != "바다" {
		t.Errorf("the moves are %v", log)
	}
}
