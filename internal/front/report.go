package front

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// ResultsTitle heads a report.
var ResultsTitle = msg.New("Results")

// ReportLines lays out each grid that has anything in it: in columns if they fit and can be seen, and otherwise a row to a paragraph.
func ReportLines(report game.Report, layout ui.Layout) (lines []paint.Text) {
	if none := NoWinners(report); !none.IsZero() {
		lines = layout.Wrap(none)
	}
	for _, grid := range report.Grids {
		if len(grid.Rows) == 0 {
			continue
		}
		rows := strips(grid, layout)
		if !layout.Art || paint.Width(rows) > layout.Width {
			rows = paragraphs(grid, layout)
		}
		lines = slices.Concat(lines, layout.Wrap(grid.Title.In(msg.Accent|msg.Bold)), rows, []paint.Text{nil})
	}
	return lines
}

// strips sets the columns side by side. Where a crossed grid has no room for the next, it begins again below, with the names.
func strips(grid game.Grid, layout ui.Layout) (lines []paint.Text) {
	names := column(grid, 0, layout)
	strip := slices.Clone(names)
	for i := 1; i < len(grid.Head); i++ {
		cells := column(grid, i, layout)
		if grid.Crossed && i > 1 && paint.Width(strip)+paint.Width(cells) > layout.Width {
			lines, strip = slices.Concat(lines, strip, []paint.Text{nil}), slices.Clone(names)
		}
		for y, cell := range cells {
			strip[y] = slices.Concat(strip[y], cell)
		}
	}
	return append(lines, strip...)
}

func column(grid game.Grid, i int, layout ui.Layout) []paint.Text {
	cells := []paint.Text{layout.Say(grid.Head[i].In(msg.Bold))}
	for _, row := range grid.Rows {
		cells = append(cells, layout.Say(row[i]))
	}
	width := paint.Width(cells) + 2
	for y, cell := range cells {
		cells[y] = cell.Pad(width)
	}
	return cells
}

func paragraphs(grid game.Grid, layout ui.Layout) (lines []paint.Text) {
	for _, row := range grid.Rows {
		var facts []msg.Message
		for i, cell := range row[1:] {
			if cell.String() != "" {
				facts = append(facts, msg.New("{head}: {cell}").With("head", grid.Head[i+1]).With("cell", cell).In(msg.Whole))
			}
		}
		lines = append(lines, layout.Wrap(msg.New("{name}. {facts}.").With("name", row[0].In(msg.Bold)).With("facts", msg.Clauses(facts...)))...)
	}
	return lines
}
