package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front"
	"parlour/internal/front/paint"
	"parlour/internal/prose"
)

func (a *App) onKey(msg tea.KeyPressMsg) {
	press := msg.String()
	switch {
	case press == "ctrl+c":
		a.commands = append(a.commands, tea.Interrupt)
	case a.tooSmall() && press != "esc":
		// Nothing is played unseen.
	case a.press(press):
	case a.question != nil:
		a.question.edit(msg)
	case msg.Text != "":
		a.typeCharacter(msg)
	}
}

// press does what a key is bound to, and reports whether it is bound.
func (a *App) press(press string) bool {
	a.remark, a.notice = nil, nil
	if p, ok := a.top().(*play); ok {
		p.noticeKey()
	}
	key, ok := a.keyFor(press)
	if ok {
		key.Do(press)
	}
	return ok
}

func (a *App) typeCharacter(msg tea.KeyPressMsg) {
	key, ok := a.keyFor(front.AnyCharacter)
	if !ok {
		a.press(strings.ToLower(msg.Text)) // Caps Lock is no reason for a key to stop working.
		return
	}
	if key.Do(msg.Text); a.question != nil {
		a.question.edit(msg) // The character was the start of an answer.
	}
}

func (a *App) keyFor(press string) (front.Key, bool) {
	for _, key := range a.keys() {
		if slices.Contains(key.Presses, press) {
			return key, true
		}
	}
	return front.Key{}, false
}

func (a *App) keys() []front.Key {
	if a.question != nil {
		return a.question.keys()
	}
	return a.top().keys()
}

// listedKeys are those that the footer and the help show.
func (a *App) listedKeys() []front.Key {
	return slices.DeleteFunc(a.keys(), func(key front.Key) bool { return key.Label == "" })
}

func (a *App) onClick(msg tea.MouseClickMsg) {
	if msg.Button != tea.MouseLeft || a.drawn == nil {
		return
	}
	a.remark, a.notice = nil, nil
	left, top := a.margins()
	if a.drawn.Click(msg.X-left, msg.Y-top); a.question != nil {
		a.question.byMouse = true
	}
}

func (a *App) onWheel(msg tea.MouseWheelMsg) {
	switch {
	case a.tooSmall():
	case msg.Button == tea.MouseWheelUp:
		a.press("up")
	case msg.Button == tea.MouseWheelDown:
		a.press("down")
	}
}

// complain shows why something was not done.
func (a *App) complain(err error) { a.remark = paint.Bad.Bold(prose.Sentence(err)) }

func (a *App) backKey(does string) front.Key { return front.Press(does, a.back, "esc") }
