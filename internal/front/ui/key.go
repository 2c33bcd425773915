package ui

import (
	"slices"

	"parlour/internal/msg"
)

// AnyCharacter among a Key's Presses takes every character that no other key does.
const AnyCharacter = "any character"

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
	label, named := keyNames[presses[0]]
	if !named {
		label = msg.Raw(presses[0])
	}
	return Key{Presses: presses, Label: label, Does: does, Do: func(string) { do() }}
}

// keyNames lets a language rename the keys that sentences speak of.
var keyNames = map[string]msg.Message{"enter": msg.New("enter"), "esc": msg.New("esc"), "space": msg.New("space"), "tab": msg.New("tab")}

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
