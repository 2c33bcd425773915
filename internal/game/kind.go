package game

import (
	"maps"
	"slices"

	"parlour/internal/msg"
)

// A Kind is a game under one of its listings: UNO at home, or UNO at a table.
type Kind struct {
	*Spec
	*Listing
}

// AtTable reports whether each person plays it at a keyboard of their own.
func (k Kind) AtTable() bool { return k.Listing == k.Table }

// Options declares its options.
func (k Kind) Options() Options { return k.NewConfig(k.AtTable()).Options() }

// Configure understands some options, or says what is wrong with them.
func (k Kind) Configure(values Values) (Config, error) {
	config := k.NewConfig(k.AtTable())
	if err := config.Options().Set(values); err != nil {
		return nil, err
	}
	return config, config.Check()
}

// Complete gives the options of a saved game the defaults of any that have been added since.
func (k Kind) Complete(saved Values) (Values, error) {
	values := k.Options().Defaults()
	for name := range saved {
		if _, known := values[name]; !known {
			return nil, msg.New("this release has no option {name}").With("name", msg.Quote(name))
		}
	}
	maps.Copy(values, saved)
	return values, nil
}

// Specs is the games on offer, in the order of the menu.
type Specs []*Spec

// AtHome lists those that are played at one keyboard.
func (s Specs) AtHome() []Kind { return s.kinds(func(spec *Spec) *Listing { return spec.Home }) }

// AtTables lists those for which a table can be opened, each in the place that its command has at home.
func (s Specs) AtTables() []Kind {
	home, tables := s.AtHome(), s.kinds(func(spec *Spec) *Listing { return spec.Table })
	place := func(table Kind) int {
		return slices.IndexFunc(append(slices.Clip(home), table), func(kind Kind) bool { return kind.Command == table.Command })
	}
	slices.SortStableFunc(tables, func(a, b Kind) int { return place(a) - place(b) })
	return tables
}

func (s Specs) kinds(listing func(*Spec) *Listing) []Kind {
	kinds := make([]Kind, 0, len(s))
	for _, spec := range s {
		if listing(spec) != nil {
			kinds = append(kinds, Kind{spec, listing(spec)})
		}
	}
	return kinds
}

// Find returns the kind that is saved under a name.
func (s Specs) Find(name string) (Kind, error) {
	for _, kind := range append(s.AtHome(), s.AtTables()...) {
		if kind.Name == name {
			return kind, nil
		}
	}
	return Kind{}, msg.New("this release has no game called {name}").With("name", msg.Quote(name))
}
