package spec

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
)

func kinds() (home, table game.Kind) {
	spec := New()
	return game.Kind{Spec: spec, Listing: spec.Home}, game.Kind{Spec: spec, Listing: spec.Table}
}

func configure(t *testing.T, kind game.Kind, values game.Values) game.Config {
	t.Helper()
	if _, err := kind.Complete(values); err != nil {
		t.Fatal(err)
	}
	config, err := kind.Configure(values)
	if err == nil {
		_, err = config.Prepare()
	}
	if err != nil {
		t.Fatalf("%v: %v", values, err)
	}
	return config
}

func form(t *testing.T, kind game.Kind, values game.Values) []game.Row {
	t.Helper()
	return configure(t, kind, values).Options().Form(values, true)
}

func TestEveryPickOfEveryRowIsValidAndShows(t *testing.T) {
	home, table := kinds()
	for kind, starts := range map[game.Kind][]game.Values{
		home: {nil, {"players": "hard,me,me,easy,easy,easy,easy,easy,easy,random", "rules": "official", "with": "stacking", "without": "call", "to": "250", "names": "Ada,Gran"},
			{"players": "me,easy,easy", "with": "play-on,mixed-stacking"}, {"players": "me,easy,me,easy", "with": "partners", "to": "100"}},
		table: {nil, {"seats": "2"}, {"seats": "5", "with": "play-on"}, {"with": "partners"}, {"seats": "10", "without": "exchange,jump-in", "delay": "0"}},
	} {
		for _, values := range starts {
			for _, row := range form(t, kind, values) {
				for _, pick := range row.Picks {
					after := form(t, kind, values.With(pick.Changes))
					if got := after[slices.IndexFunc(after, func(r game.Row) bool { return r.Label.String() == row.Label.String() })]; got.Value.String() != pick.Label.String() {
						t.Errorf("picking %q for %q shows %q", pick.Label, row.Label, got.Value)
					}
				}
			}
		}
	}
}

func TestTheRows(t *testing.T) {
	const rules = `Game=one hand, Rules=parlour, Exchange when stuck=on, Call "UNO!" yourself=off, Stack penalties=off, Mix +2 and +4=off, ` +
		"7 and 0 swap hands=off, Jump in=off, Keep drawing=off, Play what you draw=on, +4 at any time=off, Partners=off, Play for places=off"
	home, table := kinds()
	for kind, want := range map[game.Kind]string{
		home:  "Players=2, Player 1=a person, Player 2=normal, " + rules,
		table: "Seats=4, Computers=normal, Turn timer=60 s, Delay=1 s, " + rules,
	} {
		var rows []string
		for _, row := range form(t, kind, nil) {
			rows = append(rows, fmt.Sprintf("%s=%s", row.Label, row.Value))
		}
		if got := strings.Join(rows, ", "); got != want {
			t.Errorf("%s has the rows %s", kind.Name, got)
		}
	}
}

func TestOnlySwitchesAddUp(t *testing.T) {
	home, _ := kinds()
	for _, option := range home.Options() {
		if option.Type.List != strings.HasPrefix(option.Name, "with") {
			t.Errorf("--%s has List set to %v", option.Name, option.Type.List)
		}
	}
}

func TestOptionsThatMakeNoSense(t *testing.T) {
	home, _ := kinds()
	for want, values := range map[string]game.Values{
		"2 to 10 players, with commas between, not 1": {"players": "me"},
		"did you mean hard?":                          {"players": "me,hrad"},
		"call is in both":                             {"with": "call", "without": "CALL"},
		`points from 1 to 10000, not "0"`:             {"to": "0"},
		"4, 6, 8 or 10 players, not 2":                {"with": "partners"},
		"3 players or more, not 2":                    {"with": "play-on"},
		"does not go with partners":                   {"with": "play-on,partners", "players": "me,me,me,me"},
		"does not go with --to":                       {"with": "play-on", "players": "me,me,me", "to": "100"},
		"turns on stacking":                           {"with": "mixed-stacking", "without": "stacking"},
		"parlour or official":                         {"rules": "mine"},
	} {
		config, err := home.Configure(values)
		if err == nil {
			_, err = config.Prepare()
		}
		if _, misuse := errors.AsType[game.UsageError](err); !misuse || !strings.Contains(err.Error(), want) {
			t.Errorf("%v gave %v, want a usage error with %q", values, err, want)
		}
	}
}

func TestANameStaysWithItsSeat(t *testing.T) {
	home, _ := kinds()
	rows := form(t, home, game.Values{"players": "me,easy,me,me", "names": "Ada,Gran,Bo"})
	for want, changes := range map[string]game.Values{
		"Ada,Gran":     rows[0].Step(-1),
		"Ada,Gran,Bo":  rows[0].Step(1),
		"Gran,Bo":      rows[1].Step(1),
		"Ada,,Gran,Bo": rows[2].Picks[0].Changes,
		"Ada,Bo":       rows[3].Step(1),
	} {
		if changes["names"] != want {
			t.Errorf("%s are called %q, want %q", changes["players"], changes["names"], want)
		}
	}
}

func TestATableTakesNoNames(t *testing.T) {
	if _, table := kinds(); len(table.Options().Pick("names")) > 0 {
		t.Error("it has the option")
	}
}
