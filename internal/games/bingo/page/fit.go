package page

import (
	"strconv"
	"strings"
	"unicode"

	"github.com/a-h/templ"
)

// The shapes of box that text is fitted to, as letters across for each line down.
const (
	squat = 3
	panel = 5
	broad = 8
	strip = 16
)

// property sets a custom property, from which the style sheet works out a size.
func property(name string, value int) templ.SafeCSS {
	return templ.SafeCSS("--" + name + ":" + strconv.Itoa(value) + ";")
}

// letters is about how wide some text is, in ordinary small letters.
func letters(text string) int {
	tenths := 0
	for _, char := range text {
		switch {
		case strings.ContainsRune("ijlI .,'!", char):
			tenths += 5
		case strings.ContainsRune("frt", char):
			tenths += 8
		case strings.ContainsRune("mwMW", char):
			tenths += 16
		case char >= '\u2e80': // Chinese, Japanese, Korean and emoji.
			tenths += 19
		case unicode.IsUpper(char) || char > unicode.MaxLatin1:
			tenths += 13
		default:
			tenths += 10
		}
	}
	return (tenths + 9) / 10
}

// fit wraps text to about a shape, and gives the letters across and the lines down.
// CSS cannot size type to fill a box by itself.
func fit(text string, shape int) templ.SafeCSS {
	longest := 12 + shape // A longer word may be broken.
	words, across := make([]int, 0, 16), 1
	for word := range strings.FieldsSeq(text) {
		width := letters(word)
		words, across = append(words, width), max(across, min(width, longest))
	}
	// Lines are made longer while that would allow larger type.
	down := lines(words, across)
	for wider := across + 1; down > 1 && wider < shape*down; wider++ {
		if fewer := lines(words, wider); fewer < down {
			across, down = wider, fewer
		}
	}
	return property("across", across) + property("down", down)
}

// lines counts those that words of some widths would take.
func lines(words []int, across int) int {
	count, used := 1, -1
	for _, word := range words {
		if used += 1 + word; used > across && used > word {
			count, used = count+1, word
		}
		for ; used > across; used -= across {
			count++
		}
	}
	return count
}
