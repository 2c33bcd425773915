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

func TestNormalNamesTheColourOfAPartnerWhoIsNearlyOut(t *testing.T) {
	const setup = `{"hands": [["wild","g1","g2","g3"], ["y1","y2"], ["wild","b1"], ["b4","r4"]], "top": "g5", "first": 2}`
	tb := seat(t, uno.Rules{On: uno.Partners}, setup, 1, "normal", game.Person, game.Person, game.Person)
	tb.play(2, "wild b")
	tb.play(3, "b4")
	if tb.step(); tb.log[2].Text != "play wild b" {
		t.Errorf("it chose %q", tb.log[2].Text)
	}
}
