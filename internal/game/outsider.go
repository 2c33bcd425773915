package game

import (
	"context"
	"regexp"
	"slices"
	"strings"
	"time"

	"parlour/internal/msg"
)

// An Outsider is an Agent that is another program. It keeps its own time, and its errors are Faults.
type Outsider interface {
	Agent
	// End gives it the last frame, without waiting.
	End(Frame)
	// Refused says why its last move was not made, and returns the Fault.
	Refused(why error) error
}

// A Fault is what an Outsider did wrong, with the protocol's Frame that it had been sent.
type Fault struct {
	msg.Message
	Frame []byte
}

// A Referee has a game's agents play it to the end, and reports each of their decisions as soon as it is made.
type Referee func(ctx context.Context, opened Opened, decided func(seat int, began time.Time)) error

// The Kind of an Outsider's seat holds its name. That is all that is ever stored of it.
const outsiderMark = "bot:"

var outsiderKind = regexp.MustCompile(`^` + outsiderMark + `[\pL\pN][\pL\pM\pN_.-]{0,19}$`)

// OutsiderKind is the Kind of a seat for the Outsider with a name, if it is a name that one can have.
func OutsiderKind(name string) (kind string, ok bool) {
	kind = outsiderMark + strings.ToLower(name)
	return kind, outsiderKind.MatchString(kind)
}

// OutsiderName returns the name in such a Kind. Any other it returns as it is.
func OutsiderName(kind string) (name string, ok bool) { return strings.CutPrefix(kind, outsiderMark) }

// IsOutsider reports whether a seat's Kind is an Outsider's.
func IsOutsider(kind string) bool { return strings.HasPrefix(kind, outsiderMark) }

// Players is a ListOf some kinds of seat, and of Outsiders' too. Giving its flag again seats other players, not more.
func Players(field *[]string, choices ...Choice) Type {
	return Type{Choices: choices, set: func(flag, text string) error {
		*field = Items(text)
		for _, kind := range *field {
			if err := checkChoice(flag, kind, choices); err != nil && !outsiderKind.MatchString(kind) {
				return err
			}
		}
		return nil
	}}
}

// Seater returns the option that can seat Outsiders, if there is one.
func (o Options) Seater() (Option, bool) {
	if i := slices.IndexFunc(o, func(option Option) bool { return option.StandIn != "" }); i >= 0 {
		return o[i], true
	}
	return Option{}, false
}

// Outsiders names those that some values seat, each once.
func (o Options) Outsiders(values Values) (names []string) {
	seater, _ := o.Seater()
	for _, kind := range Items(values[seater.Name]) {
		if name, ok := OutsiderName(kind); ok && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}

// Without returns the values with the stand-in's level in the seats of some Outsiders.
func (o Options) Without(values Values, outsiders []string) Values {
	if len(outsiders) == 0 {
		return values
	}
	seater, _ := o.Seater()
	kinds := Items(values[seater.Name])
	for seat, kind := range kinds {
		if name, ok := OutsiderName(kind); ok && slices.Contains(outsiders, name) {
			kinds[seat] = seater.StandIn
		}
	}
	return values.With(Values{seater.Name: strings.Join(kinds, ",")})
}
