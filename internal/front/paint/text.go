// Package paint draws coloured text and pictures for a terminal.
//
// Callers name colours; a Theme decides what each looks like on the user's
// background, in as many colours as the terminal has. Plain mode prints a Text
// line by line, and the full screen places the same Text on a Canvas.
package paint

import (
	"slices"
	"strings"
)

// A Style is the look of some text. Ink on Paper defaults to whatever reads best there.
type Style struct {
	Ink, Paper Colour
	Bold       bool
	// Solid ink has the shade of its colour as paper, to round off a patch.
	Solid bool
	// Whole text is not broken at its spaces.
	Whole bool
}

// A Span is a run of text in one style.
type Span struct {
	Text  string
	Style Style
	// Click, if set, is what clicking the span on a canvas does.
	Click func()
}

// Text is one line, or one paragraph, of styled text.
type Text []Span

// Text gives a string the style.
func (s Style) Text(text string) Text { return Text{{Text: text, Style: s}} }

// Plain is text in the ordinary colour.
func Plain(text string) Text { return Style{}.Text(text) }

// Text is text in the colour.
func (c Colour) Text(text string) Text { return Style{Ink: c}.Text(text) }

// Bold is bold text in the colour.
func (c Colour) Bold(text string) Text { return Style{Ink: c, Bold: true}.Text(text) }

// Chip is bold text on a patch of the colour.
func (c Colour) Chip(text string) Text { return Style{Paper: c, Bold: true}.Text(text) }

// Join puts texts end to end.
func Join(texts ...Text) Text { return slices.Concat(texts...) }

// JoinWith puts texts end to end with a plain separator between them.
func JoinWith(separator string, texts ...Text) Text {
	spans := max(0, len(texts)-1)
	for _, text := range texts {
		spans += len(text)
	}
	joined := slices.Grow(Text(nil), spans)
	for i, text := range texts {
		if i > 0 {
			joined = append(joined, Span{Text: separator})
		}
		joined = append(joined, text...)
	}
	return joined
}

// Format fills each {} of a pattern with the next text.
func Format(pattern string, texts ...Text) Text {
	var filled Text
	for i, piece := range strings.Split(pattern, "{}") {
		if i > 0 {
			filled = append(filled, texts[i-1]...)
		}
		filled = append(filled, Span{Text: piece})
	}
	return filled
}

// String returns the words without their styles.
func (t Text) String() string {
	var plain strings.Builder
	for _, span := range t {
		plain.WriteString(span.Text)
	}
	return plain.String()
}

// Width is the number of terminal columns that the text takes.
func (t Text) Width() int {
	width := 0
	for i := range t {
		width += widthOf(t[i].Text)
	}
	return width
}

// Width is the width of the widest line.
func Width(lines []Text) int {
	widest := 0
	for _, line := range lines {
		widest = max(widest, line.Width())
	}
	return widest
}

// Beside sets one block of lines to the right of another.
func Beside(left []Text, gap int, right []Text) []Text {
	width := Width(left) + gap
	lines := make([]Text, max(len(left), len(right)))
	copy(lines, left)
	for i, line := range right {
		if len(line) > 0 {
			lines[i] = Join(lines[i].Pad(width), line)
		}
	}
	return lines
}
