package screen

import (
	"cmp"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/games/hangman"
	"parlour/internal/games/hangman/text"
)

// In large type every place is as wide as the widest letter, so that a blank gives nothing away.
const placePixels, spacePixels = 6, 4

// A place is a character of the secret, and how many of the font's pixels it is from the start of its line.
type place struct {
	paint.Span
	at int
}

// setPlaces fills lines of so many pixels with the secret's words. It returns nil if one is too long.
func setPlaces(words []paint.Text, pixels int) (lines [][]place) {
	at := pixels
	for _, word := range words {
		word = slices.DeleteFunc(slices.Clone(word), func(span paint.Span) bool { return span.Text == " " })
		if width := len(word) * placePixels; width > pixels {
			return nil
		} else if at += spacePixels; at+width > pixels {
			lines, at = append(lines, nil), 0
		}
		for _, span := range word {
			lines[len(lines)-1], at = append(lines[len(lines)-1], place{span, at}), at+placePixels
		}
	}
	return lines
}

// letterType is the largest that the secret fits in. It is ordinary text for a script that the font lacks.
func letterType(c *paint.Canvas, mask text.Mask) paint.Type {
	if !paint.Spells(mask.Alphabet) || slices.ContainsFunc(mask.Slots, func(slot hangman.Slot) bool { return !paint.Spells(slot.Text) }) {
		return 0
	}
	words := mask.Words(text.Spaced)
	return c.TypeThat(func(size paint.Type) bool {
		lines := setPlaces(words, c.Width()/int(size))
		return lines != nil && (len(lines)-1)*size.Leading()+size.Rows() <= c.Height()
	})
}

// A setting is the secret laid out on a canvas. Ordinary letters have a tile each, or no places at all if those do not fit.
type setting struct {
	size                         paint.Type
	lines                        [][]place
	pixel, rows, leading, height int
}

func setSecret(c *paint.Canvas, mask text.Mask) setting {
	const tileRows = 3
	s, words := setting{size: letterType(c, mask), pixel: 1, rows: tileRows, leading: tileRows}, mask.Words(text.Spaced)
	if s.size > 0 {
		s.pixel, s.rows, s.leading = int(s.size), s.size.Rows(), s.size.Leading()
	}
	s.lines = setPlaces(words, c.Width()/s.pixel)
	if s.height = (len(s.lines)-1)*s.leading + s.rows; s.lines == nil || s.height > c.Height() {
		return setting{height: len(fitMask(c, mask, words, 0))}
	}
	return s
}

// drawSecret sets it in the middle of a canvas, as large as it goes.
func drawSecret(c *paint.Canvas, mask text.Mask) {
	s := setSecret(c, mask)
	top := (c.Height() - s.height) / 2
	if s.lines == nil {
		c.CentreEach(top, fitMask(c, mask, mask.Words(text.Spaced), 0))
	}
	for y, line := range s.lines {
		for _, p := range line {
			left := (c.Width() - (line[len(line)-1].at+placePixels)*s.pixel) / 2
			p.draw(c.Region(left+p.at*s.pixel, top+y*s.leading, placePixels*s.pixel, s.rows), s.size)
		}
	}
}

func (p place) draw(c *paint.Canvas, size paint.Type) {
	switch {
	case size == 0:
		c.Region(0, 0, c.Width()-1, c.Height()).Tile(p.Text, 0, paint.Style{Paper: cmp.Or(p.Style.Paper, p.Style.Ink, paint.Night), Bold: true})
	case p.Text == "_":
		c.Line(paint.Blank, size, p.Style)
	default:
		c.Line(p.Text, size, p.Style)
	}
	if p.Click != nil {
		c.OnClick(0, 0, c.Width(), c.Height(), p.Click)
	}
}
