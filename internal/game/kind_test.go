package game_test

import (
	"fmt"
	"maps"
	"testing"

	"parlour/internal/game"
	"parlour/internal/game/gametest/sticks"
)

func TestAKindIsFoundByTheNameThatItIsSavedUnder(t *testing.T) {
	specs := game.Specs{{Home: &game.Listing{Name: "patience"}}, sticks.Spec()}
	for name, atTable := range map[string]bool{"patience": false, "sticks": false, "sticks-table": true} {
		if kind, err := specs.Find(name); err != nil || kind.Name != name || kind.AtTable() != atTable {
			t.Errorf("%s is found as %+v, with %v", name, kind.Listing, err)
		}
	}
	if _, err := specs.Find("patience-table"); fmt.Sprint(err) != `this release has no game called "patience-table"` {
		t.Errorf("got %v", err)
	}
	if home, tables := specs.AtHome(), specs.AtTables(); len(home) != 2 || len(tables) != 1 {
		t.Errorf("%d are played at home and %d at tables, want 2 and 1", len(home), len(tables))
	}
}

func TestSavedOptionsGainNewDefaultsButMayNotBeUnknown(t *testing.T) {
	specs, saved := game.Specs{sticks.Spec()}, game.Values{"timer": "15"}
	if got, err := specs.AtTables()[0].Complete(saved); err != nil || !maps.Equal(got, game.Values{"sticks": "21", "timer": "15"}) || len(saved) != 1 {
		t.Errorf("%v is completed as %v, with %v", saved, got, err)
	}
	if _, err := specs.AtHome()[0].Complete(saved); fmt.Sprint(err) != `this release has no option "timer"` {
		t.Errorf("got %v", err)
	}
}

func TestConfiguringSetsTheOptionsOrRefusesThem(t *testing.T) {
	kind := game.Specs{sticks.Spec()}.AtTables()[0]
	if config, err := kind.Configure(game.Values{"timer": "15"}); err != nil || config.Seating().Turn.Seconds() != 15 {
		t.Errorf("got %+v and %v", config, err)
	}
	if _, err := kind.Configure(game.Values{"sticks": "0"}); fmt.Sprint(err) != `--sticks takes a number from 1 to 30, not "0"` {
		t.Errorf("got %v", err)
	}
}
