package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"parlour/internal/msg"
	"parlour/internal/prose"
)

// Values holds options by name, as they are typed and stored. Only Options.Set reads them.
type Values map[string]string

// With returns a copy with some changes.
func (v Values) With(changes Values) Values {
	changed := Values{}
	maps.Copy(changed, v)
	maps.Copy(changed, changes)
	return changed
}

// Given returns those that are not blank.
func (v Values) Given() Values {
	given := v.With(nil)
	maps.DeleteFunc(given, func(_, value string) bool { return value == "" })
	return given
}

// An Option is declared once. Its flag, its row on an options screen and its check all come from this.
type Option struct {
	Name, Default string
	Type          Type
	// Usage is the flag's help. It names the value in backquotes, and may list the {choices}. With none, help leaves the flag out.
	Usage string
	// Needs names an option without which this flag means nothing.
	Needs string
	// Displaces names the remembered options that give way when this flag is used.
	Displaces []string
	// Once is set if it holds only for the first game of a run.
	Once bool
	// Unremembered is set if it holds only for one game and its sequels, even when it is chosen on the options screen.
	Unremembered bool
	// Implied is set for the Language option, which has no flag, since nobody chooses it for one game.
	Implied bool
	// StandIn is set for a list of Players. It is the level that plays for an Outsider which is absent or has failed.
	StandIn string

	// Label and Help are its row's. Shown, if set, stands for the value there.
	Label, Help, Shown msg.Message
	// Question, if set, lets a value be typed.
	Question msg.Message
	// Hidden leaves it off the screen, when the other options give it no meaning.
	Hidden bool
	// Also, if set, returns the other options that change when a value is chosen on the screen.
	Also func(value string) Values
	// Rows, if set, stand in place of its row.
	Rows []Row
	// Preview is set for a file that has been read.
	Preview *Preview
	// Note, if set, says what follows from the options as they stand. It may take a moment, so only a screen asks, once for each change.
	Note func() msg.Message
}

// FlagHelp is its Usage, with the choices listed.
func (o Option) FlagHelp() string {
	if !strings.Contains(o.Usage, "{choices}") {
		return o.Usage
	}
	return strings.Replace(o.Usage, "{choices}", prose.List(ValuesOf(o.Type.Choices), "or"), 1)
}

// Options is all of a game's, in the order of its options screen.
type Options []Option

// Set checks some values, and puts them in the fields that the options are bound to. A blank value is the default.
func (o Options) Set(values Values) error {
	for _, option := range o {
		if err := option.Type.set(option.Name, cmp.Or(values[option.Name], option.Default)); err != nil {
			return err
		}
	}
	return nil
}

// Defaults returns the values when nobody has chosen any.
func (o Options) Defaults() Values { return o.Of(nil) }

// Of returns a value for each of the options and for no other: the one among some values, or else its default.
func (o Options) Of(values Values) Values {
	own := Values{}
	for _, option := range o {
		own[option.Name] = cmp.Or(values[option.Name], option.Default)
	}
	return own
}

// Undisplaced returns the remembered values that do not give way to some flags.
func (o Options) Undisplaced(remembered, flags Values) Values {
	kept := remembered.With(nil)
	for _, option := range o {
		if _, given := flags[option.Name]; given {
			maps.DeleteFunc(kept, func(name, _ string) bool { return slices.Contains(option.Displaces, name) })
		}
	}
	return kept
}

// Amending returns flags that add to some earlier lists, and take from those that they displace, in place of replacing them.
func (o Options) Amending(earlier, flags Values) Values {
	items := func(list string) []string { return strings.Fields(strings.ReplaceAll(strings.ToLower(list), ",", " ")) }
	amended := flags.With(nil)
	for _, option := range o {
		if !option.Type.List {
			continue
		}
		dropped := items(flags[option.Name])
		for _, opposite := range option.Displaces {
			dropped = append(dropped, items(flags[opposite])...)
		}
		if kept := slices.DeleteFunc(items(earlier[option.Name]), func(item string) bool { return slices.Contains(dropped, item) }); len(dropped) > 0 {
			amended[option.Name] = strings.Join(append(kept, items(flags[option.Name])...), ",")
		}
	}
	return amended
}

// Over lays flags over a file's remembered reading. One that only repeats what is remembered displaces nothing.
func (o Options) Over(remembered, flags Values) Values {
	differing := flags.With(nil)
	maps.DeleteFunc(differing, func(name, value string) bool { return strings.EqualFold(value, remembered[name]) })
	return o.Undisplaced(remembered, differing).With(flags)
}

// Needing returns the options that mean something only with the one named.
func (o Options) Needing(name string) Options {
	return slices.DeleteFunc(slices.Clone(o), func(option Option) bool { return option.Needs != name })
}

// Pick returns the options with some names.
func (o Options) Pick(names ...string) Options {
	return slices.DeleteFunc(slices.Clone(o), func(option Option) bool { return !slices.Contains(names, option.Name) })
}

// Files names those whose value is a path on this computer.
func (o Options) Files() []string {
	var names []string
	for _, option := range o {
		if option.Type.File {
			names = append(names, option.Name)
		}
	}
	return names
}

// ConcernsFile reports whether an option names a file, or means something only with one.
func (o Options) ConcernsFile(option Option) bool {
	return option.Type.File || slices.Contains(o.Files(), option.Needs)
}

// WithoutFiles returns the values that name no file.
func (o Options) WithoutFiles(values Values) Values {
	kept := values.With(nil)
	for _, name := range o.Files() {
		delete(kept, name)
	}
	return kept
}

// A Setting is one of a player's preferences. Unlike an Option it changes no rule, and so may change during a game.
type Setting struct {
	Name        string // in the store, and of its flag if it has one
	Default     string
	Label, Help msg.Message
	Choices     []Choice
}

// Values lists what the setting can be.
func (s Setting) Values() []string { return ValuesOf(s.Choices) }

// A UsageError is an option or a flag that makes no sense, as opposed to one
// that names something which could not be read.
type UsageError struct{ msg.Message }

// A SeatsError is from Prepare. It refuses a number of players, which does not keep the rules from being read.
type SeatsError struct{ UsageError }

func (e SeatsError) Unwrap() error { return e.UsageError }

// Misuse makes a UsageError.
func Misuse(mistake msg.Message) error { return UsageError{mistake} }

// NotAChoice is the error for a flag whose value is not one of its choices.
func NotAChoice(flag, value string, choices []string) error {
	mistake := msg.New("--{flag} takes {choices}, not {value}").
		Str("flag", flag).With("choices", msg.Or(msg.Each(choices, msg.Raw)...)).With("value", msg.Quote(value))
	return Misuse(msg.Suggest(mistake, value, choices, mistake))
}
