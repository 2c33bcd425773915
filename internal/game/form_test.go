package game_test

import (
	"fmt"
	"maps"
	"testing"

	"parlour/internal/game"
	"parlour/internal/msg"
)

func form(t *testing.T, values game.Values, files bool) []game.Row {
	t.Helper()
	var p picnic
	if err := p.options().Set(values); err != nil {
		t.Fatal(err)
	}
	return p.options().Form(values, files)
}

func listed(rows []game.Row) (text string) {
	for _, row := range rows {
		if row.Indented {
			text += ">"
		}
		text += fmt.Sprintf("%s=%s;", row.Label, row.Value)
	}
	return text
}

func TestAFormHasARowForEachOptionThatMeansSomething(t *testing.T) {
	for want, rows := range map[string][]game.Row{
		"Drink=juice;Ice=off;Menu=;>Sheet=;Turn timer=60 s;":      form(t, nil, true),
		"Drink=juice;Ice=on;Menu=a.txt;>Sheet=;Turn timer=7.5 s;": form(t, game.Values{"ice": "true", "menu": "\x1b[31ma.txt", "timer": "7.5"}, true),
		"Drink=juice;Ice=off;Turn timer=60 s;":                    form(t, game.Values{"ice": "false"}, false),
		"Drink=hot tea;Turn timer=60 s;":                          form(t, game.Values{"drink": "TEA"}, false),
	} {
		if got := listed(rows); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestAnOptionMayShowOtherWordsOrOtherRows(t *testing.T) {
	options := game.Options{
		{Name: "a", Label: msg.New("A"), Shown: msg.New("none"), Type: game.String(new(string))},
		{Name: "b", Label: msg.New("B"), Rows: []game.Row{{Label: msg.New("B1")}, {Label: msg.New("B2")}}},
	}
	if got := listed(options.Form(nil, true)); got != "A=none;B1=;B2=;" {
		t.Errorf("got %s", got)
	}
}

func TestAChoicesHelpComesBeforeItsOptions(t *testing.T) {
	for drink, want := range map[string]string{"tea": "From the flask.", "milk": "For everybody."} {
		if got := form(t, game.Values{"drink": drink}, true)[0].Help.String(); got != want {
			t.Errorf("%s has the help %q, want %q", drink, got, want)
		}
	}
}

func TestSteppingGoesRoundAndBringsTheChangesThatFollow(t *testing.T) {
	for _, test := range []struct {
		from string
		by   int
		want string
	}{{"juice", 1, "milk"}, {"juice", -1, "tea"}, {"milk", 1, "tea"}, {"tea", -1, "milk"}} {
		if got := form(t, game.Values{"drink": test.from}, true)[0].Step(test.by); !maps.Equal(got, game.Values{"drink": test.want, "ice": ""}) {
			t.Errorf("%+v makes the changes %v", test, got)
		}
	}
}

func TestSteppingFromAValueThatIsNotOfferedStartsAtAnEnd(t *testing.T) {
	timer := form(t, game.Values{"timer": "45"}, false)[2]
	if next, previous := timer.Step(1)["timer"], timer.Step(-1)["timer"]; timer.Picked != -1 || next != "15" || previous != "0" {
		t.Errorf("from pick %d, the next is %s and the previous %s", timer.Picked, next, previous)
	}
}

func TestOnlyAFileOrAQuestionTakesATypedAnswer(t *testing.T) {
	rows := form(t, nil, true)
	drink, menu, sheet := rows[0], rows[2], rows[3]
	if drink.Enter != nil || !menu.File || sheet.File {
		t.Errorf("the rows are %+v", rows)
	}
	if got := menu.Enter("a.txt").With(sheet.Enter("2")); !maps.Equal(got, game.Values{"menu": "a.txt", "sheet": "2"}) {
		t.Errorf("the answers make the changes %v", got)
	}
}
