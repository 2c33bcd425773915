package wordlist

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"
	"golang.org/x/text/unicode/norm"

	"parlour/internal/prose"
)

// A columnRole is what a header's name says that its column holds. In a name of
// several words the later role wins: "word meaning" is a clue, "word type" neither.
type columnRole int

const (
	unknownRole columnRole = iota
	languageRole
	wordRole
	exampleRole
	clueRole
	asideRole
)

// roleByName holds names in English, Spanish, French and German, as foldName leaves them.
//
//nolint:misspell // They are not all English.
var roleByName = sync.OnceValue(func() map[string]columnRole {
	roles := map[string]columnRole{}
	for role, names := range map[columnRole]string{
		languageRole: `ingles espanol frances aleman francais franzosisch`, // as they are typed without accents
		wordRole: `word term phrase vocabulary vocab spelling keyword answer secret front expression idiom saying
			palabra termino vocabulario vocablo respuesta expresion mot terme vocabulaire reponse recto
			wort worter begriff begriffe vokabel vokabeln lernwort stichwort ausdruck antwort losung vorderseite`,
		exampleRole: `example sentence note comment ejemplo oracion nota exemple beispiel beispielsatz satz`,
		clueRole: `clue hint definition meaning description translation explanation question back tip
			pista definicion significado descripcion traduccion pregunta indice signification sens traduction verso
			hinweis hinweise tipp bedeutung beschreibung ubersetzung erklarung frage ruckseite`,
		asideRole: `no nr num number id count length type class speech level difficulty category topic theme week unit date tag
			numero nivel categoria tema fecha niveau categorie nummer kategorie thema wortart datum`,
	} {
		for name := range strings.FieldsSeq(names) {
			roles[name], roles[name+"s"] = role, role
		}
	}
	return roles
})

// foldName drops what differs between spellings of a name: case, accents and punctuation.
func foldName(name string) string {
	folded := strings.Map(func(r rune) rune {
		switch {
		case unicode.IsMark(r):
			return -1
		case unicode.IsLetter(r), unicode.IsDigit(r), r == '#':
			return unicode.ToLower(r)
		}
		return ' '
	}, norm.NFD.String(name))
	return prose.Clean(folded)
}

// languageNames holds what each language that has a two-letter code is called in each of the others.
var languageNames = sync.OnceValue(func() map[string]bool {
	tags := slices.DeleteFunc(display.Supported.Tags(), func(tag language.Tag) bool { return len(tag.String()) > 2 && tag != language.TraditionalChinese })
	names := map[string]bool{}
	for _, in := range tags {
		namer := display.Languages(in)
		for _, tag := range append(tags, language.MustParse("la")) {
			if namer != nil {
				names[strings.ToLower(namer.Name(tag))] = true
			}
		}
	}
	delete(names, "")
	return names
})

func isLanguageCode(cell string) bool {
	code, _, _ := strings.Cut(strings.ReplaceAll(cell, "_", "-"), "-")
	_, err := language.Parse(cell)
	return len(code) == 2 && err == nil
}

func roleOf(cell string) columnRole {
	const longestName = 60
	if len(cell) > longestName {
		return unknownRole
	}
	parts, role := strings.Fields(foldName(cell)), unknownRole
	switch {
	case cell == "#":
		return asideRole
	case len(parts) == 0 || len(parts) > 3 || slices.Contains([]string{"a", "an", "to", "un", "una", "une", "ein", "eine"}, parts[0]):
		return unknownRole // "A helpful word" is a clue, and not the name of a column.
	}
	for _, part := range parts {
		role = max(role, roleByName()[part])
	}
	name, _, _ := strings.Cut(strings.ToLower(cell), "(") // as in "Chinese (simplified)"
	if role == unknownRole && languageNames()[strings.Trim(name, " *:")] {
		return languageRole
	}
	return role
}

func (r columnRole) fits(cell string) bool { return roleOf(cell) == r }

// isWordHeader reports whether a lone line heads a column of words.
func isWordHeader(line string) bool {
	return slices.Contains(strings.Fields(`word words term terms phrase phrases vocabulary spellings
		palabra palabras vocabulario mot mots vocabulaire wort worter begriff vokabel vokabeln
		lemma headword parola palavra woord słowo слово kelime 单词 單詞 词语 単語`), foldName(line))
}
