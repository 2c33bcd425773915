package paint

import (
	"strings"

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

func newGrid(width, height int) grid {
	return grid{width: width, cells: make([]cell, width*height), text: make([]byte, 0, width*height), pens: []string{""}}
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

// render writes the lines, each after an indent and ending in no style.
func (g *grid) render(out *strings.Builder, indent string) {
	out.Grow(2*len(g.cells) + len(g.text))
	for y := range len(g.cells) / max(1, g.width) {
		if y > 0 {
			out.WriteByte('\n')
		}
		out.WriteString(indent)
		pen := ""
		change := func(to string) {
			if to != pen && pen != "" {
				out.WriteString(ansi.ResetStyle)
			}
			if to != pen {
				out.WriteString(to)
			}
			pen = to
		}
		for _, c := range g.row(y) {
			if c.covered {
				continue
			}
			if change(g.pens[c.pen]); c.from == c.to {
				out.WriteByte(' ')
			}
			out.Write(g.text[c.from:c.to])
		}
		change("")
	}
}
