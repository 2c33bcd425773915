package tui

import (
	"context"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"parlour/internal/front/ui"
	"parlour/internal/msg"
)

const (
	interrupt = "ctrl+c"
	suspend   = "ctrl+z"
	// typeAhead is how many keys can wait their turn with Ctrl-C still heard behind them.
	typeAhead = 64
)

func (a *App) handle(event tea.Msg) {
	switch event := event.(type) {
	case tea.WindowSizeMsg:
		a.width, a.height = event.Width, event.Height
	case tea.BackgroundColorMsg:
		a.theme.Light = !event.IsDark()
	case tea.KeyPressMsg:
		a.onKey(event)
	case tea.PasteMsg:
		if a.question != nil {
			a.question.edit(event)
		}
	case tea.MouseClickMsg:
		if event.Button == tea.MouseLeft {
			a.onClick(event.X, event.Y)
		}
	case tea.MouseWheelMsg:
		switch event.Button {
		case tea.MouseWheelUp:
			a.onKey(tea.KeyPressMsg{Code: tea.KeyUp})
		case tea.MouseWheelDown:
			a.onKey(tea.KeyPressMsg{Code: tea.KeyDown})
		}
	}
}

func (a *App) onKey(event tea.KeyPressMsg) {
	press := event.String()
	if press == interrupt {
		a.stop(context.Canceled)
		return
	} else if a.tooSmall() && press != "esc" {
		return // Nothing is played unseen.
	}
	a.remark, a.notice = msg.Message{}, msg.Message{}
	p, playing := a.top().(*play)
	if playing && p.guarded() {
		p.guard() // for as long as keys keep coming
	}
	keys, typed := a.keys(), a.typed
	a.typed = spelling{}
	key, bound := findKey(keys, press)
	character, takesCharacters := findKey(keys, ui.AnyCharacter)
	switch {
	case bound:
	case a.question != nil:
		a.question.edit(event)
		return
	case takesCharacters && event.Text != "":
		character.Do(event.Text)
		if a.question != nil {
			a.question.edit(event) // The character was the start of an answer.
		}
		return
	case event.Text != "":
		press = strings.ToLower(event.Text) // Caps Lock is no reason for a key to stop working.
		key, bound = findKey(keys, press)
	}
	spelt := false
	if playing && a.question == nil {
		a.typed, spelt = p.spell(typed, press, bound)
	}
	if bound && !spelt {
		key.Do(press)
	}
}

func findKey(keys []ui.Key, press string) (ui.Key, bool) {
	if i := slices.IndexFunc(keys, func(key ui.Key) bool { return slices.Contains(key.Presses, press) }); i >= 0 {
		return keys[i], true
	}
	return ui.Key{}, false
}

func (a *App) keys() []ui.Key {
	if a.question != nil {
		return a.question.keys()
	}
	return a.top().keys()
}

// listedKeys are those that the footer and the help show.
func (a *App) listedKeys() []ui.Key {
	return slices.DeleteFunc(a.keys(), func(key ui.Key) bool { return key.Label.IsZero() })
}

func (a *App) onClick(x, y int) {
	a.remark, a.notice = msg.Message{}, msg.Message{}
	left, top := a.margins()
	a.canvas.Click(x-left, y-top)
	if a.question != nil {
		a.question.byMouse = true
	}
}

// Complain shows why something was not done, if it was not.
func (a *App) Complain(err error) {
	if err != nil {
		a.remark = msg.Sentence(err).In(msg.Bad | msg.Bold)
	}
}

func (a *App) backKey(does msg.Pattern) ui.Key { return ui.Press(msg.New(does), a.back, "esc") }
