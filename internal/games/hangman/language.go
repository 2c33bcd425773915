package hangman

import (
	"iter"
	"slices"
	"strings"
	"unicode"
)

// A language is what one adds to the Latin alphabet: letters of its own, and others that it thinks of as accented.
type language struct{ code, own, accented string }

// languages is in order of preference, for a list that several could spell. Saved games hold the codes.
var languages = []language{
	{"de", "äöüß", ""},
	{"fr", "", "àâæçéèêëîïôœùûüÿ"},
	{"es", "ñ", "áéíóúü"},
	{"it", "", "àèéìòóù"},
	{"pt", "", "áàâãçéêíóôõú"},
	{"sv", "åäö", "é"}, // and Finnish
	{"da", "æøå", "é"}, // and Norwegian
	{"pl", "ąćęłńóśźż", ""},
	{"hr", "čćđšž", ""}, // and Slovene
	{"cs", "čřšž", "áďéěíňóťúůý"},
	{"tr", "çğıöşü", "âîû"},
	{"hu", "öőüű", "áéíóú"},
	{"ro", "ăâîșț", ""},
	{"et", "šžõäöü", ""},
	{"is", "áðéíóúýþæö", ""},
}

// In returns the accents that keep apart the own letters of the language with a code. Only Own depends on one.
func (a Accents) In(code string) Accents {
	if a&Own == 0 {
		return a
	}
	place := 1 + slices.IndexFunc(languages, func(l language) bool { return l.code == code })
	return a%firstLanguage + Accents(place)*firstLanguage
}

func (a Accents) ownLetters() string {
	if a < firstLanguage {
		return ""
	}
	return languages[a/firstLanguage-1].own
}

// LanguageOf returns the code of the language that can spell most of the letters in some secrets.
// Among equals that is the likely one, which is also the answer if none of the letters tells.
func LanguageOf(secrets iter.Seq[string], likely string) string {
	census := Strict.Census(secrets)
	best, most := likely, 0
	for _, l := range languages {
		spelt := 0
		for r, count := range census {
			if strings.ContainsRune(l.own+l.accented, unicode.ToLower(r)) {
				spelt += count
			}
		}
		if spelt > most || spelt == most && l.code == likely {
			best, most = l.code, spelt
		}
	}
	return best
}
