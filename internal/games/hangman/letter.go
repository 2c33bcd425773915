package hangman

import (
	"iter"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// noLetter marks a character that is shown from the start.
const noLetter rune = 0

// A place is one character of a secret, with any accents that follow it.
type place struct {
	text   string
	letter rune // the guess that reveals it
}

// Latin letters that Unicode does not decompose, over the key that finds each.
const (
	unusualLatin = "æɑɐɓƀƃƈȼðđɗɖƌəǝɛɇƒɠǥɣħɦƕıɨɩɉƙĸłƚɫɯŋɲƞøœɔɵƥɍɽßʃþŧƭʈʉʊʋƿʍƴɏƶȥʒȝ"
	theirKeys    = "aaabbbccdddddeeeefggghhhiiijkklllmnnnooooprrssttttuuvwwyyzzzy"
)

// Accents says which forms of a letter are letters of their own.
type Accents uint8

// The ways of treating accents.
const (
	Fold   Accents = 0
	Strict Accents = 1
	// Own folds all but the letters that a language has for its own, once In has named it.
	Own Accents = 2
	// firstEdition is added to any for a game whose Setup has no Edition.
	firstEdition Accents = 4
	// firstLanguage is added to Own as many times as a language's place among the languages.
	firstLanguage Accents = 8
)

// IsStrict reports whether an accented letter is a letter of its own.
func (a Accents) IsStrict() bool { return a&Strict != 0 }

func (a Accents) isFirstEdition() bool { return a&firstEdition != 0 }

// LetterOf returns the guess that reveals a character of text that is spelt out, or 0 if it is shown
// from the start. That is its lower case or common form and, when accents fold, its base letter.
func (a Accents) LetterOf(r rune) rune {
	if r < utf8.RuneSelf {
		if r = unicode.ToLower(r); 'a' <= r && r <= 'z' {
			return r
		}
		return noLetter
	}
	// Modifier letters, such as the Hawaiian ʻokina, read as punctuation.
	if !unicode.IsLetter(r) || unicode.Is(unicode.Lm, r) {
		return noLetter
	}
	if small := unicode.ToLower(r); strings.ContainsRune(a.ownLetters(), small) {
		return small
	}
	if a.IsStrict() && r == 'ı' {
		return r // Its capital is also that of i.
	}
	if !a.IsStrict() && unicode.In(r, unicode.Latin, unicode.Greek) || unicode.Is(unicode.Common, r) {
		r, _ = utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
	}
	r = unicode.ToLower(unicode.ToUpper(r)) // by way of the capital, so that ς is σ
	if !a.isFirstEdition() {
		r = a.commonForm(r)
	}
	if a.IsStrict() || r < utf8.RuneSelf || !unicode.In(r, unicode.Latin, unicode.Common) {
		return r
	}
	if i := strings.IndexRune(unusualLatin, r); i >= 0 {
		return rune(theirKeys[utf8.RuneCountInString(unusualLatin[:i])])
	}
	return noLetter // No English key finds it, so it is not hidden.
}

// Joins reports whether a character, such as an accent or a vowel sign, shares the place of the one before.
func Joins(r rune) bool { return r >= utf8.RuneSelf && unicode.In(r, unicode.M, unicode.Cf) }

// Capital shows a guessed letter as it is printed on a key.
func Capital(letter rune) string { return string(unicode.ToUpper(letter)) }

// spell gives each letter of composed text a place.
func (a Accents) spell(text string) []place { return slices.Collect(a.placesIn(a.SpellOut(text))) }

// placesIn yields the characters of text as they stand.
func (a Accents) placesIn(text string) iter.Seq[place] {
	return func(yield func(place) bool) {
		from, letter := 0, noLetter
		for i, r := range text {
			if i > 0 && Joins(r) {
				continue
			}
			if i > 0 && !yield(place{text[from:i], letter}) {
				return
			}
			from, letter = i, a.LetterOf(r)
		}
		if text != "" {
			yield(place{text[from:], letter})
		}
	}
}

func (a Accents) parseLetter(line string) (rune, error) {
	typed := prose.Clean(line)
	places := a.spell(typed)
	switch {
	case len(places) == 0:
		return noLetter, msg.New("Type a letter first.")
	case len(places) > 1 && utf8.RuneCountInString(typed) == 1:
		return noLetter, msg.New("{typed} is spelt {letters}: one letter at a time, please.").
			Str("typed", typed).Str("letters", strings.Join(strings.Split(a.SpellOut(typed), ""), " "))
	case len(places) > 1:
		return noLetter, msg.New("One letter at a time, please; to try the whole answer, put guess before it.")
	case places[0].letter == noLetter:
		return noLetter, msg.New("{typed} is not a letter.").With("typed", msg.Quote(line))
	}
	return places[0].letter, nil
}

// readsAs compares an attempt with the secret, forgiving case, spaces and
// punctuation. When accents fold, a joined letter may be typed as its key or written out.
func (a Accents) readsAs(attempt, secret []place) bool {
	return skeleton(attempt, false) == skeleton(secret, false) || !a.IsStrict() && skeleton(attempt, true) == skeleton(secret, true)
}

func skeleton(places []place, writtenOut bool) string {
	joined := map[string]string{"ß": "ss", "œ": "oe", "æ": "ae", "þ": "th", "ĳ": "ij"}
	var out strings.Builder
	for _, p := range places {
		switch pair, ok := joined[strings.ToLower(p.text)]; {
		case ok && writtenOut:
			out.WriteString(pair)
		case p.letter != noLetter:
			out.WriteRune(p.letter)
		case strings.ContainsFunc(p.text, unicode.IsDigit):
			out.WriteString(p.text)
		}
	}
	return out.String()
}

// isComposed reports whether a character survives being typed: prose.Clean
// rewrites the few that Unicode keeps only for compatibility.
func isComposed(r rune) bool { return norm.NFC.IsNormalString(string(r)) }
