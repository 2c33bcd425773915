package web

import (
	"mime"
	"net/http"

	"parlour/internal/front"
	"parlour/internal/msg"
	"parlour/internal/player"
)

// results shows a game's to its host, by its table's code or its ID, or sends them to print or as a file.
func (v *visit) results() error {
	id := player.CleanID(v.request.PathValue("id"))
	v.player.BecomeOwner(v.ctx, id)
	report, err := v.player.Results(v.ctx, id)
	switch query := v.request.URL.Query(); {
	case err != nil:
		v.status = http.StatusNotFound
		return v.show(v.troublePage(msg.New("There are no results here for you. Only the host of a game has them.")))
	case query.Has("print"):
		page, err := front.ReportPage(report, id, msg.English)
		if err == nil {
			v.sendToPrint(page)
		}
		return err
	case query.Has("csv"):
		v.out.Header().Set("Content-Disposition", mime.FormatMediaType("attachment", map[string]string{"filename": "results-" + id + ".csv"}))
		send(v.out, v.request, http.StatusOK, "text/csv; charset=utf-8", report.Grids[0].CSV(msg.English), zip)
		return nil
	}
	return v.show(v.resultsPage(id, report))
}
