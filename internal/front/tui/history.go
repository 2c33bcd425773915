package tui

import (
	"path/filepath"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
	"parlour/internal/player"
	"parlour/internal/prose"
	"parlour/internal/textfile"
)

// historyPage is how many more games are read each time the list is scrolled to its end.
const historyPage = 100

// history lists the player's games.
type history struct {
	app     *App
	entries []player.Entry
	limit   int
	chosen  int
	bar     ui.ButtonBar
}

func (h *history) refresh() {
	h.limit = max(h.limit, historyPage)
	entries, err := h.app.player.History.List(h.app.ctx, h.limit)
	h.app.Complain(err)
	h.entries, h.chosen = entries, max(0, min(h.chosen, len(entries)-1))
}

func (h *history) move(by int) {
	if h.chosen+by == h.limit {
		h.limit += historyPage
		h.refresh()
	}
	h.chosen, h.bar.Focus = max(0, min(h.chosen+by, len(h.entries)-1)), 0
}

func (h *history) buttons() []ui.Button {
	files := h.app.player.Remote == nil
	switch {
	case len(h.entries) == 0 && files:
		return []ui.Button{{Label: msg.New("Import a game"), Colour: paint.Accent, Press: h.askImport}}
	case len(h.entries) == 0:
		return []ui.Button{{Label: msg.New("Back"), Colour: paint.Accent, Press: h.app.back}}
	}
	buttons := []ui.Button{{Label: msg.New("Replay"), Colour: paint.Accent, Press: h.replay}}
	if entry := h.entries[h.chosen]; entry.HasResults() {
		results := func() { h.app.showResults(h.app.player.Results(h.app.ctx, entry.ID)) }
		buttons = append([]ui.Button{{Label: front.ResultsTitle, Colour: paint.Yellow, Press: results}}, buttons...)
	}
	if entry := h.entries[h.chosen]; entry.Revivable() {
		again := func() { h.app.open(h.app.player.Revive(h.app.ctx, entry.ID)) }
		buttons = append(buttons, ui.Button{Label: msg.New("Play again"), Colour: paint.Good, Press: again})
	}
	if files {
		buttons = append(buttons, ui.Button{Label: msg.New("Export"), Colour: paint.Accent, Press: h.askExport})
	}
	buttons = append(buttons, ui.Button{Label: msg.New("Forget"), Colour: paint.Orange, Press: h.askForget})
	if entry := h.entries[h.chosen]; !entry.Over {
		resume := ui.Button{Label: msg.New("Resume"), Colour: paint.Good, Press: func() { h.app.resume(entry.ID) }}
		return append([]ui.Button{resume}, buttons...)
	}
	return buttons
}

func (h *history) keys() []ui.Key {
	keys := append([]ui.Key{ui.UpDown(msg.New("game"), h.move)}, h.bar.Keys(h.buttons())...)
	shortcuts := map[string]func(){"r": h.replay, "f": h.askForget}
	if h.app.player.Remote == nil {
		keys = append(keys, ui.Press(msg.New("import"), h.askImport, "i"))
		shortcuts["e"] = h.askExport
	}
	if len(h.entries) > 0 {
		for press, do := range shortcuts {
			keys = append(keys, ui.Key{Presses: []string{press}, Do: func(string) { do() }})
		}
	}
	return append(keys, h.app.helpKey(game.Kind{}, nil), h.app.backKey("back"))
}

func (h *history) replay() {
	m, err := h.app.player.History.Load(h.app.ctx, h.entries[h.chosen].ID)
	if h.app.Complain(err); err == nil {
		h.app.Replay(m)
	}
}

func (h *history) askExport() {
	entry := h.entries[h.chosen]
	h.app.ask(msg.New("Export to which file?"), entry.Game+"-"+entry.ID+".json", func(typed string) error {
		path := textfile.TypedPath(typed)
		document, err := h.app.player.History.Export(h.app.ctx, entry.ID)
		if err == nil {
			err = textfile.Create(path, document)
		}
		if err == nil {
			whole, _ := filepath.Abs(path) // The file has just been written there.
			h.app.remark = msg.New("Exported to {file}.").Str("file", prose.Clean(whole)).In(msg.Good)
		}
		return err
	})
}

func (h *history) askImport() {
	h.app.ask(msg.New("Import which file?"), "", func(typed string) error {
		imported, err := h.app.player.History.Import(h.app.ctx, textfile.TypedPath(typed), nil)
		if err == nil {
			h.chosen = 0
			h.refresh()
			h.app.remark = imported.Message().In(msg.Good)
		}
		return err
	})
}

func (h *history) askForget() {
	a, entry := h.app, h.entries[h.chosen]
	about := entry.Describe(false)
	forget := func() {
		a.Complain(a.player.History.Forget(a.ctx, entry.ID))
		a.menu.drop(entry.ID)
		a.back()
	}
	a.push(a.choices(msg.New("Forget game {id} for good?").Str("id", prose.Clean(entry.ID)).In(msg.Orange|msg.Bold),
		row{label: msg.New("Keep it"), help: about, press: a.back}, row{label: msg.New("Forget it"), help: about, press: forget}))
}

func (h *history) status() paint.Text {
	if len(h.entries) == 0 {
		return nil
	}
	e := h.entries[h.chosen]
	about := msg.Plural(e.Moves, "Game {id}, {count} move, {when}.", "Game {id}, {count} moves, {when}.").Str("id", prose.Clean(e.ID)).With("when", e.When())
	if !e.Counts {
		about = msg.Join(about, msg.New("Not in the statistics."))
	}
	return h.app.say(about.In(msg.Dim))
}

func (h *history) size(width, height int) (int, int) {
	return pageSize(width, height, len(h.entries)+2)
}

func (h *history) draw(c *paint.Canvas) {
	title := heading("Your games")
	if name := h.app.player.Name(); name != "" {
		title = heading("{player}'s games").Str("player", name)
	}
	page := drawHeading(c, title)
	h.bar.Draw(page, page.Height()-1, h.buttons(), true)
	list := page.Rows(0, page.Height()-2)
	if len(h.entries) == 0 {
		list.CentreEach(list.Height()/2, c.Say(front.NoGames.In(msg.Dim)).Wrap(list.Width()))
		return
	}
	if !ui.Roomy(c) {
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
	about := list.Say(h.entries[h.chosen].Describe(false))
	if below := list.Rows(list.Height()-height, height); about.Width() > list.Width()-4 {
		below.Block(0, 0, below.Paragraph(about))
	}
	return list.Rows(0, list.Height()-height-1)
}

func (h *history) drawEntry(c *paint.Canvas, i int) {
	width := c.Width()
	if width > ui.MinSceneWidth {
		when := c.Say(h.entries[i].When().In(msg.Dim))
		c.Right(0, when)
		width -= when.Width() + 2
	}
	c.Put(0, 0, paint.Join(pointer(i == h.chosen, paint.Accent), c.Say(h.entries[i].Describe(false))).Fit(width))
	c.OnClick(0, 0, c.Width(), 1, func() { h.move(i - h.chosen) })
}
