package tui

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// A page is text to read, which scrolls if it must.
type page struct {
	app    *App
	title  msg.Message
	layout func(ui.Layout) []paint.Text

	first         int
	lines, height int // as last drawn
}

func (a *App) showPage(title msg.Message, layout func(ui.Layout) []paint.Text) {
	a.push(&page{app: a, title: title, layout: layout})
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

func (p *page) keys() []ui.Key {
	does := msg.New("done")
	if p.first+p.height < p.lines {
		does = msg.New("more")
	}
	return []ui.Key{
		ui.UpDown(msg.New("scroll"), p.scroll),
		ui.Arrows("pgup pgdn", msg.New("page"), p.turn, "pgup", "pgdown"),
		ui.Press(does, p.readOn, "enter", "space"),
		ui.Press(msg.New("back"), p.app.back, "esc", "?", "q"),
	}
}

func (p *page) status() paint.Text {
	if p.lines <= p.height {
		return nil
	}
	return p.app.say(msg.New("Lines {first} to {last} of {lines}").Int("first", p.first+1).Int("last", p.first+p.height).Int("lines", p.lines).In(msg.Faint))
}

func (p *page) size(width, height int) (int, int) {
	if height <= ui.SceneHeight {
		return pageSize(width, height, 0)
	}
	width, _ = pageSize(width, height, 0)
	lines := p.layout(ui.Layout{Language: p.app.player.Language(), Width: width - 2*pageMargin - scrollMarkWidth, Art: true})
	return pageSize(width, height, len(lines))
}

func (p *page) draw(c *paint.Canvas) {
	body := drawHeading(c, p.title)
	layout := ui.LayoutOf(body)
	layout.Width -= scrollMarkWidth
	lines := p.layout(layout)
	p.lines, p.height = len(lines), body.Height()
	p.scroll(0)
	last := min(p.lines, p.first+p.height)
	body.Block(0, 0, lines[p.first:last])
	drawScrollMarks(body, p.first > 0, last < p.lines)
	body.OnClick(body.Width()-1, 0, 1, 1, func() { p.turn(-1) })
	body.OnClick(body.Width()-1, body.Height()-1, 1, 1, func() { p.turn(1) })
}

// helpKey opens a page of the keys that work now and, given a game's options, the rules in force.
func (a *App) helpKey(kind game.Kind, config func() game.Config) ui.Key {
	return ui.Press(msg.New("help"), func() {
		var usages []game.Usage
		for _, key := range a.listedKeys() {
			usages = append(usages, game.Usage{Form: key.Label, Does: key.Does})
		}
		usages = append(usages,
			game.Usage{Form: msg.New("mouse"), Does: msg.New("click anything that you can choose")},
			game.Usage{Form: msg.Raw(interrupt), Does: msg.New("leave Parlour")})
		title, rules := heading("Help"), []game.Section(nil)
		if config != nil {
			title, rules = msg.New("{game} help").With("game", kind.Title).In(kind.Colour|msg.Bold), config().Rules()
		}
		a.showPage(title, func(layout ui.Layout) []paint.Text {
			return slices.Concat(layout.Wrap(heading("Keys")), ui.UsageLines(usages, layout), []paint.Text{nil}, ui.SectionLines(rules, layout))
		})
	}, "?", "f1")
}
