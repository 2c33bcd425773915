package tui

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	tea "charm.land/bubbletea/v2"
)

// decodeAll names the events in some chunks, after the last of which the terminal rests.
func decodeAll(chunks ...string) string {
	var d keyDecoder
	var events []tea.Msg
	for _, chunk := range chunks {
		events = append(events, d.decode(chunk, false)...)
	}
	var names []string
	for _, event := range append(events, d.decode("", true)...) {
		switch event := event.(type) {
		case tea.KeyPressMsg:
			names = append(names, event.String())
		case tea.PasteMsg:
			names = append(names, fmt.Sprintf("paste(%s)", event.Content))
		case tea.MouseClickMsg:
			names = append(names, fmt.Sprintf("%s(%d,%d)", event, event.X, event.Y))
		case tea.MouseWheelMsg:
			names = append(names, event.String())
		case tea.BackgroundColorMsg:
			names = append(names, fmt.Sprintf("dark(%v)", event.IsDark()))
		}
	}
	return strings.Join(names, " ")
}

var sequences = []struct{ name, sent, want string }{
	{"letters", "aZ?7 ", "a Z ? 7 space"},
	{"controls", "\r\t\x7f\b\x03\x12\x14", "enter tab backspace ctrl+h ctrl+c ctrl+r ctrl+t"},
	{"UTF-8", "éж日🎲a", "é ж 日 🎲 a"},
	{"bytes that are no UTF-8", "\xffa\xc3b", "a b"},
	{"Esc", "a\x1b", "a esc"},
	{"Alt", "\x1bba", "alt+b a"},
	{"xterm", "\x1b[A\x1b[B\x1b[C\x1b[D\x1b[H\x1b[F\x1bOP\x1b[Z", "up down right left home end f1 shift+tab"},
	{"xterm's application mode", "\x1bOA\x1bOB\x1bOC\x1bOD\x1bOH\x1bOF\x1bOM", "up down right left home end enter"},
	{"xterm's modifiers", "\x1b[1;5C\x1b[1;3D\x1b[3;2~", "ctrl+right alt+left shift+delete"},
	{"tmux, PuTTY and the Linux console", "\x1b[1~\x1b[4~\x1b[3~\x1b[5~\x1b[6~\x1b[11~", "home end delete pgup pgdown f1"},
	{"rxvt", "\x1b[7~\x1b[8~\x1bOc\x1b[a\x1b[3^\x1b[3$", "home end ctrl+right shift+up ctrl+delete shift+delete"},
	{"kitty", "\x1b[27u\x1b[13u\x1b[99;5u", "esc enter ctrl+c"},
	{"a click and its release", "\x1b[<0;12;5M\x1b[<0;12;5ma", "left(11,4) a"},
	{"a click in the old encoding", "\x1b[M qq\x1b[M#qqa", "left(80,80) a"},
	{"the wheel", "\x1b[<64;1;1M\x1b[<65;1;1M", "wheelup wheeldown"},
	{"a paste", "\x1b[200~sea\rотter\x1b[201~\r", "paste(sea отter) enter"},
	{"a paste's end with no start", "\x1b[200~a\x1b[201~\x1b[201~", "paste(a) paste()"},
	{"Ctrl-C in a paste that never ends", "\x1b[200~a\x03", "ctrl+c"},
	{"a light background", "\x1b]11;rgb:ffff/ffff/ffff\x1b\\a", "dark(false) a"},
	{"a dark background", "\x1b]11;rgb:0000/0000/0000\aa", "dark(true) a"},
	{"replies that were not asked for", "\x1b[?62;4c\x1b[I\x1b[12;40Ra", "a"},
}

func TestWhatATerminalSendsMeansTheSameHoweverItIsSplit(t *testing.T) {
	for _, c := range sequences {
		var bytes []string
		for at := range len(c.sent) {
			bytes = append(bytes, c.sent[at:at+1])
			if got := decodeAll(c.sent[:at], c.sent[at:]); got != c.want {
				t.Errorf("%s, split at %d: got %q, want %q", c.name, at, got, c.want)
			}
		}
		if got := decodeAll(bytes...); got != c.want {
			t.Errorf("%s, a byte at a time: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestOnlyWhatMayGoOnWaitsForTheTerminalToRest(t *testing.T) {
	for sent, waits := range map[string]bool{
		"a": false, "ж": false, "\r": false, "\x1b[A": false, "\x1b[<0;1;1M": false,
		"\x1b": true, "\x1b[": true, "\x1b[1;": true, "\xd0": true,
	} {
		var d keyDecoder
		if events := d.decode(sent, false); waits != (len(events) == 0) || waits != (len(d.waiting) > 0) {
			t.Errorf("%q gives %v, with %q waiting", sent, events, d.waiting)
		}
	}
}

func FuzzKeyDecoder(f *testing.F) {
	for _, c := range sequences {
		f.Add(c.sent, uint8(2))
	}
	f.Add("\x1b]11;"+strings.Repeat("x", 3*longestAnswer), uint8(255))
	f.Add("\x1b[200~"+strings.Repeat("日", 3*longestAnswer), uint8(255))
	f.Add("\x1b]11;nonsense\a\x1bP>|", uint8(0))
	f.Fuzz(func(t *testing.T, sent string, size uint8) {
		var d keyDecoder
		for chunk := range slices.Chunk([]byte(sent), int(size)+1) {
			d.decode(string(chunk), false)
			if len(d.waiting) >= longestAnswer || len(d.pasted) > (utf8.UTFMax+2)*longestAnswer {
				t.Fatalf("it holds %d bytes waiting and %d pasted", len(d.waiting), len(d.pasted))
			}
		}
		if d.decode("", true); len(d.waiting) > 0 {
			t.Fatalf("%q is still waiting after a rest", d.waiting)
		}
		if events := d.decode("\x03", false); len(events) != 1 || fmt.Sprint(events[0]) != interrupt {
			t.Fatalf("Ctrl-C then gives %v", events)
		}
		decodeAll(sent) // Every event can be asked what the program asks of it.
	})
}
