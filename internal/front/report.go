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
		rows := columns(grid, layout)
		if !layout.Art || paint.Width(rows) > layout.Width {
			rows = paragraphs(grid, layout)
		}
		lines = slices.Concat(lines, layout.Wrap(grid.Title.In(msg.Accent|msg.Bold)), rows, []paint.Text{nil})
	}
	return lines
}

func columns(grid game.Grid, layout ui.Layout) []paint.Text {
	lines := make([]paint.Text, len(grid.Rows)+1)
	for i, head := range grid.Head {
		column := []paint.Text{layout.Say(head.In(msg.Bold))}
		for _, row := range grid.Rows {
			column = append(column, layout.Say(row[i]))
		}
		width := paint.Width(column) + 2
		for y, cell := range column {
			lines[y] = append(lines[y], cell.Pad(width)...)
		}
	}
	return lines
}

func paragraphs(grid game.Grid, layout ui.Layout) (lines []paint.Text) {
	for _, row := range grid.Rows {
		var facts []msg.Message
		for i, cell := range row[1:] {
			facts = append(facts, msg.New("{head}: {cell}").With("head", grid.Head[i+1]).With("cell", cell))
		}
		lines = append(lines, layout.Wrap(msg.New("{name}. {facts}.").With("name", row[0].In(msg.Bold)).With("facts", msg.Clauses(facts...)))...)
	}
	return lines
}
