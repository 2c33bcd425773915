package page

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"parlour/internal/games/bingo"
	"parlour/internal/msg"
)

// mostWays is how many of a pattern's ways are shown in turn.
const mostWays = 12

// A diagram is a pattern as SVG paths, with a unit for each square.
type diagram struct {
	viewBox string
	// grid has a dot for each square, and film one for each square of each way, with the ways side by side.
	grid, film string
	// frames counts the ways that are on the film, of all that there are.
	frames, ways int
	// squares tells a screen reader the first.
	squares msg.Message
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

// libraryKey is all that the picker's library depends on.
type libraryKey struct {
	bingo.Style
	drawn bool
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
		frames:  min(len(ways), mostWays),
		ways:    len(ways),
		squares: inWords(ways[0], shape),
	}
	for i := range d.frames {
		d.film += dots(ways[i*len(ways)/d.frames], i*shape.Columns)
	}
	return d
}

func inWords(way bingo.Way, shape bingo.Shape) msg.Message {
	var rows []msg.Message
	for r := range shape.Rows {
		var columns []msg.Message
		for c := range shape.Columns {
			if slices.Contains(way, bingo.Square{Row: r, Column: c}) {
				columns = append(columns, msg.Number(c+1))
			}
		}
		if len(columns) == shape.Columns {
			rows = append(rows, msg.New("all of row {row}").Int("row", r+1))
		} else if len(columns) > 0 {
			rows = append(rows, msg.Plural(len(columns), "row {row}, column {columns}", "row {row}, columns {columns}").Int("row", r+1).With("columns", msg.And(columns...)))
		}
	}
	return msg.Clauses(rows...)
}

func (d diagram) description() msg.Message {
	if d.ways == 1 {
		return msg.New("The pattern is {squares}.").With("squares", d.squares)
	}
	return msg.New("One of the pattern's {ways} ways is {squares}.").Int("ways", d.ways).With("squares", d.squares)
}

// dots is a path of strokes with no length, which round caps make into dots.
func dots(squares []bingo.Square, left int) string {
	var path strings.Builder
	for _, at := range squares {
		fmt.Fprintf(&path, "M%d %dh0", left+at.Column, at.Row)
	}
	return path.String()
}
