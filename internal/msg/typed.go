package msg

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/runes"
	"golang.org/x/text/transform"
	"golang.org/x/text/unicode/norm"
)

// A Vocabulary is the English words and phrases that can be typed somewhere. The
// translation of each lists all that may be typed for it, with commas between.
type Vocabulary struct {
	// First count only at the start of a line, since a name or a player's own word may follow.
	First, Anywhere []Pattern
}

// And returns the words of both. If two are translated alike, the first vocabulary's is meant.
func (v Vocabulary) And(other Vocabulary) Vocabulary {
	return Vocabulary{slices.Concat(v.First, other.First), slices.Concat(v.Anywhere, other.Anywhere)}
}

// Understand puts the words of a vocabulary that are in a line into English. A line that has none is left exactly as it is.
func (l *Language) Understand(line string, v Vocabulary) string {
	const mostWords = 64 // No move is so long, and a line may be.
	if l.Code() == English.code {
		return line
	}
	typed, known := strings.Fields(line), slices.Concat(v.First, v.Anywhere)
	var read []string
	understood := false
	for ; len(typed) > 0 && len(known) > 0 && len(read) < mostWords; known = v.Anywhere {
		english, length := l.longestPhrase(typed, known)
		if understood = understood || length > 0; length == 0 {
			english, length = typed[0], 1
		}
		read, typed = append(read, english), typed[length:]
	}
	if !understood {
		return line
	}
	return strings.Join(append(read, typed...), " ")
}

func (l *Language) longestPhrase(typed []string, known []Pattern) (english string, length int) {
	for _, pattern := range known {
		for phrase := range strings.SplitSeq(l.String(New(pattern)), ",") {
			if words := strings.Fields(phrase); len(words) > length && len(words) <= len(typed) && slices.EqualFunc(words, typed[:len(words)], sameWord) {
				english, length = New(pattern).String(), len(words)
			}
		}
	}
	return english, length
}

// Words maps all that can be typed for a vocabulary, as Bare has it, to its English.
func (l *Language) Words(v Vocabulary) map[string]string {
	words := map[string]string{}
	for _, pattern := range slices.Concat(v.First, v.Anywhere) {
		for phrase := range strings.SplitSeq(l.String(New(pattern)), ",") {
			words[Bare(strings.TrimSpace(phrase))] = New(pattern).String()
		}
	}
	return words
}

// Bare drops a word's capitals and accents, which not every keyboard has.
func Bare(word string) string {
	word, _, _ = transform.String(transform.Chain(norm.NFD, runes.Remove(runes.In(unicode.Mn))), word) // These cannot fail.
	return strings.ToLower(strings.Trim(word, "¡!"))
}

func sameWord(a, b string) bool { return Bare(a) == Bare(b) }
