package page

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/a-h/templ"

	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
	"parlour/internal/msg"
)

// A tile is one character of the secret.
type tile struct {
	hangman.Slot
	// place counts letters from 1, as an answer does. It is 0 for a digit or a mark, which is shown from the start.
	place int
}

func wordsOf(slots []hangman.Slot) [][]tile {
	var words [][]tile
	word, letters := make([]tile, 0, len(slots)), 0
	for _, slot := range slots {
		switch {
		case slot.Text == " ":
			words, word = append(words, word), word[len(word):]
		case slot.Hidden || slot.Letter != 0:
			letters++
			word = append(word, tile{slot, letters})
		default:
			word = append(word, tile{Slot: slot})
		}
	}
	return append(words, word)
}

// Widths are in quarters of a tile.
const (
	letterWidth, markWidth, spaceWidth = 4, 2, 3
	// widestUnbroken is the longest word that can be read in one line on a small phone.
	widestUnbroken = 18 * letterWidth
)

// fit is a style that sets --fit to the widest tile with which the words go into a box of --across by --down.
// Only the browser knows the box, so it is given the narrowest setting for each number of lines, and takes the best.
func fit(words [][]tile) templ.SafeCSS {
	widths := make([]int, len(words))
	for i, word := range words {
		for _, t := range word {
			if t.place > 0 {
				widths[i] += letterWidth
			} else {
				widths[i] += markWidth
			}
		}
	}
	var settings []string
	setting := func(width int, limit string) {
		// Half a line is kept spare, so that another is taken only for much larger tiles.
		across, down := float64(width)/letterWidth, float64(linesAt(width, widths))+0.5
		settings = append(settings, fmt.Sprintf("min(var(--across)/%g,var(--down)/%g%s)", across, down, limit))
	}
	longest := slices.Max(widths)
	if longest > widestUnbroken {
		// A broken word looks like two, so it is broken only to make it legible.
		setting(min(longest/2+letterWidth, widestUnbroken), ",1.6rem")
	}
	for width, fewest := longest, len(words)+1; fewest > 1; width++ {
		if lines := linesAt(width, widths); lines < fewest {
			fewest = lines
			setting(width, "")
		}
	}
	return templ.SafeCSS("--fit:max(" + strings.Join(settings, ",") + ");")
}

// linesAt wraps words as the style sheet does, where one that is too long has its lines to itself.
func linesAt(width int, words []int) int {
	lines, room := 0, 0
	for _, word := range words {
		if word > room {
			lines, room = lines+(word+width-1)/width, width
		}
		room -= word + spaceWidth
	}
	return lines
}

// direction is that of the secret's script. A browser cannot tell it from blanks.
func direction(v hangman.View) string {
	for _, r := range string(v.Correct) + v.Word + v.Alphabet {
		if unicode.In(r, unicode.Arabic, unicode.Hebrew, unicode.Syriac, unicode.Thaana, unicode.Nko, unicode.Adlam) {
			return "rtl"
		} else if unicode.IsLetter(r) {
			break
		}
	}
	return "ltr"
}

// spoken is the secret for somebody who cannot see its tiles.
func spoken(v hangman.View) msg.Message {
	if v.Word != "" {
		return msg.Raw(v.Word)
	}
	return text.SpokenMask(v.Slots)
}

// look is a tile's class. A change of class is what turns it over.
func (t tile) look(fresh rune) string {
	switch {
	case t.Hidden && t.Text == "":
		return "letter blank"
	case t.Hidden:
		return "letter missed"
	case t.Letter == fresh:
		return "letter found fresh"
	}
	return "letter found"
}

// fresh is the letter that the latest guess uncovered, or 0.
func (s *scene) fresh() rune {
	if e, _ := s.lastGuess(); !s.Over() && (e.Kind == hangman.Hit || e.Kind == hangman.Revealed) {
		return e.Letter
	}
	return 0
}
