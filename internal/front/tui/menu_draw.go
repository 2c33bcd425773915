package tui

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

var titleInks = []paint.Colour{paint.Red, paint.Orange, paint.Yellow, paint.Green, paint.Blue, paint.Violet, paint.Pink}

func (m *menu) draw(c *paint.Canvas) {
	if !ui.Roomy(c) {
		m.drawCompact(c)
		return
	}
	const emblemHeight = 8
	titleHeight := min(4, c.Height()-emblemHeight-len(m.entries))
	y := min(1, c.Height()-titleHeight-emblemHeight-len(m.entries))
	if c.ASCII() {
		c.Centre(y+1, paint.Tiles("PARLOUR", titleInks...))
	} else {
		c.CentreBlock(y, paint.SmallHeadline("PARLOUR", titleInks...))
	}
	chosen := m.index()
	m.drawEmblems(c.Region(2, y+titleHeight, c.Width()-4, emblemHeight), m.entries[chosen].kind)

	y += titleHeight + emblemHeight
	y += (c.Height() - y - len(m.entries) + 1) / 2
	for i, e := range m.entries {
		row := c.Region(1, y+i, c.Width()-2, 1)
		m.drawAbout(row, e, i == chosen)
		m.drawEntry(row, e, i == chosen)
	}
}

// drawAbout puts an entry's blurb and record between its title and its options.
func (m *menu) drawAbout(row *paint.Canvas, e entry, chosen bool) {
	const left, optionsWidth = 17, 10
	c := row.Region(left, 0, row.Width()-left-optionsWidth, 1)
	record := c.Say(e.record.In(e.colour())).Fit(c.Width() / 3)
	c.Right(0, record)
	ink := paint.Dim
	if chosen {
		ink = paint.Default
	}
	c.Put(0, 0, ink.Text(c.Language().String(e.blurb)).Fit(c.Width()-record.Width()-1))
}

// drawEmblems shows a picture of each game. The chosen one is underlined.
func (m *menu) drawEmblems(c *paint.Canvas, chosen game.Kind) {
	games := slices.DeleteFunc(m.app.player.Offered(), func(kind game.Kind) bool { return kind.Occasion || m.app.looks[kind.Spec].Emblem == nil })
	width := c.Width() / max(1, len(games))
	for i, kind := range games {
		frame := c.Region(i*width, 0, width, c.Height())
		y := frame.CentreBlock(0, m.app.emblem(kind))
		if kind == chosen {
			frame.Centre(y, paint.ColourOf(kind.Colour).Text(strings.Repeat("━", width-4)))
		}
		frame.OnClick(0, 0, width, c.Height(), func() { m.app.Start(kind) })
	}
}

func (m *menu) drawCompact(c *paint.Canvas) {
	const listWidth = 28
	top, chosen := (c.Height()-ui.MinSceneHeight)/2, m.index()
	c.Centre(top, paint.Tiles("PARLOUR", titleInks...))
	for i, e := range m.entries {
		m.drawEntry(c.Region((c.Width()-listWidth)/2, top+2+i, listWidth, 1), e, i == chosen)
	}
	e := m.entries[chosen]
	about := c.Region(1, top+ui.MinSceneHeight-2, c.Width()-2, 2)
	about.CentreEach(0, about.Paragraph(paint.JoinWith(" ", paint.Dim.Text(c.Language().String(e.blurb)), c.Say(e.record.In(e.colour()|msg.Whole)))))
}

func (m *menu) drawEntry(c *paint.Canvas, e entry, chosen bool) {
	title := e.title.In(msg.Bold)
	if chosen {
		title = title.In(e.colour())
	}
	choose := func(do func()) func() {
		return func() {
			m.chosen = e.name
			do()
		}
	}
	c.OnClick(0, 0, c.Width(), 1, choose(e.open))
	c.Put(0, 0, paint.Join(pointer(chosen, paint.ColourOf(e.colour())), c.Say(title)))
	if e.options != nil {
		link := paint.ButtonLabel(c.Language().String(msg.New("options")), paint.Dim, false)
		c.Button(c.Width()-link.Width(), 0, link, choose(e.options))
	}
}
