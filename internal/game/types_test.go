package game_test

import (
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"parlour/internal/game"
)

// setTo gives a value to an option of some type, whose field held something else, and returns the field or the complaint.
func setTo[T comparable](was T, typed func(*T) game.Type) func(string) (string, error) {
	return func(value string) (string, error) {
		field := was
		err := game.Options{{Name: "x", Type: typed(&field)}}.Set(game.Values{"x": value})
		return fmt.Sprint(field), err
	}
}

func TestEachTypeFillsItsFieldOrSaysWhatItTakes(t *testing.T) {
	colours := game.Choices("", "green", "yellow")
	oneOf := setTo("old", func(f *string) game.Type { return game.OneOf(f, colours...) })
	text := setTo("old", func(f *string) game.Type { return game.String(f, colours...) })
	file := setTo("old", game.File)
	onOff := setTo(true, game.Switch)
	number := setTo(7, func(f *int) game.Type { return game.Number(f, 2, 9, game.Choices("4")...) })
	seconds := setTo(time.Hour, func(f *time.Duration) game.Type { return game.Seconds(f, 1, 30) })
	listOf := func(value string) (string, error) {
		field := []string{"old"}
		err := game.Options{{Name: "x", Type: game.ListOf(&field, colours...)}}.Set(game.Values{"x": value})
		return fmt.Sprint(field), err
	}
	for i, test := range []struct {
		set                    func(string) (string, error)
		value, want, complaint string
	}{
		{set: oneOf, value: "GREEN", want: "green"},
		{set: oneOf, value: "", want: ""},
		{set: oneOf, value: "pink", complaint: `--x takes green or yellow, not "pink"`},
		{set: oneOf, value: "yelow", complaint: `--x takes green or yellow, not "yelow"; did you mean yellow?`},
		{set: listOf, value: "Yellow, green,", want: "[yellow green]"},
		{set: listOf, value: "", want: "[]"},
		{set: listOf, value: "green,pink", complaint: `--x takes green or yellow, not "pink"`},
		{set: text, value: "Not Offered", want: "Not Offered"},
		{set: file, value: "My Words.txt", want: "My Words.txt"},
		{set: onOff, value: "true", want: "true"},
		{set: onOff, value: "", want: "false"},
		{set: number, value: "2", want: "2"},
		{set: number, value: "9", want: "9"},
		{set: number, value: "", want: "0"},
		{set: number, value: "1", complaint: `--x takes a number from 2 to 9, not "1"`},
		{set: number, value: "10", complaint: `--x takes a number from 2 to 9, not "10"`},
		{set: number, value: "2.5", complaint: `--x takes a number from 2 to 9, not "2.5"`},
		{set: seconds, value: "1.5", want: "1.5s"},
		{set: seconds, value: "30", want: "30s"},
		{set: seconds, value: "", want: "0s"},
		{set: seconds, value: "0.9", complaint: `--x takes a number of seconds from 1 to 30, not "0.9"`},
		{set: seconds, value: "31", complaint: `--x takes a number of seconds from 1 to 30, not "31"`},
		{set: seconds, value: "NaN", complaint: `--x takes a number of seconds from 1 to 30, not "NaN"`},
		{set: seconds, value: "soon", complaint: `--x takes a number of seconds from 1 to 30, not "soon"`},
	} {
		got, err := test.set(test.value)
		if test.complaint == "" && (err != nil || got != test.want) {
			t.Errorf("%d: %q gives %q and %v, want %q", i, test.value, got, err, test.want)
		}
		if _, misuse := errors.AsType[game.UsageError](err); test.complaint != "" && (!misuse || err.Error() != test.complaint) {
			t.Errorf("%d: %q gives the error %v, want the UsageError %s", i, test.value, err, test.complaint)
		}
	}
}

func TestANumberOffersItsWholeRangeUnlessToldOtherwise(t *testing.T) {
	all, some := game.Number(new(int), 2, 4), game.Number(new(int), 2, 4, game.Choices("3")...)
	if got := game.ValuesOf(slices.Concat(all.Choices, some.Choices)); !slices.Equal(got, []string{"2", "3", "4", "3"}) {
		t.Errorf("they offer %q", got)
	}
}
