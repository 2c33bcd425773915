package front

import (
	"maps"
	"slices"
)

// Options holds a game's options by flag name, as they would be typed.
type Options map[string]string

// With returns a copy with one option changed.
func (o Options) With(name, value string) Options {
	changed := Options{}
	maps.Copy(changed, o)
	changed[name] = value
	return changed
}

// Defaults returns the options that a game has when nobody has chosen any.
func (g *Game) Defaults() Options {
	options := Options{}
	for _, flag := range g.Flags {
		options[flag.Name] = flag.Default
	}
	return options
}

// A Flag is an option on the command line.
type Flag struct {
	Name    string
	Default string
	// Usage names the flag's value in backquotes.
	Usage string
}

// A UsageError is an option or a flag that makes no sense, as opposed to one
// that names something which could not be read.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// A Field is one row of an options screen.
type Field struct {
	Label, Value, Help string
	// Step, if set, returns the options with the next (1) or previous (-1) value.
	Step func(by int) Options
	// Enter, if set, returns the options with a typed answer to Question.
	Enter    func(text string) Options
	Question string
}

// Cycle returns the choice some steps after the current one, going round at the ends.
func Cycle[T comparable](choices []T, current T, by int) T {
	n := len(choices)
	return choices[((slices.Index(choices, current)+by)%n+n)%n]
}
