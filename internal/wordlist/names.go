package wordlist

import (
	"slices"
	"strings"
	"sync"
	"unicode"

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
		languageRole: `english spanish french german italian latin ingles espanol frances aleman
			anglais espagnol francais allemand englisch spanisch franzosisch deutsch latein`,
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

func roleOf(cell string) columnRole {
	const longestName = 40
	if len(cell) > longestName {
		return unknownRole
	}
	parts := strings.Fields(foldName(cell))
	if len(parts) == 0 || len(parts) > 3 || slices.Contains([]string{"a", "an", "to", "un", "una", "une", "ein", "eine"}, parts[0]) {
		return unknownRole // "A helpful word" is a clue, and not the name of a column.
	}
	role := unknownRole
	for _, part := range parts {
		role = max(role, roleByName()[part])
	}
	if parts[0] == "#" && len(parts) == 1 {
		return asideRole
	}
	return role
}

// isWordHeader reports whether a lone line heads a column of words.
func isWordHeader(line string) bool {
	return slices.Contains(strings.Fields(`word words term terms phrase phrases vocabulary spellings
		palabra palabras vocabulario mot mots vocabulaire wort worter begriff vokabel vokabeln`), foldName(line))
}
