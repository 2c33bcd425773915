package bot

import (
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/uno"
)

func TestComputerPlayersHelpTheirPartners(t *testing.T) {
	const many = `["y1","y2","y3","y4","y6","y8"]`
	for _, c := range []struct {
		name, setup, want string
		with              uno.Switch
	}{
		{
			name: "hands the turn to a partner with one card", want: "play rskip",
			setup: `{"hands": [["rskip","b5","b1","b2","g8","g9"], ` + many + `, ["r1"], ` + many + `], "top": "r5", "first": 0}`,
		},
		{
			name: "leaves a partner's one card where it is", want: "play r7 1", with: uno.SevenZero,
			setup: `{"hands": [["r7","b1","b2","b3","g8","g9"], ["g1","g2"], ["r1"], ` + many + `], "top": "r5", "first": 0}`,
		},
	} {
		for _, level := range []string{"normal", "hard"} {
			tb := seat(t, uno.Rules{On: uno.Partners | c.with}, c.setup, 1, level, game.Person, game.Person, game.Person)
			if tb.step(); tb.log[0].Text != c.want {
				t.Errorf("%s %s: it chose %q, want %q", level, c.name, tb.log[0].Text, c.want)
			}
		}
	}
}

func TestNormalDoesNotNameAColourThatItsPartnerLacks(t *testing.T) {
	tb := seat(t, uno.Rules{On: uno.Partners}, `{"hands": [["wild","g1","g2","b1"], ["y1","y2"], ["r1"], ["g4","y4"]], "top": "g5", "draw": ["y9"], "first": 2}`,
		1, "normal", game.Person, game.Person, game.Person)
	tb.play(2, "draw")
	tb.play(3, "g4")
	var mind Normal
	for _, e := range tb.events {
		mind.Observe(uno.Witness(0, e))
	}
	view := tb.View(0).View
	if got := sensible.bestColour(&view, lackOf(&view, mind.memory.seemsToLack)); got != uno.Blue {
		t.Errorf("it would name %v, want blue", got)
	}
}
