package ui

import (
	"slices"

	"parlour/internal/msg"
)

// AnyCharacter among a Key's Presses takes every character that no other key does.
const AnyCharacter = "any character"

// UsualKeys is room for most screens' keys, which are listed afresh for every frame.
const UsualKeys = 10

// A Key is one thing that the keyboard can do. The footer and the help page are made from keys.
type Key struct {
	// Presses are Bubble Tea's names for the keys.
	Presses []string
	// A key with no Label works but is not listed.
	Label, Does msg.Message
	Do          func(press string)
	// Minor keys are the first to go from a narrow footer.
	Minor bool
}

// Press is the key for one action, labelled with the first of its presses.
func Press(does msg.Message, do func(), presses ...string) Key {
	return Key{Presses: presses, Label: keyName(presses[0]), Does: does, Do: func(string) { do() }}
}

// keyName lets a language rename the keys that sentences speak of.
func keyName(press string) msg.Message {
	switch press {
	case "enter":
		return msg.New("enter")
	case "esc":
		return msg.New("esc")
	case "space":
		return msg.New("space")
	case "tab":
		return msg.New("tab")
	}
	return msg.Raw(press)
}

// Arrows is the key for two opposite arrows, which step by -1 and 1.
func Arrows(label string, does msg.Message, step func(by int), back, forward string) Key {
	return Key{Presses: []string{forward, back}, Label: msg.Raw(label), Does: does, Minor: true, Do: func(press string) {
		if press == back {
			step(-1)
		} else {
			step(1)
		}
	}}
}

// LeftRight is the key for the left and right arrows.
func LeftRight(does msg.Message, step func(by int)) Key {
	return Arrows("←→", does, step, "left", "right")
}

// UpDown is the key for the up and down arrows, which the mouse wheel also presses.
func UpDown(does msg.Message, step func(by int)) Key {
	return Arrows("↑↓", does, step, "up", "down")
}

// Cycle returns the choice some steps after the current one, going round at the ends.
func Cycle[T comparable](choices []T, current T, by int) T {
	n := len(choices)
	return choices[((slices.Index(choices, current)+by)%n+n)%n]
}
