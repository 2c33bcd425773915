package page

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"parlour/internal/games/bingo"
)

// mostWays is how many of a pattern's ways are shown in turn.
const mostWays = 12

// A diagram is a pattern as SVG paths, with a unit for each square.
type diagram struct {
	viewBox string
	// grid has a dot for each square, and film one for each square of each way, with the ways side by side.
	grid, film string
	ways       int
}

// diagrams holds those of the library, since a pattern's ways are slow to list.
var diagrams sync.Map

func diagramOf(pattern bingo.Pattern, shape bingo.Shape) diagram {
	if pattern.IsDrawn() { // There is no end of these.
		return newDiagram(pattern, shape)
	}
	d, ok := diagrams.Load(goalKey{pattern, shape})
	if !ok {
		d, _ = diagrams.LoadOrStore(goalKey{pattern, shape}, newDiagram(pattern, shape))
	}
	return d.(diagram)
}

// plan is the round's, with the present pattern first if that is not part of it.
func (s *scene) plan() []bingo.Goal {
	v := s.View
	if slices.ContainsFunc(v.Goals, func(goal bingo.Goal) bool { return goal.Pattern == v.Pattern }) {
		return v.Goals
	}
	return append([]bingo.Goal{{Pattern: v.Pattern}}, v.Goals...)
}

func newDiagram(pattern bingo.Pattern, shape bingo.Shape) diagram {
	ways := pattern.Ways(shape)
	d := diagram{
		viewBox: fmt.Sprintf("-.5 -.5 %d %d", shape.Columns, shape.Rows),
		grid:    dots(bingo.Full.Ways(shape)[0], 0),
		ways:    min(len(ways), mostWays),
	}
	for i := range d.ways {
		d.film += dots(ways[i*len(ways)/d.ways], i*shape.Columns)
	}
	return d
}

// dots is a path of strokes with no length, which round caps make into dots.
func dots(squares []bingo.Square, left int) string {
	var path strings.Builder
	for _, at := range squares {
		fmt.Fprintf(&path, "M%d %dh0", left+at.Column, at.Row)
	}
	return path.String()
}
