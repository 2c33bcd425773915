package game

import (
	"math"
	"slices"
	"strconv"
	"strings"
	"time"

	"parlour/internal/msg"
)

// A Type says what an option may hold, and binds it to a field. A blank value leaves that zero.
type Type struct {
	// Choices are those that an options screen steps through.
	Choices []Choice
	// Switch is set if the flag takes no value, List if giving it again adds to it, and File if it takes a path.
	Switch, List, File bool

	set func(flag, text string) error
	// show, if set, labels a value that has no label.
	show func(text string) msg.Message
}

// A Choice is one value of an option. Without a Label or Help it has the value itself, and the option's.
type Choice struct {
	Value       string
	Label, Help msg.Message
}

// Choices makes choices of values that need no translation, such as numbers.
func Choices(values ...string) []Choice {
	choices := make([]Choice, len(values))
	for i, value := range values {
		choices[i].Value = value
	}
	return choices
}

// ValuesOf lists the values of some choices, apart from a blank one.
func ValuesOf(choices []Choice) []string {
	var values []string
	for _, choice := range choices {
		if choice.Value != "" {
			values = append(values, choice.Value)
		}
	}
	return values
}

func checkChoice(flag, text string, choices []Choice) error {
	if values := ValuesOf(choices); text != "" && !slices.Contains(values, strings.ToLower(text)) {
		return NotAChoice(flag, text, values)
	}
	return nil
}

// OneOf holds one of some choices, which may be typed in capitals.
func OneOf[T ~string](field *T, choices ...Choice) Type {
	return Type{Choices: choices, set: func(flag, text string) error {
		*field = T(strings.ToLower(text))
		return checkChoice(flag, text, choices)
	}}
}

// ListOf holds any number of some choices, with commas between them.
func ListOf[T ~string](field *[]T, choices ...Choice) Type {
	return Type{Choices: choices, List: true, set: func(flag, text string) error {
		*field = nil
		for _, item := range Items(text) {
			if err := checkChoice(flag, item, choices); err != nil {
				return err
			}
			*field = append(*field, T(item))
		}
		return nil
	}}
}

// Items splits the value of a list.
func Items(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return r == ',' || r == ' ' })
}

// String holds any text. Some may be offered.
func String(field *string, offered ...Choice) Type {
	return Type{Choices: offered, set: func(_, text string) error {
		*field = text
		return nil
	}}
}

// File holds a path on this computer.
func File(field *string) Type {
	file := String(field)
	file.File = true
	return file
}

// Switch is on or off.
func Switch(field *bool) Type {
	choices := []Choice{{Label: msg.New("off")}, {Value: "true", Label: msg.New("on")}}
	return Type{Choices: choices, Switch: true, show: func(string) msg.Message { return choices[0].Label }, set: func(_, text string) error {
		*field = text == "true"
		return nil
	}}
}

// Number holds a whole number within a range. If none are offered, all are.
func Number(field *int, least, most int, offered ...Choice) Type {
	if offered == nil {
		for n := least; n <= most; n++ {
			offered = append(offered, Choice{Value: strconv.Itoa(n)})
		}
	}
	return Type{Choices: offered, set: func(flag, text string) (err error) {
		if *field, err = strconv.Atoi(text); text != "" && (err != nil || *field < least || *field > most) {
			return Misuse(msg.New("--{flag} takes a number from {least} to {most}, not {value}").
				Str("flag", flag).Int("least", least).Int("most", most).With("value", msg.Quote(text)))
		}
		return nil
	}}
}

// Seconds holds a time within a range, which may have a fraction.
func Seconds(field *time.Duration, least, most int, offered ...Choice) Type {
	show := func(text string) msg.Message { return msg.New("{seconds} s").With("seconds", msg.Decimal(text)) }
	return Type{Choices: offered, show: show, set: func(flag, text string) error {
		n, err := strconv.ParseFloat(text, 64)
		if text != "" && (err != nil || math.IsNaN(n) || n < float64(least) || n > float64(most)) {
			return Misuse(msg.New("--{flag} takes a number of seconds from {least} to {most}, not {value}").
				Str("flag", flag).Int("least", least).Int("most", most).With("value", msg.Quote(text)))
		}
		*field = time.Duration(n * float64(time.Second))
		return nil
	}}
}

// Timer is the option of a table where people take turns.
func Timer(turn *time.Duration) Option {
	offered := append(Choices("15", "30", "60", "120", "300"), Choice{Value: "0", Label: msg.New("timer::none"), Help: msg.New("Everybody has all the time they like.")})
	return Option{
		Name: "timer", Default: "60", Type: Seconds(turn, 0, 600, offered...),
		Usage: "give each person `SECONDS` to move, before the computer moves for them; 0 for no limit",
		Label: msg.New("Turn timer"), Help: msg.New("After this long, the computer moves for you."),
	}
}
