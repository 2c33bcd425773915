package tui

import (
	"fmt"

	"parlour/internal/front"
	"parlour/internal/front/paint"
)

// A page is text to read, which scrolls if it must.
type page struct {
	app    *App
	title  paint.Text
	layout func(width int) []paint.Text

	first         int
	lines, height int // as last drawn
}

func (p *page) scroll(by int) { p.first = max(0, min(p.first+by, p.lines-p.height)) }

func (p *page) turn(by int) { p.scroll(by * (p.height - 1)) }

// readOn shows the next part, and after the last goes back.
func (p *page) readOn() {
	if p.first+p.height >= p.lines {
		p.app.back()
	} else {
		p.turn(1)
	}
}

func (p *page) keys() []front.Key {
	does := "done"
	if p.first+p.height < p.lines {
		does = "more"
	}
	return []front.Key{
		front.UpDown("scroll", p.scroll),
		front.Arrows("pgup pgdn", "page", p.turn, "pgup", "pgdown"),
		front.Press(does, p.readOn, "enter", "space"),
		front.Press("back", p.app.back, "esc", "?", "q"),
	}
}

func (p *page) status() paint.Text {
	if p.lines <= p.height {
		return nil
	}
	return paint.Faint.Text(fmt.Sprintf("Lines %d to %d of %d", p.first+1, p.first+p.height, p.lines))
}

func (p *page) draw(c *paint.Canvas) {
	body := drawHeading(c, p.title)
	lines := p.layout(body.Width() - 2)
	p.lines, p.height = len(lines), body.Height()
	p.scroll(0)
	last := min(p.lines, p.first+p.height)
	body.Block(0, 0, lines[p.first:last])
	drawScrollMarks(body, p.first > 0, last < p.lines)
	body.OnClick(body.Width()-1, 0, 1, 1, func() { p.turn(-1) })
	body.OnClick(body.Width()-1, body.Height()-1, 1, 1, func() { p.turn(1) })
}
