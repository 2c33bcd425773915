package tui

import (
	"cmp"
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/msg"
)

// A form is a list of things to choose: a game's options, or the settings.
type form struct {
	app   *App
	title msg.Message
	rows  func() []row
	// kind and config are those of the game whose rules the help shows, if any.
	kind   game.Kind
	config func() game.Config
	chosen int
	// last holds the rows as they last were.
	last []row
	// opening is how many rows it had at first.
	opening int
	// listing shows rows with no value as lines of a list, not as buttons.
	listing bool
	// lead, if set, draws what comes above the rows, and returns the space that is left.
	lead func(*paint.Canvas) *paint.Canvas
	// note, if set, returns what is said beneath the rows.
	note func() msg.Message
	// leave, if set, is done on going back.
	leave func()
}

// choices is a form of nothing but buttons.
func (a *App) choices(title msg.Message, rows ...row) *form {
	return &form{app: a, title: title, rows: func() []row { return rows }}
}

// A row has a value to step through or to type, or is a button.
type row struct {
	label, value, help msg.Message
	indented           bool
	step               func(by int)
	press              func()
}

func (r row) labelText(c *paint.Canvas) paint.Text {
	if r.indented {
		return paint.Join(paint.Plain("  "), c.Say(r.label))
	}
	return c.Say(r.label)
}

func (r row) activate() {
	if r.press != nil {
		r.press()
	} else {
		r.step(1)
	}
}

// current returns the rows and the one chosen. A change may have added or removed some, even above it.
func (f *form) current() ([]row, row) {
	rows := f.rows()
	if len(rows) != len(f.last) && f.chosen < len(f.last) {
		label := f.last[f.chosen].label.String()
		if i := slices.IndexFunc(rows, func(r row) bool { return r.label.String() == label }); i >= 0 {
			f.chosen = i
		}
	}
	f.chosen, f.last = min(f.chosen, len(rows)-1), rows
	return rows, rows[f.chosen]
}

func (f *form) keys() []ui.Key {
	rows, chosen := f.current()
	keys := []ui.Key{ui.UpDown(msg.New("choose"), func(by int) { f.chosen = (f.chosen + by + len(rows)) % len(rows) })}
	if chosen.step != nil {
		keys = append(keys, ui.LeftRight(msg.New("change"), chosen.step))
	}
	keys = append(keys, ui.Arrows("", msg.Message{}, func(by int) { f.chosen = max(0, min(f.chosen+10*by, len(rows)-1)) }, "pgup", "pgdown"))
	verb := msg.New("change")
	if chosen.value.IsZero() {
		verb = msg.New("go")
	}
	return append(keys, ui.Press(verb, chosen.activate, "enter", "space"), f.app.helpKey(f.kind, f.config), ui.Press(msg.New("back"), f.back, "esc"))
}

func (f *form) back() {
	if f.app.back(); f.leave != nil {
		f.leave()
	}
}

func (f *form) status() paint.Text {
	_, chosen := f.current()
	return paint.Dim.Text(f.app.player.Language().String(chosen.help))
}

// size keeps to the rows that the form opened with while it can, so that they do not move from under the mouse.
func (f *form) size(width, height int) (int, int) {
	const leadHeight, noteHeight = 24, 4
	rows, _ := f.current()
	f.opening = cmp.Or(f.opening, len(rows))
	need := max(2*f.opening, len(rows))
	switch {
	case f.listing:
		need = height
	case f.lead != nil:
		need = leadHeight + f.opening
	case f.note != nil:
		need += noteHeight
	}
	return pageSize(width, height, need)
}

func (f *form) draw(c *paint.Canvas) {
	page := drawHeading(c, f.title)
	if f.lead != nil {
		page = f.lead(page)
	}
	if f.note != nil {
		page = drawNote(page, f.note())
	}
	rows, _ := f.current()
	labelWidth, spacing := 0, 1
	for _, r := range rows {
		if !r.value.IsZero() {
			labelWidth = max(labelWidth, r.labelText(c).Width())
		}
	}
	if 2*len(rows) <= page.Height() && !f.listing && f.lead == nil {
		spacing = 2
	}
	first := paint.Scroll(len(rows), f.chosen, page.Height())
	for i := first; i < min(len(rows), first+page.Height()); i++ {
		f.drawRow(page.Rows((i-first)*spacing, 1), i, rows[i], labelWidth)
	}
	drawScrollMarks(page, first > 0, first+page.Height() < len(rows))
}

// drawNote takes at most a third of the space, from the bottom, and returns the rest.
func drawNote(c *paint.Canvas, note msg.Message) *paint.Canvas {
	if note.IsZero() || c.Height() < 3 {
		return c
	}
	lines := c.Rows(0, c.Height()/3).Paragraph(c.Say(note))
	top := c.Height() - len(lines)
	c.Block(0, top, lines)
	return c.Rows(0, top-1)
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
		c.Put(x, 0, paint.Style{Bold: chosen}.Text(c.Language().String(r.label)).Fit(c.Width()-x-2))
		return
	}
	if r.value.IsZero() {
		c.Put(x, 0, paint.ButtonLabel(" "+c.Language().String(r.label)+" ", paint.Good, false).Fit(c.Width()-x-2))
		return
	}
	value := c.Say(r.value)
	if chosen {
		value = c.Say(r.value.In(msg.Accent | msg.Bold))
	}
	// On a narrow screen the value leaves its column, and then the label gives way, before the value is cut.
	room := c.Width() - x - len("  <  > v")
	value = value.Fit(max(room/2, room-r.labelText(c).Width()))
	labelWidth = min(labelWidth, room-value.Width())
	x = c.Put(x, 0, r.labelText(c).Fit(labelWidth).Pad(labelWidth+2))
	if r.step == nil {
		c.Put(x+2, 0, value)
		return
	}
	x = c.Button(x, 0, paint.Dim.Text("‹ "), click(func() { r.step(-1) }))
	c.Put(x, 0, paint.Join(value, paint.Dim.Text(" ›")))
}

const scrollMarkWidth = 2

// drawScrollMarks shows at the right edge that there is more above or below.
func drawScrollMarks(c *paint.Canvas, above, below bool) {
	if above {
		c.Right(0, paint.Accent.Text("▲"))
	}
	if below {
		c.Right(c.Height()-1, paint.Accent.Text("▼"))
	}
}
