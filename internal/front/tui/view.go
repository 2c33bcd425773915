package tui

import (
	"slices"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/msg"
)

// Under every screen are two rows of status and one of keys.
const (
	statusHeight = 2
	chromeHeight = statusHeight + 1

	minWidth, minHeight = ui.MinSceneWidth, ui.MinSceneHeight + chromeHeight
)

func (a *App) tooSmall() bool { return a.width < minWidth || a.height < minHeight }

// A sizer is a screen that may fill more than the usual room.
type sizer interface {
	size(width, height int) (int, int)
}

// size is how much of the terminal the screen on top uses, with its status and keys.
func (a *App) size() (width, height int) {
	fill := ui.UsualSize
	if s, ok := a.top().(sizer); ok {
		fill = s.size
	}
	if a.tooSmall() {
		return min(a.width, ui.SceneWidth), a.height
	}
	width, height = fill(a.width, a.height-chromeHeight)
	return width, height + chromeHeight
}

// statusWidth is the room for a line of the status.
func (a *App) statusWidth() int {
	width, _ := a.size()
	return width - 2
}

// margins centre the screen on a terminal that is larger than it.
func (a *App) margins() (left, top int) {
	return max(0, a.width-a.canvas.Width()) / 2, max(0, a.height-a.canvas.Height()) / 2
}

func (a *App) redraw() {
	c := a.canvas
	width, height := a.size()
	c.Reset(width, height, front.Adapt(a.theme, &a.player.Settings))
	if a.tooSmall() {
		lines := c.Paragraph(c.Say(msg.New("Too small: make the window at least {width}x{height}.").Int("width", minWidth).Int("height", minHeight)))
		c.CentreEach((c.Height()-len(lines))/2, lines)
		return
	}
	if s, ok := a.top().(interface{ ink() paint.Colour }); ok {
		c = c.Inked(s.ink())
	}
	body := c.Rows(0, c.Height()-chromeHeight)
	if a.question != nil && a.question.backdrop != nil {
		a.question.backdrop(body)
	} else {
		a.top().draw(body)
	}

	message := c.Say(msg.Join(a.notice, a.remark))
	switch {
	case a.question != nil:
		body.OnClick(0, 0, body.Width(), body.Height(), func() {})
		a.question.draw(c.Region(1, body.Height(), c.Width()-2, statusHeight))
		if a.question.byMouse {
			a.question.drawKeypad(body)
		}
		drawMessage(body, message, 0)
	case len(message) > 0:
		drawMessage(c.Rows(0, c.Height()-1), message, statusHeight)
	default:
		status := a.top().status()
		if p := a.playing(); p != nil && p.reminder() != nil {
			status = paint.JoinWith(" ", p.reminder(), status)
		}
		drawMessage(c.Rows(0, c.Height()-1), status, statusHeight)
	}
	drawFooter(c.Rows(c.Height()-1, 1), a.listedKeys())
}

func (a *App) fitsStatus(text paint.Text) bool {
	return len(text.Wrap(a.statusWidth())) <= statusHeight
}

// drawMessage fills the last rows of a canvas. A long message climbs over the screen rather than be cut.
func drawMessage(c *paint.Canvas, text paint.Text, rows int) {
	if len(text) == 0 {
		return
	}
	lines := c.Region(1, 1, c.Width()-2, c.Height()-1).Paragraph(text)
	top := c.Height() - max(rows, len(lines))
	if len(lines) > rows {
		c.Rows(top-1, len(lines)+1).Clear()
	}
	c.CentreEach(top, lines)
}

// drawFooter lists as many keys as fit, and each can be clicked. Minor keys go first, and the last two stay: help and the way out.
func drawFooter(c *paint.Canvas, keys []ui.Key) {
	const kept = 2
	gap := paint.Faint.Text(" · ")
	labels, width := make([]paint.Text, len(keys)), -gap.Width()
	for i, key := range keys {
		labels[i] = paint.Text{
			{Text: c.Language().String(key.Label), Style: paint.Style{Ink: paint.Accent, Bold: true}},
			{Text: " " + c.Language().String(key.Does), Style: paint.Style{Ink: paint.Dim}},
		}
		width += gap.Width() + labels[i].Width()
	}
	for width > c.Width() && len(keys) > kept {
		drop := len(keys) - kept - 1
		for i := range drop + 1 {
			if keys[i].Minor {
				drop = i
			}
		}
		width -= gap.Width() + labels[drop].Width()
		keys, labels = slices.Delete(keys, drop, drop+1), slices.Delete(labels, drop, drop+1)
	}
	x := (c.Width() - width) / 2
	for i := range keys {
		if i > 0 {
			x = c.Put(x, 0, gap)
		}
		do, press := keys[i].Do, keys[i].Presses[0]
		x = c.Button(x, 0, labels[i], func() {
			if press != ui.AnyCharacter {
				do(press)
			}
		})
	}
}

// heading is the title of a page.
func heading(title msg.Pattern) msg.Message { return msg.New(title).In(msg.Accent | msg.Bold) }

// What a heading takes from a roomy page: the rows over its body, and the columns at each side.
const headingHeight, pageMargin = 3, 4

// pageSize is the size of a page whose body has some rows. However wide the terminal, its lines stay short enough to read.
func pageSize(width, height, rows int) (int, int) {
	const widest = 100
	if width < widest {
		width = min(width, ui.SceneWidth)
	}
	return min(width, widest), min(height, max(ui.SceneHeight, headingHeight+rows))
}

// drawHeading titles a page and returns the space under the title.
func drawHeading(c *paint.Canvas, title msg.Message) *paint.Canvas {
	top, margin := 0, 1
	if ui.Roomy(c) {
		top, margin = 1, pageMargin
	}
	page := c.Region(margin, top, c.Width()-2*margin, c.Height()-top)
	x := page.Put(0, 0, c.Say(title).Fit(page.Width()))
	page.Put(x+1, 0, paint.Rule(page.Width()-x-1))
	return page.Rows(1+top, page.Height()-1-top)
}

// pointer marks the chosen row of a list.
func pointer(chosen bool, ink paint.Colour) paint.Text {
	if chosen {
		return ink.Bold("▸ ")
	}
	return paint.Plain("  ")
}
