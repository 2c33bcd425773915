package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front"
	"parlour/internal/front/paint"
)

// Under every screen are two rows of status and one of keys.
const (
	statusHeight = 2
	chromeHeight = statusHeight + 1

	minWidth, minHeight = front.MinSceneWidth, front.MinSceneHeight + chromeHeight
	maxWidth, maxHeight = front.SceneWidth, front.SceneHeight + chromeHeight
)

func (a *App) tooSmall() bool { return a.width < minWidth || a.height < minHeight }

// margins centre the screen on a terminal that is larger than it.
func (a *App) margins() (left, top int) {
	return max(0, a.width-maxWidth) / 2, max(0, a.height-maxHeight) / 2
}

// View implements tea.Model.
func (a *App) View() tea.View {
	c := paint.NewCanvas(min(a.width, maxWidth), min(a.height, maxHeight), a.visit.Adapt(a.theme))
	if a.tooSmall() {
		drawTooSmall(c)
	} else {
		a.draw(c)
	}
	a.drawn = c

	view := tea.NewView(c.Render(a.margins()))
	view.AltScreen, view.MouseMode = true, tea.MouseModeCellMotion
	return view
}

func (a *App) draw(c *paint.Canvas) {
	if s, ok := a.top().(interface{ ink() paint.Colour }); ok {
		c = c.Inked(s.ink())
	}
	body := c.Rows(0, c.Height()-chromeHeight)
	status := c.Region(1, body.Height(), c.Width()-2, statusHeight)
	if a.question != nil && a.question.backdrop != nil {
		a.question.backdrop(body)
	} else {
		a.top().draw(body)
	}

	message := paint.Join(a.notice, a.remark)
	switch {
	case a.question != nil:
		body.OnClick(0, 0, body.Width(), body.Height(), func() {})
		if a.question.draw(status); a.question.byMouse {
			a.question.drawKeypad(body)
		}
		drawMessage(body, message, 0)
	case len(message) > 0:
		drawMessage(c.Rows(0, c.Height()-1), message, statusHeight)
	default:
		drawMessage(c.Rows(0, c.Height()-1), a.top().status(), statusHeight)
	}
	drawFooter(c.Rows(c.Height()-1, 1), a.listedKeys())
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

func drawTooSmall(c *paint.Canvas) {
	lines := c.Paragraph(paint.Plain(fmt.Sprintf("Too small: make the window at least %dx%d.", minWidth, minHeight)))
	c.CentreEach((c.Height()-len(lines))/2, lines)
}

const footerGap = " · "

// drawFooter lists as many keys as fit. Each can be clicked.
func drawFooter(c *paint.Canvas, keys []front.Key) {
	keys = fitFooter(keys, c.Width())
	x := (c.Width() - footerWidth(keys)) / 2
	for i, key := range keys {
		if i > 0 {
			x = c.Put(x, 0, paint.Faint.Text(footerGap))
		}
		x = c.Button(x, 0, footerLabel(key), func() {
			if key.Presses[0] != front.AnyCharacter {
				key.Do(key.Presses[0])
			}
		})
	}
}

// fitFooter drops minor keys first, and keeps the last two: help and the way out.
func fitFooter(keys []front.Key, width int) []front.Key {
	const kept = 2
	for footerWidth(keys) > width && len(keys) > kept {
		drop := len(keys) - kept - 1
		for i, key := range keys[:drop+1] {
			if key.Minor {
				drop = i
			}
		}
		keys = slices.Delete(keys, drop, drop+1)
	}
	return keys
}

func footerLabel(key front.Key) paint.Text {
	return paint.Join(paint.Accent.Bold(key.Label), paint.Dim.Text(" "+key.Does))
}

func footerWidth(keys []front.Key) int {
	labels := make([]paint.Text, len(keys))
	for i, key := range keys {
		labels[i] = footerLabel(key)
	}
	return paint.JoinWith(footerGap, labels...).Width()
}

// drawHeading titles a page and returns the space under the title.
func drawHeading(c *paint.Canvas, title paint.Text) *paint.Canvas {
	top, margin := 0, 1
	if front.Roomy(c) {
		top, margin = 1, 4
	}
	page := c.Region(margin, top, c.Width()-2*margin, c.Height()-top)
	x := page.Put(0, 0, title.Fit(page.Width()))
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
