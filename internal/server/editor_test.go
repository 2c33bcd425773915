package server

import (
	"context"
	"errors"
	"io"
	"strings"
	"testing"
)

func TestTheEditorTurnsKeysIntoLines(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		keys, lines, echo string
		hidden            bool
		err               error
	}{
		{keys: "draw\r\npass\r", lines: "draw\npass\n", echo: "draw\npass\n"},
		{keys: "\x7fab日\x7f\bc\n", lines: "ac\n", echo: "ab日\b \b\b \b\b \bc\n"},
		{keys: "ab\x15c\r", lines: "c\n", echo: "ab\b \b\b \bc\n"},
		{keys: "a\x1b[A\x1bOP\x1b[15;2~\x07b\r", lines: "ab\n", echo: "ab\n"},
		{keys: "owl\x7f\r", lines: "ow\n", echo: "\n", hidden: true},
		{keys: "a\x04\r\x04b\r", lines: "a\n", echo: "a\n"},
		{keys: "a\x03", echo: "a", err: context.Canceled},
	} {
		var echo strings.Builder
		editor := NewEditor(strings.NewReader(c.keys), &echo)
		editor.Hidden.Store(c.hidden)
		if lines, err := io.ReadAll(editor); string(lines) != c.lines || echo.String() != c.echo || !errors.Is(err, c.err) {
			t.Errorf("%q gave %q, echoing %q (%v)", c.keys, lines, echo.String(), err)
		}
	}
}
