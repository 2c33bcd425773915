package screen

import (
	"slices"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/msg"
)

// A menu lists the actions that have no button.
type menu struct {
	scene *callerScene
	at    int
}

func (m *menu) actions() []action {
	actions := slices.DeleteFunc(m.scene.actions(), func(a action) bool { return a.button })
	for i, a := range actions {
		actions[i].do = func() {
			m.scene.closePanel()
			a.do()
			m.scene.answered = true
		}
	}
	m.at = min(m.at, len(actions)-1)
	return actions
}

func (m *menu) status() msg.Message { return msg.New("Each of these keys works from the board too.") }

func (m *menu) keys() []ui.Key {
	actions := m.actions()
	keys := []ui.Key{
		ui.UpDown(msg.New("choose"), func(by int) { m.at = (m.at + by + len(actions)) % len(actions) }),
		ui.Press(msg.New("do it"), actions[m.at].do, "enter", "space"),
	}
	for _, a := range actions {
		keys = append(keys, ui.Key{Presses: []string{a.key}, Do: func(string) { a.do() }})
	}
	return keys
}

func (m *menu) draw(c *paint.Canvas, _ bool) {
	actions := m.actions()
	rows := make([]paint.Text, len(actions))
	for i, a := range actions {
		rows[i] = paint.Join(paint.Accent.Bold(a.key).Pad(3), c.Say(a.does.Capital()))
	}
	width, height := min(c.Width(), paint.Width(rows)+4), min(c.Height(), len(rows))
	drawList(c.Region((c.Width()-width)/2, (c.Height()-height)/2, width, height), rows, m.at, func(i int) { actions[i].do() })
}

// drawList shows the rows around the chosen one, and marks where there are more.
func drawList(c *paint.Canvas, rows []paint.Text, at int, click func(row int)) {
	first := paint.Scroll(len(rows), at, c.Height())
	last := min(len(rows), first+c.Height()) - 1
	for i := first; i <= last; i++ {
		row := paint.Join(paint.Plain("  "), rows[i])
		if i == at {
			row = paint.Accent.Bold("▸ " + rows[i].String())
		}
		c.Button(0, i-first, row.Fit(c.Width()-2).Pad(c.Width()), func() { click(i) })
	}
	if first > 0 {
		c.Right(0, paint.Accent.Text("▲"))
	}
	if last < len(rows)-1 {
		c.Right(last-first, paint.Accent.Text("▼"))
	}
}
