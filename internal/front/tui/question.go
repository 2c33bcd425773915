package tui

import (
	"strings"

	"charm.land/bubbles/v2/textinput"
	tea "charm.land/bubbletea/v2"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/msg"
	"parlour/internal/prose"
)

// longestAnswer has room for any path or secret.
const longestAnswer = 1024

// A question takes a typed answer in the status rows, leaving the screen above in view.
type question struct {
	app   *App
	text  msg.Message
	input textinput.Model
	// answer takes the reply. After an error the question stays open, with what was typed.
	answer func(text string) error
	unseen bool // what is typed shows as dots
	// byMouse is set once the mouse has been used, which may be all that the person has.
	byMouse bool
	// backdrop, if set, is drawn in place of the screen.
	backdrop func(*paint.Canvas)
}

func (a *App) ask(text msg.Message, initial string, answer func(string) error) {
	input := textinput.New()
	input.CharLimit = longestAnswer
	input.KeyMap.Paste.SetEnabled(false) // The terminal pastes; the program never reads a clipboard.
	input.SetValue(initial)
	input.Focus()
	a.question = &question{app: a, text: text, input: input, answer: answer}
}

// edit drops the input's commands, which only blink a cursor that is not used.
func (q *question) edit(event tea.Msg) { q.input, _ = q.input.Update(event) }

func (q *question) keys() []ui.Key {
	return []ui.Key{
		ui.Press(msg.New("done"), q.submit, "enter"),
		ui.Press(msg.New("cancel"), func() { q.app.question = nil }, "esc"),
	}
}

func (q *question) submit() {
	q.app.question = nil
	if err := q.answer(q.input.Value()); err != nil {
		q.app.question = q
		q.app.Complain(err)
	}
}

func (q *question) draw(c *paint.Canvas) {
	text := q.text.In(msg.Bold)
	if p, ok := q.app.top().(*play); ok {
		text = msg.Join(p.timeLeft(), text)
	}
	c.Centre(0, c.Say(text).Fit(c.Width()))
	typed, at := []rune(q.input.Value()+" "), q.input.Position()
	for i := 0; q.unseen && i < len(typed)-1; i++ {
		typed[i] = '•'
	}
	line := func(from int) paint.Text {
		return paint.Join(paint.Accent.Bold("› "), shown(typed[from:at]), paint.Dim.Chip(shown(typed[at:at+1]).String()))
	}
	from := max(0, at-c.Width())
	for line(from).Width() >= c.Width() {
		from++
	}
	c.Centre(1, paint.Join(line(from), shown(typed[at+1:])).Fit(c.Width()))
}

// drawKeypad covers the foot of the screen with keys to click.
func (q *question) drawKeypad(c *paint.Canvas) {
	rows := [][]string{
		strings.Split("abcdefghijklm", ""), strings.Split("nopqrstuvwxyz", ""), strings.Split("1234567890", ""), {"space", "delete"},
	}
	c = c.Rows(c.Height()-len(rows)-2, len(rows)+2)
	c.Clear()
	c.Put(0, 0, paint.Rule(c.Width()))
	for y, row := range rows {
		var keys []paint.Text
		for _, label := range row {
			press := tea.KeyPressMsg{Code: rune(label[0]), Text: label}
			switch label {
			case "space":
				label, press = c.Language().String(msg.New("space")), tea.KeyPressMsg{Code: tea.KeySpace, Text: " "}
			case "delete":
				label, press = c.Language().String(msg.New("delete")), tea.KeyPressMsg{Code: tea.KeyBackspace}
			}
			keys = append(keys, paint.Text{{Text: " " + label + " ", Style: paint.Style{Paper: paint.Night}, Click: func() { q.edit(press) }}})
		}
		gap := ""
		if c.Width() > minWidth+len(row) || len(row) == 2 {
			gap = " "
		}
		c.Centre(y+1, paint.JoinWith(gap, keys...))
	}
}

// shown keeps the spaces of text being typed, and nothing that could steer the terminal.
func shown(typed []rune) paint.Text { return paint.Plain(prose.Printable(string(typed))) }
