package tui

import (
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/front/paint"
)

func titleInks() []paint.Colour {
	return []paint.Colour{paint.Red, paint.Orange, paint.Yellow, paint.Green, paint.Blue, paint.Violet, paint.Pink}
}

func (m *menu) draw(c *paint.Canvas) {
	entries := m.entries()
	if !front.Roomy(c) {
		m.drawCompact(c, entries)
		return
	}
	const emblemHeight = 8
	titleHeight := min(4, c.Height()-emblemHeight-len(entries))
	y := min(1, c.Height()-titleHeight-emblemHeight-len(entries))
	if c.ASCII() {
		c.Centre(y+1, paint.Tiles("PARLOUR", titleInks()...))
	} else {
		c.CentreBlock(y, paint.SmallHeadline("PARLOUR", titleInks()...))
	}
	chosen := m.index(entries)
	m.drawEmblems(c.Region(2, y+titleHeight, c.Width()-4, emblemHeight), entries[chosen].game)

	y += titleHeight + emblemHeight
	y += (c.Height() - y - len(entries) + 1) / 2
	for i, e := range entries {
		row := c.Region(1, y+i, c.Width()-2, 1)
		m.drawAbout(row, e, i == chosen)
		m.drawEntry(row, e, i == chosen)
	}
}

// drawAbout puts an entry's blurb and record between its title and its options.
func (m *menu) drawAbout(row *paint.Canvas, e entry, chosen bool) {
	const left, optionsWidth = 17, 10
	c := row.Region(left, 0, row.Width()-left-optionsWidth, 1)
	record := e.colour().Text(e.record).Fit(c.Width() / 3)
	c.Right(0, record)
	if !chosen {
		e.blurb = e.blurb.In(paint.Dim)
	}
	c.Put(0, 0, e.blurb.Fit(c.Width()-record.Width()-1))
}

// drawEmblems shows a picture of each game. The chosen one is underlined.
func (m *menu) drawEmblems(c *paint.Canvas, chosen *front.Game) {
	games := slices.DeleteFunc(slices.Clone(m.app.visit.Games), func(g *front.Game) bool { return g.Hosted })
	width := c.Width() / len(games)
	for i, g := range games {
		frame := c.Region(i*width, 0, width, c.Height())
		y := frame.CentreBlock(0, g.Emblem())
		if g == chosen {
			frame.Centre(y, g.Colour.Text(strings.Repeat("━", width-4)))
		}
		frame.OnClick(0, 0, width, c.Height(), func() { m.app.Start(g) })
	}
}

func (m *menu) drawCompact(c *paint.Canvas, entries []entry) {
	const listWidth = 28
	top, chosen := (c.Height()-front.MinSceneHeight)/2, m.index(entries)
	c.Centre(top, paint.Tiles("PARLOUR", titleInks()...))
	for i, e := range entries {
		m.drawEntry(c.Region((c.Width()-listWidth)/2, top+2+i, listWidth, 1), e, i == chosen)
	}
	e := entries[chosen]
	about := c.Region(1, top+front.MinSceneHeight-2, c.Width()-2, 2)
	about.CentreEach(0, about.Paragraph(paint.JoinWith(" ", e.blurb.In(paint.Dim), paint.Style{Ink: e.colour(), Whole: true}.Text(e.record))))
}

func (m *menu) drawEntry(c *paint.Canvas, e entry, chosen bool) {
	title := paint.Default.Bold(e.title)
	if chosen {
		title = e.colour().Bold(e.title)
	}
	choose := func(do func()) func() {
		return func() {
			m.chosen = e.title
			do()
		}
	}
	c.OnClick(0, 0, c.Width(), 1, choose(e.open))
	c.Put(0, 0, paint.Join(pointer(chosen, e.colour()), title))
	if e.options != nil {
		link := paint.ButtonLabel("options", paint.Dim, false)
		c.Button(c.Width()-link.Width(), 0, link, choose(e.options))
	}
}
