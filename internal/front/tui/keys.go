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
		if !rested && len(d.waiting) < longestAnswer && cutShort(d.waiting, n, event) {
			break
		}
		if event := d.translate(event); event != nil {
			events = append(events, event)
		}
		d.waiting = d.waiting[max(1, n):]
	}
	return events
}

// cutShort reports whether the event made of some bytes' first n may be only the start of another.
func cutShort(waiting []byte, n int, event uv.Event) bool {
	const oldClick = "\x1b[M" // Three bytes follow, which would otherwise be taken for keys.
	switch event.(type) {
	case uv.UnknownEvent:
		return n == len(waiting) || !utf8.FullRune(waiting)
	case uv.UnknownCsiEvent:
		return string(waiting[:n]) == oldClick
	}
	// A last Esc may be half of the mark that ends a terminal's reply.
	return waiting[0] == ansi.ESC && (len(waiting) <= 2 || n == len(waiting) && waiting[n-1] == ansi.ESC)
}

func (d *keyDecoder) translate(event uv.Event) tea.Msg {
	switch event := event.(type) {
	case uv.PasteStartEvent:
		d.pasting = true
	case uv.PasteEndEvent:
		paste := tea.PasteMsg{Content: string(d.pasted)}
		d.pasting, d.pasted = false, nil
		return paste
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
