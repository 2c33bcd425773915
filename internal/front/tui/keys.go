package tui

import (
	"cmp"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// A keyDecoder turns what a remote terminal sends into Bubble Tea's messages.
type keyDecoder struct {
	uv.EventDecoder
	waiting []byte // the start of a key that may have more to come
	pasting bool
	pasted  []byte
}

// decode takes more bytes. Once the terminal has rested, what is waiting is taken as it is: an Esc, say.
func (d *keyDecoder) decode(chunk string, rested bool) (events []tea.Msg) {
	for d.waiting = append(d.waiting, chunk...); len(d.waiting) > 0; {
		n, event := d.Decode(d.waiting)
		_, unknown := event.(uv.UnknownEvent)
		cutShort := unknown && n == len(d.waiting) || d.waiting[0] == ansi.ESC && len(d.waiting) <= 2 || !utf8.FullRune(d.waiting)
		if cutShort && !rested && len(d.waiting) < longestAnswer {
			break
		}
		if event := d.translate(event); event != nil {
			events = append(events, event)
		}
		d.waiting = d.waiting[max(1, n):]
	}
	return events
}

func (d *keyDecoder) translate(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.PasteStartEvent:
		d.pasting, d.pasted = true, nil
	case uv.PasteEndEvent:
		d.pasting = false
		return tea.PasteMsg{Content: string(d.pasted)}
	case uv.KeyPressEvent:
		if !d.pasting || event.String() == interrupt {
			return tea.KeyPressMsg(event)
		} else if len(d.pasted) < utf8.UTFMax*longestAnswer {
			d.pasted = append(d.pasted, cmp.Or(event.Text, " ")...)
		}
	case uv.MouseClickEvent:
		return tea.MouseClickMsg(event)
	case uv.MouseWheelEvent:
		return tea.MouseWheelMsg(event)
	case uv.BackgroundColorEvent:
		return tea.BackgroundColorMsg(event)
	}
	return nil
}
