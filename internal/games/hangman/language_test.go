package hangman

import (
	"slices"
	"strings"
	"testing"
)

func TestOwnLettersStayApartWhileAccentsFold(t *testing.T) {
	for _, c := range []struct{ language, word, keys, added string }{
		{"es", "CIGÜEÑA ratón", "cigueñaraton", "ñ"},
		{"es", "gato", "gato", "ñ"},
		{"de", "Öl Füße Café", "ölfüßecafe", "äöüß"},
		{"fr", "Noël garçon müsli", "noelgarconmusli", ""},
		{"sv", "Åsa idé", "åsaide", "åäö"},
		{"tr", "ışık kâğıt İz", "ışıkkağıtiz", "çğıöşü"},
		{"es", "вода", "вода", ""},
		{"xx", "niño", "nino", ""},
	} {
		accents := Own.In(c.language)
		keys := strings.ReplaceAll(strings.Map(accents.LetterOf, c.word), string(noLetter), "")
		words := slices.Values([]string{c.word})
		if alphabet := accents.AlphabetOf(words); keys != c.keys || alphabet != Fold.AlphabetOf(words)+c.added {
			t.Errorf("in %s, %s is found by %s among %s", c.language, c.word, keys, alphabet)
		}
	}
}

func TestAListsLanguageIsToldByItsLetters(t *testing.T) {
	for _, c := range []struct{ words, likely, want string }{
		{"niño ratón", "", "es"},
		{"niño ratón árbol crêpe", "fr", "es"},
		{"Tür grün", "", "de"},
		{"pingüino", "es", "es"},
		{"Bär Füße Café", "es", "de"},
		{"élève aiguë", "", "fr"},
		{"båt äpple idé", "de", "sv"},
		{"żółw ręka", "", "pl"},
		{"kuş çiçek", "", "tr"},
		{"cat dog", "es", "es"},
		{"cat dog", "", ""},
	} {
		if got := LanguageOf(strings.FieldsSeq(c.words), c.likely); got != c.want {
			t.Errorf("%q is taken for %q by a reader of %q", c.words, got, c.likely)
		}
	}
}
