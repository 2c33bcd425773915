package solver

import (
	"hash/fnv"
	"slices"
	"unicode/utf8"

	"parlour/internal/games/hangman"
)

// shownFromStart is what a reader takes a character that is no letter for.
const shownFromStart letter = 253

// A reader turns a list's entries into words.
type reader struct {
	*Lexicon
	letters []letter // of all the words, end to end
	shape   []byte
}

func (x *Lexicon) learnCharacters(characters []rune) {
	x.letterOf = make([]letter, slices.Max(append(characters, 0))+1)
	for _, c := range characters {
		guess := x.accents.LetterOf(c)
		l, known := x.index[guess]
		switch {
		case guess == 0:
			l = shownFromStart
		case !known:
			l = stranger
		}
		x.letterOf[c] = l
	}
}

// read fails if an entry has a letter that is too rare for the alphabet.
func (r *reader) read(text string) (w word, set letterSet, ok bool) {
	letters, afterLetter := r.letters[len(r.letters):], false
	r.shape = r.shape[:0]
	for _, c := range r.accents.SpellOut(text) {
		switch l := r.letterOf[c]; l {
		case stranger:
			return word{}, 0, false
		case shownFromStart:
			if afterLetter = afterLetter && hangman.Joins(c); !afterLetter {
				r.shape = utf8.AppendRune(r.shape, c)
			}
		default:
			letters, set, afterLetter = append(letters, l), set|1<<l, true
			r.shape = append(r.shape, '_')
		}
	}
	r.letters = r.letters[:len(r.letters)+len(letters)]
	return word{text, slices.Clip(letters), hashOf(r.shape)}, set, true
}

func hashOf(shape []byte) uint64 {
	hash := fnv.New64a()
	hash.Write(shape)
	return hash.Sum64()
}
