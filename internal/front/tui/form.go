package tui

import (
	"parlour/internal/front"
	"parlour/internal/front/paint"
)

// A form is a list of things to choose: a game's options, or the settings.
type form struct {
	app    *App
	title  paint.Text
	rows   func() []row
	game   *front.Game // whose rules the help shows, if any
	chosen int
	// listing shows rows with no value as lines of a list, not as buttons.
	listing bool
}

// A row has a value to step through or to type, or is a button.
type row struct {
	label, value, help string
	step               func(by int)
	press              func()
}

func (r row) activate() {
	if r.press != nil {
		r.press()
	} else {
		r.step(1)
	}
}

// current returns the rows and the one chosen. A change may have removed rows.
func (f *form) current() ([]row, row) {
	rows := f.rows()
	f.chosen = min(f.chosen, len(rows)-1)
	return rows, rows[f.chosen]
}

func (f *form) keys() []front.Key {
	rows, chosen := f.current()
	keys := []front.Key{front.UpDown("choose", func(by int) { f.chosen = (f.chosen + by + len(rows)) % len(rows) })}
	if chosen.step != nil {
		keys = append(keys, front.LeftRight("change", chosen.step))
	}
	keys = append(keys, front.Arrows("", "", func(by int) { f.chosen = max(0, min(f.chosen+10*by, len(rows)-1)) }, "pgup", "pgdown"))
	verb := "change"
	if chosen.value == "" {
		verb = "go"
	}
	return append(keys, front.Press(verb, chosen.activate, "enter", "space"), f.app.nextGameHelpKey(f.game), f.app.backKey("back"))
}

func (f *form) status() paint.Text {
	_, chosen := f.current()
	return paint.Dim.Text(chosen.help)
}

func (f *form) draw(c *paint.Canvas) {
	page := drawHeading(c, f.title)
	rows, _ := f.current()
	labelWidth, spacing := 0, 1
	for _, r := range rows {
		if r.value != "" {
			labelWidth = max(labelWidth, len(r.label))
		}
	}
	if 2*len(rows) <= page.Height() && !f.listing {
		spacing = 2
	}
	first := paint.Scroll(len(rows), f.chosen, page.Height())
	for i := first; i < min(len(rows), first+page.Height()); i++ {
		f.drawRow(page.Rows((i-first)*spacing, 1), i, rows[i], labelWidth)
	}
	drawScrollMarks(page, first > 0, first+page.Height() < len(rows))
}

func (f *form) drawRow(c *paint.Canvas, i int, r row, labelWidth int) {
	chosen := i == f.chosen
	click := func(do func()) func() {
		return func() {
			f.chosen = i
			do()
		}
	}
	c.OnClick(0, 0, c.Width(), 1, click(r.activate))
	x := c.Put(0, 0, pointer(chosen, paint.Accent))
	if f.listing {
		c.Put(x, 0, paint.Style{Bold: chosen}.Text(r.label).Fit(c.Width()-x-2))
		return
	}
	if r.value == "" {
		c.Put(x, 0, paint.ButtonLabel(" "+r.label+" ", paint.Good, false).Fit(c.Width()-x-2))
		return
	}
	value := paint.Plain(r.value)
	if chosen {
		value = paint.Accent.Bold(r.value)
	}
	x = c.Put(x, 0, paint.Plain(r.label).Pad(labelWidth+2))
	value = value.Fit(c.Width() - x - len("<  > v"))
	if r.step == nil {
		c.Put(x+2, 0, value)
		return
	}
	x = c.Button(x, 0, paint.Dim.Text("‹ "), click(func() { r.step(-1) }))
	c.Put(x, 0, paint.Join(value, paint.Dim.Text(" ›")))
}

// drawScrollMarks shows at the right edge that there is more above or below.
func drawScrollMarks(c *paint.Canvas, above, below bool) {
	if above {
		c.Right(0, paint.Accent.Text("▲"))
	}
	if below {
		c.Right(c.Height()-1, paint.Accent.Text("▼"))
	}
}
