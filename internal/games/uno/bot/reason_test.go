package bot

import (
	"slices"
	"strings"
	"testing"

	"parlour/internal/game"
	"parlour/internal/games/uno"
)

func TestAHintSaysWhatSetItsMoveApart(t *testing.T) {
	for _, c := range []struct {
		setup, move string
		with        uno.Switch
		moves       []string
		want        Reason
	}{
		{
			setup: `{"hands": [["g1","g5","b1"], ["r9","r8"]], "top": "g3", "draw": ["r7","r6"], "first": 1}`,
			moves: []string{"draw", "g1", "draw"}, move: "play g5",
			want: Reason{Why: Starves, Seat: 1, Colour: uno.Green, Count: 2},
		},
		{
			setup: `{"hands": [["gskip","g2"], ["r9","r8","y1","y2"]], "top": "g3", "first": 0}`, move: "play gskip",
			want: Reason{Why: GoesAgain, Colour: uno.Green},
		},
		{
			setup: `{"hands": [["g+2","g2","b7","y4"], ["r9"], ["y1","y2","y3","y5","y6"]], "top": "g3", "first": 0}`, move: "play g+2",
			want: Reason{Why: Stops, Seat: 1, Colour: uno.Green, Count: 1},
		},
		{
			setup: `{"hands": [["g2","b7"], ["r9"]], "top": "g3", "first": 0}`, move: "play g2",
			want: Reason{Why: OnlyCard},
		},
		{
			setup: `{"hands": [["r7","wild","g1","g2","b3","y4","y8","b9"], ["b1"]], "top": "r3", "first": 0}`, with: uno.SevenZero, move: "play r7 1",
			want: Reason{Why: FewerCards, Seat: 1, Colour: uno.Red, Count: 1},
		},
		{setup: `{"hands": [["b7"], ["r9"]], "top": "g3", "first": 0}`, move: "draw"},
	} {
		tb := seat(t, uno.Rules{On: uno.Parlour().On | c.with}, c.setup, 1, slices.Repeat([]string{game.Person}, strings.Count(c.setup, "], [")+1)...)
		coach := NewCoach(1)
		for _, move := range c.moves {
			tb.play(tb.Actors()[0], move)
		}
		for _, e := range tb.events {
			coach.Observe(uno.Witness(0, e))
		}
		view := tb.View(0).View
		best := coach.Advise(&view)
		got := coach.Explain(&view, best)
		if got.Share, got.Next = 0, (Option{}); best.Move.String() != c.move || got != c.want {
			t.Errorf("from %s got %s because %+v, want %s because %+v", c.setup, best.Move, got, c.move, c.want)
		}
	}
}
