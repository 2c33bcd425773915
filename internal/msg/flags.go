package msg

import (
	"slices"
	"strings"
)

// WithoutFlags drops a message's advice about command-line flags, for a screen that has controls in their place.
// A pattern that names a flag ends at its first semicolon, and says nothing if the flag comes before that.
func (m Message) WithoutFlags() Message {
	if fact, _, _ := strings.Cut(m.text, adviceMark); m.form != raw && namesFlag(m.text) {
		if namesFlag(fact) {
			return Message{}
		}
		m.factOnly, m.stop = true, m.stop || strings.HasSuffix(m.text, ".")
	}
	m.args = slices.Clone(m.args)
	for i := range m.args {
		m.args[i].value = m.args[i].value.WithoutFlags()
	}
	if m.form == sequence {
		m.args = slices.DeleteFunc(m.args, func(a argument) bool { return a.value.IsZero() })
	}
	return m
}

// adviceMark comes between what has happened and what can be done about it.
const adviceMark = ";"

func namesFlag(pattern string) bool {
	return strings.Contains(pattern, "--") || strings.Contains(pattern, "{flag}")
}
