package ui

import (
	"parlour/internal/front/paint"
	"parlour/internal/msg"
)

// A Button is something in a scene to click, or to reach with the arrow keys.
type Button struct {
	Label  msg.Message
	Colour paint.Colour
	Press  func()
}

// A ButtonBar is the cursor on a row of buttons.
type ButtonBar struct {
	Focus int
}

// Keys returns the keys that work the bar, which must have a button.
func (b *ButtonBar) Keys(buttons []Button) []Key {
	b.Focus = min(b.Focus, len(buttons)-1)
	press := Press(msg.New("press"), buttons[b.Focus].Press, "enter")
	press.Minor = true
	return []Key{
		LeftRight(msg.New("choose"), func(by int) { b.Focus = (b.Focus + by + len(buttons)) % len(buttons) }),
		press,
	}
}

// Draw centres the buttons on a row. The cursor shows only while the bar is active.
func (b *ButtonBar) Draw(c *paint.Canvas, y int, buttons []Button, active bool) {
	faces := func(margin string) []paint.Text {
		var faces []paint.Text
		for i, button := range buttons {
			faces = append(faces, paint.ButtonLabel(margin+c.Language().String(button.Label)+margin, button.Colour, active && i == b.Focus))
		}
		return faces
	}
	row, gap := faces(" "), "  "
	if paint.JoinWith(gap, row...).Width() > c.Width() {
		row, gap = faces(""), " "
	}
	// What still does not fit scrolls with the cursor.
	first, last := 0, len(row)
	for paint.JoinWith(gap, row[first:last]...).Width() > c.Width()-2*min(1, len(row)-last+first) && last-first > 1 {
		if b.Focus-first > last-1-b.Focus {
			first++
		} else {
			last--
		}
	}
	if first > 0 {
		c.Button(0, y, paint.Accent.Text("‹"), func() { b.Focus = first - 1 })
	}
	if last < len(row) {
		c.Button(c.Width()-1, y, paint.Accent.Text("›"), func() { b.Focus = last })
	}
	x := (c.Width() - paint.JoinWith(gap, row[first:last]...).Width()) / 2
	for i := first; i < last; i++ {
		x = c.Button(x, y, row[i], buttons[i].Press) + len(gap)
	}
}
