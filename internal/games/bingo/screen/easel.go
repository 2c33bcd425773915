package screen

import (
	"slices"
	"strings"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/games/bingo"
	"parlour/internal/games/bingo/text"
	"parlour/internal/msg"
)

// An easel is where a caller draws a pattern of their own.
type easel struct {
	scene *callerScene
	grid
}

// newEasel begins with the present pattern if that was drawn, so that it can be mended.
func newEasel(s *callerScene) *easel {
	e := &easel{scene: s, grid: grid{shape: s.view.Shape}}
	e.dauber = &text.Dauber{Daub: e.toggle}
	if s.view.Pattern.IsDrawn() {
		e.way = s.view.Pattern.Ways(e.shape)[0]
	}
	return e
}

func (e *easel) set(at bingo.Square, counts bool) {
	if e.way = slices.DeleteFunc(e.way, func(square bingo.Square) bool { return square == at }); counts {
		e.way = append(e.way, at)
	}
}

func (e *easel) toggle(at bingo.Square) {
	e.dauber.At = at
	e.set(at, !slices.Contains(e.way, at))
}

// write takes rows as they are typed in a move. A slash ends a row that is not yet full.
func (e *easel) write(press string) {
	at := &e.dauber.At
	if press == "/" && at.Column == 0 {
		return
	} else if press != "/" {
		e.set(*at, press == "x")
	}
	if at.Column++; at.Column == e.shape.Columns || press == "/" {
		*at = bingo.Square{Row: (at.Row + 1) % e.shape.Rows}
	}
}

func (e *easel) rows() string { return strings.Join(e.way.Rows(e.shape), "/") }

func (e *easel) finish() {
	if _, err := e.scene.view.ReadPattern(e.rows()); err == nil {
		e.scene.closePanel()
	}
	e.scene.controls.Play("pattern " + e.rows())
}

func (e *easel) status() msg.Message {
	return msg.New("Press space or click on each square, or type rows of x and dots.").In(msg.Bold)
}

func (e *easel) keys() []ui.Key {
	return append([]ui.Key{
		ui.Press(msg.New("square"), func() { e.toggle(e.dauber.At) }, "space"),
		ui.Press(msg.New("play for it"), e.finish, "enter"),
		ui.Press(msg.New("clear"), e.clear, "c"),
		{Presses: []string{"x", ".", "/"}, Do: e.write},
	}, arrows(&e.dauber.At, e.shape)...)
}

func (e *easel) clear() { e.way, e.dauber.At = nil, bingo.Square{} }

func (e *easel) draw(c *paint.Canvas, roomy bool) {
	y := c.Height() - 4
	if picture := e.lines(roomy); ui.Scaled(c) {
		e.fill(c.Rows(1, y-1))
	} else {
		y = c.CentreBlock((c.Height()-len(picture)-3)/2, picture)
	}
	c.Centre(y+1, paint.Dim.Text(e.rows()))
	new(ui.ButtonBar).Draw(c, c.Height()-1, []ui.Button{
		{Label: msg.New("Play for it"), Colour: paint.Good, Press: e.finish}, {Label: msg.New("Clear"), Colour: paint.Accent, Press: e.clear},
	}, true)
}

// A grid is a way drawn large. It has a dauber if it can be changed.
type grid struct {
	shape  bingo.Shape
	way    bingo.Way
	dauber *text.Dauber
}

func (g grid) lines(spaced bool) (lines []paint.Text) {
	for r := range g.shape.Rows {
		if spaced && r > 0 {
			lines = append(lines, nil)
		}
		var line paint.Text
		for c := range g.shape.Columns {
			line = append(line, g.square(bingo.Square{Row: r, Column: c})...)
			if spaced && g.shape.Columns <= 5 {
				line = append(line, paint.Plain("  ")...)
			}
		}
		lines = append(lines, line)
	}
	return lines
}

func (g grid) square(at bingo.Square) paint.Text {
	face, style := "·", paint.Style{Ink: paint.Faint}
	if slices.Contains(g.way, at) {
		face, style = "●", paint.Style{Paper: paint.Good, Bold: true}
	}
	if g.dauber == nil {
		return style.Text(" " + face + " ")
	}
	left, right := " ", " "
	if at == g.dauber.At {
		left, right = "▸", "◂"
		if style.Paper != paint.Good {
			style = paint.Style{Ink: paint.Accent, Bold: true}
		}
	}
	return paint.Text{{Text: left + face + right, Style: style, Click: func() { g.dauber.Daub(at) }}}
}
