package paint

import (
	"bytes"
	"image"
	"slices"
	"strings"
)

// A Canvas is a rectangle of a screen being drawn. It also remembers what a
// click on each part should do, so that drawing and clicking cannot disagree.
type Canvas struct {
	*sheet
	area  image.Rectangle
	theme Theme
}

// A sheet is the whole screen, which a canvas shares with its regions.
type sheet struct {
	grid    grid
	pens    map[penKey]uint16
	zones   []zone
	clipped bool
}

// A penKey is a style, and the colour of ordinary text where it is used.
type penKey struct {
	style Style
	ink   Colour
}

type zone struct {
	area  image.Rectangle
	click func()
}

// NewCanvas returns an empty canvas.
func NewCanvas(width, height int, theme Theme) *Canvas {
	c := &Canvas{sheet: &sheet{}}
	c.Reset(width, height, theme)
	return c
}

// Reset empties a whole screen for its next frame. It keeps its memory, since a server draws a thousand frames a second.
func (c *Canvas) Reset(width, height int, theme Theme) {
	if c.pens == nil || theme != c.theme {
		c.pens, c.grid.pens = map[penKey]uint16{}, []string{""}
	}
	c.grid.reset(width, height)
	clear(c.zones)
	c.area, c.theme, c.zones, c.clipped = image.Rect(0, 0, width, height), theme, c.zones[:0], false
}

// pen returns a style's place among the grid's pens.
func (c *Canvas) pen(s Style) uint16 {
	key := penKey{s, c.theme.Ink}
	pen, known := c.pens[key]
	if !known {
		if style := c.theme.resolve(s); !style.IsZero() {
			pen, c.grid.pens = uint16(len(c.grid.pens)), append(c.grid.pens, style.String())
		}
		c.pens[key] = pen
	}
	return pen
}

// Width is the canvas's width in columns.
func (c *Canvas) Width() int { return c.area.Dx() }

// Height is the canvas's height in rows.
func (c *Canvas) Height() int { return c.area.Dy() }

// ASCII reports whether art must keep to ASCII.
func (c *Canvas) ASCII() bool { return c.theme.ASCII }

func (c *Canvas) rect(x, y, width, height int) image.Rectangle {
	corner := c.area.Min.Add(image.Pt(x, y))
	return image.Rectangle{Min: corner, Max: corner.Add(image.Pt(max(0, width), max(0, height)))}
}

// Region returns a part of the canvas with its own origin.
func (c *Canvas) Region(x, y, width, height int) *Canvas {
	return &Canvas{sheet: c.sheet, area: c.rect(x, y, width, height).Intersect(c.area), theme: c.theme}
}

// Rows returns a band of the canvas, of its full width.
func (c *Canvas) Rows(y, height int) *Canvas { return c.Region(0, y, c.Width(), height) }

// Cell returns one of the equal parts of a grid that lies in the middle of the canvas.
func (c *Canvas) Cell(column, row, columns, rows int) *Canvas {
	width, height := c.Width()/columns, c.Height()/rows
	return c.Region(c.Width()%columns/2+column*width, c.Height()%rows/2+row*height, width, height)
}

// Inset returns the canvas less a margin at each side, and another at the top and bottom.
func (c *Canvas) Inset(x, y int) *Canvas { return c.Region(x, y, c.Width()-2*x, c.Height()-2*y) }

// Inked returns the canvas with another colour for ordinary text.
func (c *Canvas) Inked(ink Colour) *Canvas {
	inked := *c
	inked.theme.Ink = ink
	return &inked
}

// Clear wipes the canvas, and what clicks on it did.
func (c *Canvas) Clear() {
	for y := c.area.Min.Y; y < c.area.Max.Y; y++ {
		c.grid.erase(c.area.Min.X, y, c.Width())
	}
	c.OnClick(0, 0, c.Width(), c.Height(), func() {})
}

// Put draws one line and returns the column after it.
func (c *Canvas) Put(x, y int, text Text) int {
	for _, span := range text {
		pen := c.pen(span.Style)
		if span.Click != nil {
			c.OnClick(x, y, widthOf(span.Text), 1, span.Click)
		}
		for rest := c.theme.glyphs(span.Text); rest != ""; {
			glyph, width := firstGlyph(rest)
			rest = rest[len(glyph):]
			if width == 0 {
				continue
			}
			if at := c.rect(x, y, width, 1); at.In(c.area) {
				c.grid.set(at.Min.X, at.Min.Y, glyph, width, pen)
			} else if glyph != " " {
				c.clipped = true
			}
			x += width
		}
	}
	return x
}

// Centre draws a line in the middle of a row.
func (c *Canvas) Centre(y int, text Text) { c.Put((c.Width()-text.Width())/2, y, text) }

// Right draws a line against the right edge.
func (c *Canvas) Right(y int, text Text) { c.Put(c.Width()-text.Width(), y, text) }

// Block draws lines one under another and returns the row after them.
func (c *Canvas) Block(x, y int, lines []Text) int {
	for i, line := range lines {
		c.Put(x, y+i, line)
	}
	return y + len(lines)
}

// CentreBlock draws lines as one block in the middle, and returns the row after them.
func (c *Canvas) CentreBlock(y int, lines []Text) int {
	return c.Block((c.Width()-Width(lines))/2, y, lines)
}

// CentreEach centres each line by itself, and returns the row after them.
func (c *Canvas) CentreEach(y int, lines []Text) int {
	for i, line := range lines {
		c.Centre(y+i, line)
	}
	return y + len(lines)
}

// Paragraph wraps text to the canvas. What does not fit gives way to an ellipsis.
func (c *Canvas) Paragraph(text Text) []Text {
	lines := text.Wrap(c.Width())
	if last := c.Height() - 1; last < 0 {
		return nil
	} else if len(lines) > last+1 {
		return append(lines[:last], JoinWith(" ", lines[last:]...).Fit(c.Width()))
	}
	return lines
}

// Button draws a line that can be clicked, and returns the column after it.
func (c *Canvas) Button(x, y int, label Text, click func()) int {
	c.OnClick(x, y, label.Width(), 1, click)
	return c.Put(x, y, label)
}

// OnClick sets what a click in a rectangle does. Later zones cover earlier ones.
func (c *Canvas) OnClick(x, y, width, height int, click func()) {
	c.zones = append(c.zones, zone{c.rect(x, y, width, height).Intersect(c.area), click})
}

// Click acts on a click at a position on the whole screen.
func (c *Canvas) Click(x, y int) {
	for _, z := range slices.Backward(c.zones) {
		if image.Pt(x, y).In(z.area) {
			z.click()
			return
		}
	}
}

// Clipped reports whether anything was drawn beyond the edge of its region.
func (c *Canvas) Clipped() bool { return c.clipped }

// Render returns the whole screen, moved right and down by a margin.
func (c *Canvas) Render(left, top int) string {
	screen, indent := bytes.Repeat([]byte("\n"), top), strings.Repeat(" ", left)
	for y := range c.Height() {
		if y > 0 {
			screen = append(screen, '\n')
		}
		screen = c.AppendLine(append(screen, indent...), y)
	}
	return string(screen)
}

// AppendLine appends one line of the whole screen, which ends in no style.
func (c *Canvas) AppendLine(out []byte, y int) []byte { return c.grid.appendLine(out, y) }
