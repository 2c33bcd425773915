package front

import (
	"bytes"
	"cmp"
	_ "embed" // for the page's template
	"html/template"
	"slices"

	"parlour/internal/game"
	"parlour/internal/msg"
)

//go:embed report_page.html
var reportTemplate string

// NoWinners says so of a report whose full results are empty, and nothing of any other.
func NoWinners(report game.Report) msg.Message {
	if len(report.Grids[0].Rows) > 0 {
		return msg.Message{}
	}
	return msg.New("There are no winners yet.")
}

// ReportPage is a game's report as an HTML file to print, which needs no other resource.
func ReportPage(report game.Report, id string, in *msg.Language) ([]byte, error) {
	page, err := template.New("").Funcs(template.FuncMap{"say": in.String}).Parse(reportTemplate)
	if err != nil {
		return nil, err
	}
	var html bytes.Buffer
	err = page.Execute(&html, struct {
		Title           string
		Tag, Game, None msg.Message
		Grids           []game.Grid
	}{
		cmp.Or(report.Title, in.String(ResultsTitle)), msg.Raw(in.Code()), msg.New("Game {id}").Str("id", id), NoWinners(report), printedGrids(report),
	})
	return html.Bytes(), err
}

// printedGrids leaves out the empty ones, and breaks any that is too wide for paper into several that each begin with its names.
func printedGrids(report game.Report) (grids []game.Grid) {
	const mostColumns = 7 // after the names
	for _, whole := range report.Grids {
		for from := 1; from < len(whole.Head) && len(whole.Rows) > 0; from += mostColumns {
			cut := func(row []msg.Message) []msg.Message {
				return slices.Concat(row[:1], row[from:min(from+mostColumns, len(row))])
			}
			part := game.Grid{Title: whole.Title, Head: cut(whole.Head)}
			for _, row := range whole.Rows {
				part.Rows = append(part.Rows, cut(row))
			}
			grids = append(grids, part)
		}
	}
	return grids
}
