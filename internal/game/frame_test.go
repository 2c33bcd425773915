package game_test

import (
	"fmt"
	"testing"

	"parlour/internal/game"
)

func TestOnlyAPersonWithAKeyboardOfTheirOwnIsCalledYou(t *testing.T) {
	robin := game.Seat{Name: "Robin", Kind: "bot"}
	alone, pair := append(game.People("Ada"), robin), game.People("Ada", "Bo")
	for name, test := range map[string]struct {
		to   game.Viewer
		want string
	}{
		"alone":              {game.Viewer{Seats: alone}, "you: You win."},
		"sharing a keyboard": {game.Viewer{Seats: pair}, "Ada: Ada wins."},
		"at a table":         {game.Viewer{Seats: pair, AtTable: true}, "you: You win."},
		"across a table":     {game.Viewer{Seat: 1, Seats: pair, AtTable: true}, "Ada: Ada wins."},
		"looking on":         {game.Viewer{Seat: game.Onlooker, Seats: pair, AtTable: true}, "Ada: Ada wins."},
		"watching computers": {game.Viewer{Seats: []game.Seat{robin, robin}}, "Robin: Robin wins."},
	} {
		if got := fmt.Sprintf("%s: %s", test.to.Name(0), test.to.Either(0, "You win.", "{player} wins.")); got != test.want {
			t.Errorf("%s: got %q, want %q", name, got, test.want)
		}
	}
}
