package front

import (
	"cmp"
	"fmt"
	"maps"
	"path/filepath"
	"slices"

	"parlour/internal/prose"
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

// Complete gives the options of a saved game the defaults of any flags added since.
func (g *Game) Complete(saved Options) (Options, error) {
	options := g.Defaults()
	for name, value := range saved {
		if _, known := options[name]; !known {
			return nil, fmt.Errorf("this release has no option %s", prose.Quote(name))
		}
		options[name] = value
	}
	return options, nil
}

// Lasting returns options that will mean the same from another folder.
func (g *Game) Lasting(options Options) Options {
	for _, flag := range g.Flags {
		if path := options[flag.Name]; flag.File && path != "" {
			if absolute, err := filepath.Abs(path); err == nil {
				options = options.With(flag.Name, absolute)
			}
		}
	}
	return options
}

// WithoutFiles returns the options that name no file.
func (g *Game) WithoutFiles(options Options) Options {
	kept := Options{}
	for _, flag := range g.Flags {
		if value, ok := options[flag.Name]; ok && !flag.File {
			kept[flag.Name] = value
		}
	}
	return kept
}

// A Flag is an option on the command line.
type Flag struct {
	Name    string
	Default string
	// Usage names the flag's value in backquotes.
	Usage string
	// File is set if the value is a path on this computer.
	File bool
	// List is set if giving the flag again adds to it.
	List bool
	// Switch is set if the flag takes no value. Its option is then "true" or "".
	Switch bool
	// Needs names a flag without which this one means nothing.
	Needs string
	// Displaces names the remembered options that give way when this flag is used.
	Displaces []string
}

// ConcernsFile reports whether a flag names a file, or means something only with one.
func (g *Game) ConcernsFile(flag Flag) bool {
	return flag.File || slices.ContainsFunc(g.Flags, func(other Flag) bool { return other.File && other.Name == flag.Needs })
}

// PickFlags returns the flags with some names.
func PickFlags(flags []Flag, names ...string) []Flag {
	return slices.DeleteFunc(flags, func(flag Flag) bool { return !slices.Contains(names, flag.Name) })
}

// A UsageError is an option or a flag that makes no sense, as opposed to one
// that names something which could not be read.
type UsageError string

func (e UsageError) Error() string { return string(e) }

// NotAChoice is the error for a flag whose value is not one of its choices.
func NotAChoice(flag, value string, choices []string) error {
	return UsageError(fmt.Sprintf("--%s takes %s, not %s%s", flag, prose.List(choices, "or"), prose.Quote(value), prose.Suggest(value, choices)))
}

// A Field is one row of an options screen.
type Field struct {
	Label, Value, Help string
	// Step, if set, returns the options with the next (1) or previous (-1) value.
	Step func(by int) Options
	// Enter, if set, returns the options with a typed answer to Question.
	Enter    func(text string) Options
	Question string
	// File is set if the answer is picked from the files of this computer instead.
	File bool
	// ForFile is set if the field means something only with such a file.
	ForFile bool
}

// Choice is the field that steps an option through its choices.
func (o Options) Choice(flag, label, help string, choices ...string) Field {
	return Field{Label: label, Value: o[flag], Help: help, Step: func(by int) Options { return o.With(flag, Cycle(choices, o[flag], by)) }}
}

// Unset gives the field a word to show for an option that has no value.
func (f Field) Unset(word string) Field {
	f.Value = cmp.Or(f.Value, word)
	return f
}

// Cycle returns the choice some steps after the current one, going round at the ends.
func Cycle[T comparable](choices []T, current T, by int) T {
	n := len(choices)
	return choices[((slices.Index(choices, current)+by)%n+n)%n]
}
