package page

import (
	"math"
	"strconv"
	"strings"

	"github.com/a-h/templ"

	"parlour/internal/front/paint"
)

// The shapes of box that text is fitted to, as letters across for each line down.
const (
	squat   = 3
	broad   = 9
	strip   = 22
	oneLine = 1000
)

// property sets a custom property, from which the style sheet works out a size.
func property(name string, value int) templ.SafeCSS {
	return templ.SafeCSS("--" + name + ":" + strconv.Itoa(value) + ";")
}

// letters is the width of some text, in which a Chinese character counts as two.
func letters(text string) int { return paint.Plain(text).Width() }

// fit wraps text to about a shape, and gives the letters across and the lines down.
// CSS cannot size type to fill a box by itself.
func fit(text string, shape int) templ.SafeCSS {
	var words []int
	across := max(1, min(letters(text), int(math.Sqrt(float64(shape*letters(text))))))
	longest := 2 * across // Anything longer is broken.
	for word := range strings.FieldsSeq(text) {
		words = append(words, letters(word))
		across = max(across, min(letters(word), longest))
	}
	down, used := 1, -1
	for _, word := range words {
		if used += 1 + word; used > across && used > word {
			down, used = down+1, word
		}
		for ; used > across; used -= across {
			down++
		}
	}
	return property("across", across) + property("down", down)
}
