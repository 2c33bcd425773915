package paint

import (
	"math"
	"slices"
)

// Art is shapes, each laid over those before it. It can be drawn at any size.
type Art []shape

type shape struct {
	ink                      Colour
	left, top, right, bottom float64
	// covers is told how large a pixel is, so that a fine detail can keep one.
	covers func(x, y, pixel float64) bool
}

// Layers lays each piece of art over the last.
func Layers(layers ...Art) Art { return slices.Concat(layers...) }

// Oval is an ellipse about a centre.
func (c Colour) Oval(x, y, across, down float64) Art {
	return Art{{c, x - across, y - down, x + across, y + down, func(px, py, pixel float64) bool {
		return math.Hypot((px-x)/across, (py-y)/down) <= 1 || max(math.Abs(px-x), math.Abs(py-y)) <= pixel/2
	}}}
}

// Disc is a circle about a centre.
func (c Colour) Disc(x, y, radius float64) Art { return c.Oval(x, y, radius, radius) }

// Box is a rectangle.
func (c Colour) Box(left, top, right, bottom float64) Art {
	return c.Polygon(left, top, right, top, right, bottom, left, bottom)
}

// Line joins points, given as x and y in turn, with a round pen.
func (c Colour) Line(thickness float64, points ...float64) (line Art) {
	for i, r := 2, thickness/2; i < len(points); i += 2 {
		x, y, toX, toY := points[i-2], points[i-1], points[i], points[i+1]
		dx, dy := toX-x, toY-y
		line = append(line, shape{c, min(x, toX) - r, min(y, toY) - r, max(x, toX) + r, max(y, toY) + r, func(px, py, pixel float64) bool {
			along := max(0, min(1, ((px-x)*dx+(py-y)*dy)/(dx*dx+dy*dy)))
			return math.Hypot(px-x-along*dx, py-y-along*dy) <= max(r, pixel/2)
		}})
	}
	return line
}

// Polygon fills between points, given as x and y in turn.
func (c Colour) Polygon(points ...float64) Art {
	s := shape{ink: c, left: points[0], top: points[1]}
	for p := range slices.Chunk(points, 2) {
		s.left, s.top, s.right, s.bottom = min(s.left, p[0]), min(s.top, p[1]), max(s.right, p[0]), max(s.bottom, p[1])
	}
	s.covers = func(px, py, _ float64) (inside bool) {
		for i, j := 0, len(points)-2; i < len(points); i, j = i+2, i {
			x, y, toX, toY := points[i], points[i+1], points[j], points[j+1]
			if (y > py) != (toY > py) && px < x+(py-y)*(toX-x)/(toY-y) {
				inside = !inside
			}
		}
		return inside
	}
	return Art{s}
}

// Star has one of its points at the top.
func (c Colour) Star(x, y, radius float64, points int) Art {
	var outline []float64
	for i := range 2 * points {
		sin, cos := math.Sincos(float64(i) * math.Pi / float64(points))
		reach := radius / float64(1+i%2)
		outline = append(outline, x+reach*sin, y-reach*cos)
	}
	return c.Polygon(outline...)
}

// Mirrored is the art with its reflection in an upright line.
func (a Art) Mirrored(axis float64) (both Art) {
	for _, s := range a {
		both = append(both, s, shape{s.ink, 2*axis - s.right, s.top, 2*axis - s.left, s.bottom, func(x, y, pixel float64) bool {
			return s.covers(2*axis-x, y, pixel)
		}})
	}
	return both
}

// Faded is the art in grey, with its darkest details kept.
func (a Art) Faded() Art {
	faded := slices.Clone(a)
	for i := range faded {
		if faded[i].ink != Night {
			faded[i].ink = Faint
		}
	}
	return faded
}
