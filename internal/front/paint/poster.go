package paint

import (
	"slices"
	"strings"
)

// A Type is a size of capitals for a large terminal, as the columns that a pixel of the font takes.
// The zero Type is ordinary text.
type Type int

// Blank is the character for a letter that has yet to be found.
const Blank = "▁"

func capitals(text string) (lettering, bool) { return spell(strings.ToUpper(text)) }

// Spells reports whether the font has all of some text.
func Spells(text string) bool {
	_, whole := capitals(text)
	return whole
}

// width is that of letters set a pixel apart.
func (t Type) width(letters lettering) int {
	pixels := len(letters) - 1
	for _, l := range letters {
		pixels += l.width()
	}
	return pixels * int(t)
}

// Rows is the height of a line with room for any accent.
func (t Type) Rows() int {
	_, rows := lettering{{over: accentsOver['\u0301'], under: accentsUnder['\u0327']}}.rows(int(t))
	return rows
}

// Leading is how far apart lines can be set: a cedilla may share a row with the accents below it.
func (t Type) Leading() int { return t.Rows() - accentPixel(int(t)) }

// TypeThat is the largest type for which fits holds, of those that the terminal can draw and the canvas is high enough for.
func (c *Canvas) TypeThat(fits func(Type) bool) Type {
	for t := Type(2 * c.Height() / HeadlineHeight); t > 0; t-- {
		if (t%2 == 0 || !c.ASCII()) && fits(t) {
			return t
		}
	}
	return 0
}

// TypeFor is the largest type in which each of some labels fits a box.
func (c *Canvas) TypeFor(width, height int, labels ...string) Type {
	spelt := make([]lettering, len(labels))
	for i, label := range labels {
		var whole bool
		if spelt[i], whole = capitals(label); !whole {
			return 0
		}
	}
	return c.TypeThat(func(t Type) bool {
		return !slices.ContainsFunc(spelt, func(letters lettering) bool {
			_, rows := letters.rows(int(t))
			return rows > height || t.width(letters) > width
		})
	})
}

// stamp centres letters across the canvas, with their tops some half rows down it.
func (c *Canvas) stamp(letters lettering, t Type, top int, style Style) {
	x, size := (c.Width()-t.width(letters))/2, int(t)
	style.Bold = false // Some terminals would brighten it.
	for _, l := range letters {
		for y := max(0, top/2-size-1); y < min(c.Height(), top/2+4*size+1); y++ {
			if row := l.cells(2*y-top, size, !c.ASCII()); strings.TrimSpace(row) != "" {
				c.Put(x, y, style.Text(row))
			}
		}
		x += (l.width() + 1) * size
	}
}

// Line centres text across a canvas of the type's Rows. Whatever their accents, texts side by side stand level.
func (c *Canvas) Line(text string, t Type, style Style) {
	letters, _ := capitals(text)
	top, _ := lettering{{over: accentsOver['\u0301']}}.rows(int(t))
	c.fill(c.Height(), style)
	c.stamp(letters, t, top, style)
}

// Label puts text in the middle of the canvas, in a type that TypeFor has allowed.
func (c *Canvas) Label(text string, t Type, style Style) { c.label(text, t, 2*c.Height(), style) }

func (c *Canvas) label(text string, t Type, halves int, style Style) {
	if t == 0 {
		lines := c.Rows(0, max(1, halves/2)).Paragraph(style.Text(text))
		for i, line := range lines {
			c.Centre(max(0, halves/2-len(lines))/2+i, style.Text(line.String()))
		}
		return
	}
	letters, _ := capitals(text)
	top, rows := letters.rows(int(t))
	spare := halves - 2*rows + (top+HeadlineHeight*int(t))%2
	down := max(0, spare) / 2
	if c.ASCII() {
		down -= down % 2
	}
	c.stamp(letters, t, top+down, style)
}

func (c *Canvas) fill(rows int, style Style) {
	if style.Paper == Default {
		return
	}
	for y := range rows {
		c.Put(0, y, style.Text(strings.Repeat(" ", c.Width())))
	}
}

// Tile is a Label on a patch of its style's paper. The patch stops short of a tile below it, if the label can spare the room.
func (c *Canvas) Tile(text string, t Type, style Style) {
	last, rows := c.Height()-1, len(Plain(text).Wrap(c.Width()))
	if letters, _ := capitals(text); t > 0 {
		_, rows = letters.rows(int(t))
	}
	edge := func(y int, half string) {
		if c.theme.pigment(style.Paper) != Default {
			c.Put(0, y, Style{Ink: style.Paper, Solid: true}.Text(strings.Repeat(half, c.Width())))
		}
	}
	switch {
	case rows > last:
		c.fill(c.Height(), style)
		c.Label(text, t, style)
	case c.ASCII() || t == 0 && (last-rows)%2 == 0:
		c.fill(last, style)
		c.label(text, t, 2*last, style)
	case t == 0:
		c.Rows(1, last).fill(last-1, style)
		c.Label(text, t, style)
		edge(0, "▄")
		edge(last, "▀")
	default:
		c.fill(last, style)
		edge(last, "▀")
		c.Rows(0, last).label(text, t, 2*last+1, style)
	}
}

// A poster is lines of large type, which take so many rows in all.
type poster struct {
	t      Type
	lines  []lettering
	height int
}

func (c *Canvas) poster(text string) (p poster) {
	letters, whole := capitals(strings.TrimSpace(text))
	letters = slices.CompactFunc(letters, func(a, b letter) bool { return a.breaks && b.breaks })
	p.t = c.TypeThat(func(t Type) bool {
		p.lines, p.height = t.wrap(letters, c.Width()), -t.gap()
		for _, line := range p.lines {
			_, rows := line.rows(int(t))
			p.height += rows + t.gap()
		}
		return whole && p.lines != nil && p.height <= c.Height()
	})
	return p
}

// PosterType is the type that Poster would use.
func (c *Canvas) PosterType(text string) Type { return c.poster(text).t }

// Poster wraps text in the middle of the canvas, in the largest type that fits, which may be ordinary text.
func (c *Canvas) Poster(text string, style Style) {
	p := c.poster(text)
	if p.t == 0 {
		c.Label(text, 0, style)
		return
	}
	y := (c.Height() - p.height) / 2
	for _, line := range p.lines {
		top, rows := line.rows(int(p.t))
		c.Rows(y, rows).stamp(line, p.t, top, style)
		y += rows + p.t.gap()
	}
}

// gap is the rows between a poster's lines.
func (t Type) gap() int { return (int(t) + 1) / 2 }

// wrap breaks letters into lines at their spaces. It returns nil if a word is too wide.
func (t Type) wrap(letters lettering, width int) (lines []lettering) {
	start, fitted := 0, 0
	for end := 0; end <= len(letters); end++ {
		if end < len(letters) && !letters[end].breaks {
			continue
		}
		if t.width(letters[start:end]) > width && fitted > start {
			lines, start = append(lines, letters[start:fitted]), fitted+1
		}
		if fitted = end; t.width(letters[start:end]) > width {
			return nil
		}
	}
	return append(lines, letters[start:])
}
