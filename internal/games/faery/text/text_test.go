package text

import (
	"testing"

	"parlour/internal/games/faery"
)

func TestGoals(t *testing.T) {
	for _, c := range []struct {
		cleared, rolled int
		want            string
	}{
		{0, 0, "1 more for the Wishing Wand"},
		{1, 35, "5 more for the Baby Dragon"},
		{1, 36, "Free as many as you can"},
		{10, 20, "1 more for the Faery Castle"},
		{11, 20, "4 more to clear the board"},
	} {
		v := faery.View{Rolls: make([]faery.Roll, c.rolled)}
		for i := range c.cleared {
			v.Board[i/faery.Rows][i%faery.Rows].Cleared = true
		}
		if got := Goal(v).String(); got != c.want {
			t.Errorf("%d freed with %d balls gave %q, want %q", c.cleared, c.rolled, got, c.want)
		}
	}
}

func TestAChanceIsNeverRoundedToCertaintyOrToNone(t *testing.T) {
	for chance, want := range map[float64]string{0: "0%", 1e-9: "<1%", 0.334: "33%", 0.999: ">99%", 1 - 1e-15: "100%"} {
		if got := Percent(chance).String(); got != want {
			t.Errorf("%g gave %q, want %q", chance, got, want)
		}
	}
}
