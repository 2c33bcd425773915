package paint

import "strings"

// A Picture is text art, coloured by the characters that it is drawn with.
type Picture struct {
	// Art starts with a line end, so that it can be written flush in a raw string.
	Art     string
	Ink     Colour
	Details []Detail
}

// A Detail gives some of a picture's characters another colour.
type Detail struct {
	Glyphs string
	Ink    Colour
}

// Lines returns the picture ready to draw.
func (p Picture) Lines() []Text {
	var lines []Text
	for row := range strings.SplitSeq(strings.TrimPrefix(p.Art, "\n"), "\n") {
		lines = append(lines, Colouring(row, func(_ int, glyph rune) (rune, Style) { return glyph, Style{Ink: p.inkOf(glyph)} }))
	}
	return lines
}

func (p Picture) inkOf(glyph rune) Colour {
	for _, detail := range p.Details {
		if strings.ContainsRune(detail.Glyphs, glyph) {
			return detail.Ink
		}
	}
	return p.Ink
}

// Colouring is a line of art, with each character as look gives it. Those in a row with one style share a span.
func Colouring(art string, look func(column int, glyph rune) (rune, Style)) Text {
	var drawn strings.Builder
	drawn.Grow(len(art))
	line, column, start := make(Text, 0, 4), 0, 0
	for _, glyph := range art {
		glyph, style := look(column, glyph)
		if column++; len(line) == 0 || line[len(line)-1].Style != style {
			line, start = append(line, Span{Style: style}), drawn.Len()
		}
		drawn.WriteRune(glyph)
		line[len(line)-1].Text = drawn.String()[start:]
	}
	return line
}

// Bar is a gauge of a width, filled to part out of whole.
func Bar(part, whole, width int, ink Colour) Text {
	filled := 0
	if whole > 0 {
		filled = (part*width + whole - 1) / whole
	}
	return Join(ink.Text(strings.Repeat("▆", filled)), Faint.Text(strings.Repeat("▁", width-filled)))
}

// Rule is a horizontal line.
func Rule(width int) Text { return Faint.Text(strings.Repeat("─", max(0, width))) }

// ButtonLabel is the look of a button. One in focus is marked by more than colour.
func ButtonLabel(label string, ink Colour, focused bool) Text {
	if focused {
		return ink.Chip("▸" + label + "◂")
	}
	return Join(Faint.Text("["), ink.Text(label), Faint.Text("]"))
}
