package hangman

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// A pairing is some forms, over the letter that each is a form of.
type pairing struct{ forms, letters string }

var (
	// finalForms are written at the end of a word.
	finalForms = pairing{"ךםןףץς", "כמנפצσ"}
	// variants are the same letter on another country's keyboard, such as Persian's and Urdu's.
	variants = pairing{"کیہۂܤ", "كيهۀܣ"}
	// marked forms count as accented, although Unicode does not decompose them so.
	marked = pairing{"ٱٲٳىةۃۀぁぃぅぇぉっゃゅょゎゕゖ", "ااايهههあいうえおつやゆよわかけ"}

	sameLetter, plainLetter = mapOf(finalForms, variants), mapOf(marked)
	finalForm               = mapOf(pairing{finalForms.letters, finalForms.forms})
)

func mapOf(pairings ...pairing) map[rune]rune {
	letters := map[rune]rune{}
	for _, p := range pairings {
		under := []rune(p.letters)
		for i, form := range []rune(p.forms) {
			letters[form] = under[i]
		}
	}
	return letters
}

// toKatakana is how far each hiragana is from its katakana.
const toKatakana = 'ア' - 'あ'

// commonForm is the letter that a character of a script without capitals is a form of.
func (a Accents) commonForm(r rune) rune {
	if r < 'א' || r > 'ヶ' {
		return r
	}
	if r >= 'ァ' {
		r -= toKatakana
	}
	if letter, ok := sameLetter[r]; ok {
		r = letter
	}
	if a.IsStrict() {
		return r
	}
	if letter, ok := plainLetter[r]; ok {
		return letter
	}
	if unicode.In(r, unicode.Arabic, unicode.Hiragana, unicode.Devanagari) {
		r, _ = utf8.DecodeRuneInString(norm.NFD.String(string(r)))
	}
	return r
}

// FormsOf returns a letter and the others that a keyboard may send for it, apart from capitals and accents that decompose.
func (a Accents) FormsOf(letter rune) []string {
	forms := []string{string(letter)}
	if letter < utf8.RuneSelf || letter > 'ゖ' {
		return forms
	}
	for _, r := range string(letter) + finalForms.forms + variants.forms + marked.forms {
		if r != letter && a.LetterOf(r) == letter {
			forms = append(forms, string(r))
		}
		if unicode.Is(unicode.Hiragana, r) && a.LetterOf(r+toKatakana) == letter {
			forms = append(forms, string(r+toKatakana))
		}
	}
	return forms
}

// yiddish takes apart the doubled letters that Unicode does not.
var yiddish = strings.NewReplacer("װ", "וו", "ױ", "וי", "ײ", "יי")

// SpellOut gives each letter of composed text a character of its own. It takes apart
// Korean syllables and ligatures, and puts ordinary letters in place of typesetters' forms.
func (a Accents) SpellOut(text string) string {
	if a.isFirstEdition() || !strings.ContainsFunc(text, mayNeedSpellingOut) {
		return text
	}
	if strings.ContainsFunc(text, isTypeset) {
		text = yiddish.Replace(norm.NFC.String(withoutTypesetting(text)))
	}
	var out strings.Builder
	out.Grow(3 * len(text))
	for _, r := range text {
		keys := keysOf(r)
		if keys[0] == "" {
			out.WriteRune(r)
		}
		for _, piece := range keys {
			out.WriteString(piece)
		}
	}
	return out.String()
}

func mayNeedSpellingOut(r rune) bool {
	return r >= 'װ' && (isTypeset(r) || unicode.Is(unicode.Hangul, r))
}

// isTypeset is true of Yiddish ligatures, Hebrew and Arabic presentation forms, and half-width kana.
func isTypeset(r rune) bool {
	return 'װ' <= r && r <= 'ײ' || '\ufb1d' <= r && r <= '\ufdfb' || '\ufe80' <= r && r <= '\ufefc' || 'ｦ' <= r && r <= 'ﾟ'
}

func withoutTypesetting(text string) string {
	var out strings.Builder
	for _, r := range text {
		character := string(r)
		// The few that decompose to an accent on a space stay as they are.
		if ordinary := norm.NFKC.String(character); isTypeset(r) && ordinary[0] >= utf8.RuneSelf {
			character = ordinary
		}
		out.WriteString(character)
	}
	return out.String()
}

// asWritten joins the letters that the computer has found into words, with their syllables and final forms.
func (a Accents) asWritten(mask string) string {
	if a.isFirstEdition() {
		return mask
	}
	letters := []rune(inSyllables(mask))
	for i, r := range letters {
		// A letter before an apostrophe or a full stop is usually short for a word, and keeps its form.
		if final, ok := finalForm[r]; ok && i > 0 && letters[i-1] != ' ' && (i+1 == len(letters) || letters[i+1] == ' ') {
			letters[i] = final
		}
	}
	return string(letters)
}
