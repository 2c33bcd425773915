package tui

import (
	"slices"
	"strings"

	"parlour/internal/front"
	"parlour/internal/paint"
)

// menu is the first screen.
type menu struct {
	app    *App
	chosen int
	// unfinished is the game that the player last stepped away from.
	unfinished *play
}

// An entry is one row of the menu.
type entry struct {
	title, blurb string
	game         *front.Game // whose emblem goes with it, if any
	open         func()
	options      func() // nil if it has none
}

func (e entry) colour() paint.Colour {
	if e.game != nil {
		return e.game.Colour
	}
	return paint.Accent
}

func (m *menu) entries() []entry {
	a := m.app
	var entries []entry
	if p := m.unfinished; p != nil {
		entries = append(entries, entry{title: "Continue", blurb: "Back to your game of " + p.round.Game.Title, game: p.round.Game, open: p.resume})
	}
	for _, g := range a.visit.Games {
		e := entry{title: g.Title, blurb: g.Blurb, game: g, open: func() { a.Start(g) }}
		if g.Fields != nil {
			e.options = func() { a.push(optionsForm(a, g)) }
		}
		entries = append(entries, e)
	}
	return append(entries, entry{title: "Settings", blurb: "Your name, colours and pace", open: func() { a.push(settingsForm(a)) }})
}

// setUnfinished offers a game, or none, to continue.
func (m *menu) setUnfinished(p *play) { m.unfinished, m.chosen = p, 0 }

// point chooses a game's own entry.
func (m *menu) point(g *front.Game) {
	m.chosen = slices.IndexFunc(m.entries(), func(e entry) bool { return e.title == g.Title })
}

func (m *menu) keys() []front.Key {
	entries := m.entries()
	chosen := entries[m.chosen]
	verb := "open"
	if chosen.game != nil {
		verb = "play"
	}
	keys := []front.Key{
		front.UpDown("choose", func(by int) { m.chosen = (m.chosen + by + len(entries)) % len(entries) }),
		front.Press(verb, chosen.open, "enter", "space"),
	}
	if chosen.options != nil {
		keys = append(keys, front.Press("options", chosen.options, "o", "right"))
	}
	var options front.Options
	if chosen.game != nil {
		options = m.app.visit.Options(chosen.game)
	}
	return append(keys, m.app.helpKey(chosen.game, options), front.Press("quit", m.app.back, "esc", "q"))
}

func (m *menu) status() paint.Text { return nil }

func titleInks() []paint.Colour {
	return []paint.Colour{paint.Red, paint.Orange, paint.Yellow, paint.Green, paint.Blue, paint.Violet, paint.Pink}
}

func (m *menu) draw(c *paint.Canvas) {
	entries := m.entries()
	if !front.Roomy(c) {
		m.drawCompact(c, entries)
		return
	}
	if c.ASCII() {
		c.Centre(2, paint.Tiles("PARLOUR", titleInks()...))
	} else {
		c.CentreBlock(1, paint.SmallHeadline("PARLOUR", titleInks()...))
	}
	const emblemsTop, emblemHeight, blurbLeft = 5, 8, 16
	m.drawEmblems(c.Region(2, emblemsTop, c.Width()-4, emblemHeight), entries[m.chosen].game)

	list := c.Region(3, emblemsTop+emblemHeight, c.Width()-5, c.Height()-emblemsTop-emblemHeight)
	top := (list.Height() - len(entries) + 1) / 2
	for i, e := range entries {
		row := list.Rows(top+i, 1)
		blurb := paint.Dim.Text(e.blurb)
		if i == m.chosen {
			blurb = paint.Plain(e.blurb)
		}
		row.Put(blurbLeft, 0, blurb.Fit(row.Width()-blurbLeft))
		m.drawEntry(row, i, e)
	}
}

// drawEmblems shows a picture of each game. The chosen one is underlined.
func (m *menu) drawEmblems(c *paint.Canvas, chosen *front.Game) {
	games := m.app.visit.Games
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
	top := (c.Height() - front.MinSceneHeight) / 2
	c.Centre(top+1, paint.Tiles("PARLOUR", titleInks()...))
	for i, e := range entries {
		m.drawEntry(c.Region((c.Width()-listWidth)/2, top+3+i, listWidth, 1), i, e)
	}
	blurb := c.Region(1, c.Height()-2, c.Width()-2, 2)
	blurb.CentreEach(0, blurb.Paragraph(paint.Dim.Text(entries[m.chosen].blurb)))
}

func (m *menu) drawEntry(c *paint.Canvas, i int, e entry) {
	title := paint.Default.Bold(e.title)
	if i == m.chosen {
		title = e.colour().Bold(e.title)
	}
	choose := func(do func()) func() {
		return func() {
			m.chosen = i
			do()
		}
	}
	c.OnClick(0, 0, c.Width(), 1, choose(e.open))
	c.Put(0, 0, paint.Join(pointer(i == m.chosen, e.colour()), title))
	if e.options != nil {
		link := paint.ButtonLabel("options", paint.Dim, false)
		c.Button(c.Width()-link.Width(), 0, link, choose(e.options))
	}
}
