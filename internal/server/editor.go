package server

import (
	"bufio"
	"bytes"
	"context"
	"io"
	"strings"
	"sync/atomic"
	"unicode"

	"github.com/charmbracelet/x/ansi"
)

// longestTypedLine is what a terminal driver allows.
const longestTypedLine = 4096

// An Editor turns a terminal's keys into lines, as its driver would if ssh had
// not switched that off. The editors in libraries move the cursor about, which
// dumb terminals and screen readers cannot follow.
type Editor struct {
	// Hidden stops what is typed from being shown.
	Hidden atomic.Bool

	keys   *bufio.Reader
	echo   io.Writer
	unread []byte
	last   rune
}

// NewEditor reads keys and echoes them.
func NewEditor(keys io.Reader, echo io.Writer) *Editor {
	return &Editor{keys: bufio.NewReader(keys), echo: echo}
}

// Read gives whole lines. Ctrl-D gives io.EOF, and Ctrl-C context.Canceled.
func (e *Editor) Read(p []byte) (int, error) {
	if len(e.unread) == 0 {
		line, err := e.edit()
		if err != nil {
			return 0, err
		}
		e.unread = []byte(string(line) + "\n")
	}
	n := copy(p, e.unread)
	e.unread = e.unread[n:]
	return n, nil
}

func (e *Editor) edit() ([]rune, error) {
	var line []rune
	erase := func(from int) {
		e.show(strings.Repeat("\b \b", ansi.StringWidth(string(line[from:]))))
		line = line[:from]
	}
	for {
		key, _, err := e.keys.ReadRune()
		if err != nil {
			return nil, err
		}
		afterReturn := e.last == ansi.CR
		switch e.last = key; {
		case key == ansi.LF && afterReturn:
		case key == ansi.CR, key == ansi.LF:
			_, err := io.WriteString(e.echo, "\n")
			return line, err
		case key == ansi.ETX:
			return nil, context.Canceled
		case key == ansi.EOT && len(line) == 0:
			return nil, io.EOF
		case key == ansi.DEL, key == ansi.BS:
			erase(max(0, len(line)-1))
		case key == ansi.NAK:
			erase(0)
		case key == ansi.ESC:
			e.skipSequence()
		case !unicode.IsControl(key) && len(line) < longestTypedLine:
			line = append(line, key)
			e.show(string(key))
		}
	}
}

// skipSequence drops the rest of an arrow or a function key, which arrives with its Esc.
// It stops short of any key that cannot be part of one, such as Enter after Alt-[.
func (e *Editor) skipSequence() {
	waiting, _ := e.keys.Peek(e.keys.Buffered())
	if len(waiting) < 2 || waiting[0] != '[' && waiting[0] != 'O' {
		return
	}
	rest := bytes.TrimLeftFunc(waiting[1:], func(r rune) bool { return r >= ' ' && r < '@' })
	if len(rest) > 0 && rest[0] >= '@' && rest[0] <= '~' {
		rest = rest[1:]
	}
	_, _ = e.keys.Discard(len(waiting) - len(rest)) // They are in the buffer.
}

func (e *Editor) show(text string) {
	if !e.Hidden.Load() {
		_, _ = io.WriteString(e.echo, text) // If the client has gone, the next read says so.
	}
}
