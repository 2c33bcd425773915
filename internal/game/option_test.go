package game_test

import (
	"maps"
	"slices"
	"testing"
	"time"

	"parlour/internal/game"
	"parlour/internal/msg"
)

// picnic has options of every sort.
type picnic struct {
	drink, menu, sheet, name string
	ice                      bool
	turn                     time.Duration
}

func (p *picnic) options() game.Options {
	drinks := []game.Choice{{Value: "tea", Label: msg.New("hot tea"), Help: msg.New("From the flask.")}, {Value: "juice"}, {Value: "milk"}}
	return game.Options{
		{
			Name: "drink", Default: "juice", Type: game.OneOf(&p.drink, drinks...), Usage: "bring `DRINK`: {choices}",
			Label: msg.New("Drink"), Help: msg.New("For everybody."),
			Also: func(string) game.Values { return game.Values{"ice": "", "drink": "overruled"} },
		},
		{Name: "ice", Type: game.Switch(&p.ice), Usage: "bring ice", Label: msg.New("Ice"), Hidden: p.drink == "tea"},
		{Name: "menu", Type: game.File(&p.menu), Label: msg.New("Menu")},
		{Name: "sheet", Type: game.String(&p.sheet), Needs: "menu", Label: msg.New("Sheet"), Question: msg.New("Which sheet?")},
		{Name: "name", Type: game.String(&p.name)},
		game.Timer(&p.turn),
	}
}

func TestSetGivesEveryFieldItsValueOrElseItsDefault(t *testing.T) {
	p := picnic{name: "left over"}
	err := p.options().Set(game.Values{"drink": "", "ice": "true", "menu": "a.txt"})
	if want := (picnic{drink: "juice", ice: true, menu: "a.txt", turn: time.Minute}); err != nil || p != want {
		t.Errorf("got %+v and %v, want %+v", p, err, want)
	}
}

func TestAFlagsHelpListsItsChoices(t *testing.T) {
	options := new(picnic).options().Pick("ice", "drink")
	if got := options[0].FlagHelp() + "; " + options[1].FlagHelp(); len(options) != 2 || got != "bring `DRINK`: tea, juice or milk; bring ice" {
		t.Errorf("%d options have the help %q", len(options), got)
	}
}

func TestValuesAreCopiedRatherThanChanged(t *testing.T) {
	options, values := new(picnic).options(), game.Values{"drink": "tea", "menu": "a.txt"}
	if got := values.With(game.Values{"drink": "milk"}); !maps.Equal(got, game.Values{"drink": "milk", "menu": "a.txt"}) {
		t.Errorf("with a change they are %v", got)
	}
	if got := options.WithoutFiles(values); !maps.Equal(got, game.Values{"drink": "tea"}) || !slices.Equal(options.Files(), []string{"menu"}) {
		t.Errorf("without the files %q they are %v", options.Files(), got)
	}
	if !maps.Equal(values, game.Values{"drink": "tea", "menu": "a.txt"}) {
		t.Errorf("the original has become %v", values)
	}
}

func TestAListIsAmendedByItsFlagAndItsOpposite(t *testing.T) {
	var with, without []string
	options := game.Options{
		{Name: "with", Type: game.ListOf(&with), Displaces: []string{"without"}},
		{Name: "without", Type: game.ListOf(&without), Displaces: []string{"with"}},
	}
	earlier := game.Values{"with": "a,b", "without": "c"}
	if got := options.Amending(earlier, game.Values{"with": "C,a"}); got["with"] != "b,c,a" || got["without"] != "" || len(got) != 2 {
		t.Errorf("got %v", got)
	}
	if got := options.Amending(earlier, game.Values{"without": "a"}); got["with"] != "b" || got["without"] != "c,a" {
		t.Errorf("got %v", got)
	}
	if got := options.Amending(earlier, nil); len(got) != 0 {
		t.Errorf("with no flags got %v", got)
	}
}
