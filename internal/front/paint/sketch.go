package paint

import "github.com/charmbracelet/colorprofile"

// ArtHeight is the height of the space that Art is laid out in.
const ArtHeight = 100

// Sketch draws art of some width in the middle of the canvas, as large as it goes. A pixel is half a cell, and so square.
func (c *Canvas) Sketch(art Art, width float64) {
	columns, halves := c.Width(), 2*c.Height()
	if c.area.Empty() {
		return
	}
	layers := art.raster(width, columns, halves)
	inks := make([]Colour, len(art)+1)
	for i, s := range art {
		inks[i+1] = c.theme.pigment(s.ink)
	}
	for y := range c.Height() {
		for x := range columns {
			if upper, lower := layers[2*y*columns+x], layers[(2*y+1)*columns+x]; upper+lower > 0 {
				c.Put(x, y, Text{c.theme.pixels(inks[upper], inks[lower], inks[max(upper, lower)])})
			}
		}
	}
}

// raster gives the topmost shape at each pixel, counting from 1.
func (a Art) raster(width float64, columns, halves int) []int {
	pixel := max(width/float64(columns), ArtHeight/float64(halves))
	left, top := (width-pixel*float64(columns))/2, (ArtHeight-pixel*float64(halves))/2
	layers := make([]int, columns*halves)
	for i, s := range a {
		for y := max(0, int((s.top-top)/pixel)-1); y < min(halves, int((s.bottom-top)/pixel)+2); y++ {
			for x := max(0, int((s.left-left)/pixel)-1); x < min(columns, int((s.right-left)/pixel)+2); x++ {
				if s.covers(left+(float64(x)+0.5)*pixel, top+(float64(y)+0.5)*pixel, pixel) {
					layers[y*columns+x] = i + 1
				}
			}
		}
	}
	return layers
}

// pigment is what stands for a colour in art. Without colours, dark details are holes.
func (t Theme) pigment(ink Colour) Colour {
	switch {
	case ink == Night && t.Profile <= colorprofile.ASCII:
		return Default
	case ink == Wood && t.Profile == colorprofile.ANSI:
		return Orange // Its basic paper is black.
	}
	return ink
}

// pixels is a cell with two of them, of which ASCII has room only for the topmost.
func (t Theme) pixels(upper, lower, topmost Colour) Span {
	coloured := t.Profile > colorprofile.ASCII
	switch {
	case t.ASCII && (coloured || topmost == Default || palette[topmost].pale):
		return Span{Text: " ", Style: Style{Paper: topmost}}
	case t.ASCII:
		return Span{Text: "#"}
	case upper == Default && lower == Default:
		return Span{Text: " "}
	case lower == Default:
		return Span{Text: "▀", Style: Style{Ink: upper, Solid: true}}
	case upper == Default:
		return Span{Text: "▄", Style: Style{Ink: lower, Solid: true}}
	case coloured && upper != lower:
		return Span{Text: "▀", Style: Style{Ink: upper, Paper: lower, Solid: true}}
	case !coloured && !palette[topmost].pale:
		return Span{Text: "▒"}
	}
	return Span{Text: "█", Style: Style{Ink: upper, Solid: true}}
}
