package tui

import (
	"path/filepath"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
	"parlour/internal/store"
	"parlour/internal/textfile"
)

// historyPage is how many more games are read each time the list is scrolled to its end.
const historyPage = 100

// history lists the player's games.
type history struct {
	app     *App
	entries []store.Entry
	limit   int
	chosen  int
	bar     front.ButtonBar
}

func (h *history) refresh() {
	h.limit = max(h.limit, historyPage)
	entries, err := h.app.visit.History(h.limit)
	if err != nil {
		h.app.complain(err)
	}
	h.entries, h.chosen = entries, max(0, min(h.chosen, len(entries)-1))
}

func (h *history) move(by int) {
	if h.chosen+by == h.limit {
		h.limit += historyPage
		h.refresh()
	}
	h.chosen, h.bar.Focus = max(0, min(h.chosen+by, len(h.entries)-1)), 0
}

func (h *history) buttons() []front.Button {
	files := !h.app.visit.IsRemote()
	switch {
	case len(h.entries) == 0 && files:
		return []front.Button{{Label: "Import a game", Colour: paint.Accent, Press: h.askImport}}
	case len(h.entries) == 0:
		return []front.Button{{Label: "Back", Colour: paint.Accent, Press: h.app.back}}
	}
	buttons := []front.Button{{Label: "Replay", Colour: paint.Accent, Press: h.replay}}
	if files {
		buttons = append(buttons, front.Button{Label: "Export", Colour: paint.Accent, Press: h.askExport})
	}
	buttons = append(buttons, front.Button{Label: "Forget", Colour: paint.Orange, Press: h.askForget})
	if entry := h.entries[h.chosen]; !entry.Over {
		resume := front.Button{Label: "Resume", Colour: paint.Good, Press: func() { h.app.Resume(entry.ID) }}
		return append([]front.Button{resume}, buttons...)
	}
	return buttons
}

func (h *history) keys() []front.Key {
	keys := append([]front.Key{front.UpDown("game", h.move)}, h.bar.Keys(h.buttons())...)
	shortcuts := map[string]func(){"r": h.replay, "f": h.askForget}
	if !h.app.visit.IsRemote() {
		keys, shortcuts["e"] = append(keys, front.Press("import", h.askImport, "i")), h.askExport
	}
	if len(h.entries) > 0 {
		for press, do := range shortcuts {
			keys = append(keys, front.Key{Presses: []string{press}, Do: func(string) { do() }})
		}
	}
	return append(keys, h.app.helpKey(nil, nil), h.app.backKey("back"))
}

func (h *history) replay() {
	replay, err := h.app.visit.Replay(h.entries[h.chosen].ID)
	if err != nil {
		h.app.complain(err)
		return
	}
	h.app.Replay(replay)
}

func (h *history) askExport() {
	entry := h.entries[h.chosen]
	h.app.ask("Export to which file?", entry.Game+"-"+entry.ID+".json", func(typed string) error {
		path := textfile.TypedPath(typed)
		err := h.app.visit.ExportFile(entry.ID, path)
		if err == nil {
			whole, _ := filepath.Abs(path) // The file has just been written there.
			h.app.remark = paint.Good.Text("Exported to " + prose.Clean(whole) + ".")
		}
		return err
	})
}

func (h *history) askImport() {
	h.app.ask("Import which file?", "", func(typed string) error {
		imported, err := h.app.visit.Import(textfile.TypedPath(typed), nil)
		if err == nil {
			h.chosen = 0
			h.refresh()
			h.app.remark = paint.Good.Text(imported.String())
		}
		return err
	})
}

func (h *history) askForget() {
	a, entry := h.app, h.entries[h.chosen]
	about := a.visit.Describe(entry).String()
	forget := func() {
		if err := a.visit.Forget(entry.ID); err != nil {
			a.complain(err)
		}
		a.menu.drop(entry.ID)
		a.back()
	}
	a.push(&form{app: a, title: paint.Orange.Bold("Forget game " + entry.ID + " for good?"), rows: func() []row {
		return []row{{label: "Keep it", help: about, press: a.back}, {label: "Forget it", help: about, press: forget}}
	}})
}

func (h *history) status() paint.Text {
	if len(h.entries) == 0 {
		return nil
	}
	e := h.entries[h.chosen]
	about := "Game " + prose.Clean(e.ID) + ", " + prose.Count(e.Moves, "move", "moves") + ", " + h.app.visit.When(e.Updated) + "."
	if !e.Counts {
		about += " Not in the statistics."
	}
	return paint.Dim.Text(about)
}

func (h *history) draw(c *paint.Canvas) {
	page := drawHeading(c, paint.Accent.Bold(h.app.visit.Whose("games")))
	h.bar.Draw(page, page.Height()-1, h.buttons(), true)
	list := page.Rows(0, page.Height()-2)
	if len(h.entries) == 0 {
		list.CentreEach(list.Height()/2, paint.Dim.Text("No games yet. Every game that you play is kept here.").Wrap(list.Width()))
		return
	}
	if !front.Roomy(c) {
		list = h.drawInFull(list)
	}
	first := paint.Scroll(len(h.entries), h.chosen, list.Height())
	for i := first; i < min(len(h.entries), first+list.Height()); i++ {
		h.drawEntry(list.Region(0, i-first, list.Width()-2, 1), i)
	}
	drawScrollMarks(list, first > 0, first+list.Height() < len(h.entries))
}

// drawInFull repeats the chosen game under a narrow list if its row is cut short, and returns the room that is left.
func (h *history) drawInFull(list *paint.Canvas) *paint.Canvas {
	const height = 3
	about := h.app.visit.Describe(h.entries[h.chosen])
	if below := list.Rows(list.Height()-height, height); about.Width() > list.Width()-4 {
		below.Block(0, 0, below.Paragraph(about))
	}
	return list.Rows(0, list.Height()-height-1)
}

func (h *history) drawEntry(c *paint.Canvas, i int) {
	width := c.Width()
	if width > front.MinSceneWidth {
		when := paint.Dim.Text(h.app.visit.When(h.entries[i].Updated))
		c.Right(0, when)
		width -= when.Width() + 2
	}
	c.Put(0, 0, paint.Join(pointer(i == h.chosen, paint.Accent), h.app.visit.Describe(h.entries[i])).Fit(width))
	c.OnClick(0, 0, c.Width(), 1, func() { h.move(i - h.chosen) })
}
