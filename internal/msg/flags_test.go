package msg_test

import (
	"testing"

	"parlour/internal/msg"
)

func TestAdviceAboutFlagsCanBeLeftOut(t *testing.T) {
	note := msg.New("{text} was kept; use --header yes.").Str("text", "a; --b")
	for want, m := range map[string]msg.Message{
		"a; --b was kept.":         msg.Join(note, msg.New("If it is a header, use --header yes.")),
		"no: it has no column":     msg.New("no: {cause}").Because(msg.New("it has no column; give {flag} one").Str("flag", "--x")),
		"it is empty; add a word.": msg.New("it is empty; add a word."),
		"":                         msg.New("--a and --b clash; change one"),
	} {
		if got := m.WithoutFlags().String(); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
	if got := note.String(); got != "a; --b was kept; use --header yes." {
		t.Errorf("the note itself has become %q", got)
	}
}
