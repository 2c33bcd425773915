package hangman

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"

	"parlour/internal/game"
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

// letterOf returns the guess that reveals a character: lower case and, in the
// Latin and Greek scripts, without its accent.
func letterOf(r rune) rune {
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
	if unicode.In(r, unicode.Latin, unicode.Greek, unicode.Common) {
		r, _ = utf8.DecodeRuneInString(norm.NFKD.String(string(r)))
	}
	r = unicode.ToLower(unicode.ToUpper(r)) // by way of the capital, so that ς is σ
	if r < utf8.RuneSelf || !unicode.In(r, unicode.Latin, unicode.Common) {
		return r
	}
	if i := strings.IndexRune(unusualLatin, r); i >= 0 {
		return rune(theirKeys[utf8.RuneCountInString(unusualLatin[:i])])
	}
	return noLetter // No English key finds it, so it is not hidden.
}

// Capital shows a guessed letter as it is printed on a key.
func Capital(letter rune) string { return string(unicode.ToUpper(letter)) }

// spell splits composed text into places.
func spell(text string) []place {
	var places []place
	for _, r := range text {
		if last := len(places) - 1; last >= 0 && unicode.In(r, unicode.M, unicode.Cf) {
			places[last].text += string(r)
			continue
		}
		places = append(places, place{text: string(r), letter: letterOf(r)})
	}
	return places
}

func parseLetter(line string) (rune, error) {
	places := spell(prose.Clean(line))
	switch {
	case len(places) == 0:
		return noLetter, game.Refusal("Type a letter first.")
	case len(places) > 1:
		return noLetter, game.Refusal("One letter at a time, please; to try the whole answer, put guess before it.")
	case places[0].letter == noLetter:
		return noLetter, game.Refusal(prose.Quote(line) + " is not a letter.")
	}
	return places[0].letter, nil
}

// readsAs compares an attempt with the secret, forgiving case, accents, spaces
// and punctuation. A joined letter may be typed as its key or written out.
func readsAs(attempt, secret []place) bool {
	return skeleton(attempt, false) == skeleton(secret, false) || skeleton(attempt, true) == skeleton(secret, true)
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
