package paint

import (
	"github.com/charmbracelet/x/ansi"
)

// A grid is the cells of a screen. They are small and hold no pointers, since
// a server draws a thousand screens a second; ultraviolet's are nine times the size.
type grid struct {
	width int
	cells []cell
	// text holds every glyph drawn, and pens the escape code of every style, the first being none.
	text []byte
	pens []string
}

// The zero cell is a blank.
type cell struct {
	from, to uint32 // of its glyph in the text
	pen      uint16
	covered  bool // by a wide glyph to its left
}

func (g *grid) reset(width, height int) {
	g.width, g.cells, g.text = width, append(g.cells[:0], make([]cell, width*height)...), g.text[:0]
}

func (g *grid) row(y int) []cell { return g.cells[y*g.width:][:g.width] }

// erase blanks some cells, and the rest of any wide glyph that lies partly among them.
func (g *grid) erase(x, y, width int) {
	row, end := g.row(y), x+width
	for x > 0 && x < end && row[x].covered {
		x--
	}
	for end < len(row) && x < end && row[end].covered {
		end++
	}
	clear(row[x:end])
}

func (g *grid) set(x, y int, glyph string, width int, pen uint16) {
	g.erase(x, y, width)
	row, from := g.row(y), len(g.text)
	g.text = append(g.text, glyph...)
	row[x] = cell{from: uint32(from), to: uint32(len(g.text)), pen: pen}
	for i := 1; i < width; i++ {
		row[x+i].covered = true
	}
}

func (g *grid) appendLine(out []byte, y int) []byte {
	var pen uint16
	for _, c := range g.row(y) {
		if c.covered {
			continue
		}
		if c.pen != pen && pen != 0 {
			out = append(out, ansi.ResetStyle...)
		}
		if c.pen != pen {
			out, pen = append(out, g.pens[c.pen]...), c.pen
		}
		if out = append(out, g.text[c.from:c.to]...); c.from == c.to {
			out = append(out, ' ')
		}
	}
	if pen != 0 {
		out = append(out, ansi.ResetStyle...)
	}
	return out
}
