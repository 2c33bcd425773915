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

func (*menu) size(width, height int) (int, int) { return ui.ScaledSize(width, height) }

func (m *menu) draw(c *paint.Canvas) {
	switch {
	case ui.Scaled(c):
		m.drawLarge(c)
	case ui.Roomy(c):
		m.drawRoomy(c)
	default:
		m.drawCompact(c)
	}
}

// drawLarge gives the title and the pictures all the room that the entries leave.
func (m *menu) drawLarge(c *paint.Canvas) {
	const listWidth, leastPicture = 96, 11
	spacing := 1
	if 2*len(m.entries) <= c.Height()*2/5 {
		spacing = 2
	}
	above := c.Height() - spacing*len(m.entries) - 1
	title := c.Rows(0, min(above*2/5, above-leastPicture))
	letters := strings.Split("PARLOUR", "")
	t := title.TypeFor(c.Width()/(len(letters)+3), max(3, title.Height()-2), letters...)
	title = title.Inset((c.Width()-len(letters)*max(3, 5*int(t)))/2, 0)
	for i, letter := range letters {
		title.Cell(i, 0, len(letters), 1).Label(letter, t, paint.Style{Ink: titleInks[i], Bold: true})
	}
	m.drawEmblems(c.Region(2, title.Height(), c.Width()-4, above-title.Height()), true)
	m.drawEntries(c.Region((c.Width()-listWidth)/2, above+1, listWidth, c.Height()), spacing)
}

func (m *menu) drawRoomy(c *paint.Canvas) {
	const emblemHeight = 8
	titleHeight := min(4, c.Height()-emblemHeight-len(m.entries))
	y := min(1, c.Height()-titleHeight-emblemHeight-len(m.entries))
	if c.ASCII() {
		c.Centre(y+1, paint.Tiles("PARLOUR", titleInks...))
	} else {
		c.CentreBlock(y, paint.SmallHeadline("PARLOUR", titleInks...))
	}
	m.drawEmblems(c.Region(2, y+titleHeight, c.Width()-4, emblemHeight), false)

	y += titleHeight + emblemHeight
	y += (c.Height() - y - len(m.entries) + 1) / 2
	m.drawEntries(c.Region(1, y, c.Width()-2, c.Height()), 1)
}

func (m *menu) drawEntries(c *paint.Canvas, spacing int) {
	chosen, left := m.index(), max(17, m.titleWidth(c))
	for i, e := range m.entries {
		row := c.Rows(i*spacing, 1)
		m.drawAbout(row.Region(left, 0, c.Width()-left-optionsLink(c).Width()-1, 1), e, i == chosen)
		m.drawEntry(row, e, i == chosen)
	}
}

// titleWidth is that of the widest title, with the pointer before it and a space after.
func (m *menu) titleWidth(c *paint.Canvas) (width int) {
	for _, e := range m.entries {
		width = max(width, c.Say(e.title).Width()+3)
	}
	return width
}

func optionsLink(c *paint.Canvas) paint.Text {
	return paint.ButtonLabel(c.Language().String(msg.New("options")), paint.Dim, false)
}

// drawAbout puts an entry's blurb and record between its title and its options.
func (m *menu) drawAbout(c *paint.Canvas, e entry, chosen bool) {
	record := c.Say(e.record.In(e.colour())).Fit(c.Width() / 3)
	c.Right(0, record)
	ink := paint.Dim
	if chosen {
		ink = paint.Default
	}
	c.Put(0, 0, ink.Text(c.Language().String(e.blurb)).Fit(c.Width()-record.Width()-1))
}

// drawEmblems shows a picture of each game. The chosen one is underlined.
func (m *menu) drawEmblems(c *paint.Canvas, large bool) {
	games := slices.DeleteFunc(m.app.player.Offered(), func(kind game.Kind) bool { return kind.Occasion || m.app.looks[kind.Spec].Emblem == nil })
	width := c.Width() / max(1, len(games))
	for i, kind := range games {
		frame := c.Region(i*width, 0, width, c.Height())
		y, emblem := c.Height()-1, m.app.emblem(kind)
		if picture := m.app.looks[kind.Spec].Picture; !large {
			y = frame.CentreBlock(0, emblem)
		} else if picture != nil {
			picture(frame.Region(1, 0, width-2, y))
		} else {
			frame.CentreBlock((y-len(emblem))/2, emblem)
		}
		if kind == m.entries[m.index()].kind {
			frame.Centre(y, paint.ColourOf(kind.Colour).Text(strings.Repeat("━", width-4)))
		}
		frame.OnClick(0, 0, width, c.Height(), func() { m.app.Start(kind) })
	}
}

func (m *menu) drawCompact(c *paint.Canvas) {
	listWidth := min(c.Width(), max(28, m.titleWidth(c)+optionsLink(c).Width()))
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
	c.Put(0, 0, paint.Join(pointer(chosen, paint.ColourOf(e.colour())), c.Say(title)).Fit(c.Width()))
	if e.options != nil {
		link := optionsLink(c)
		c.Button(c.Width()-link.Width(), 0, link, choose(e.options))
	}
}
