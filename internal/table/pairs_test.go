package table_test

import (
	"slices"
	"testing"

	"parlour/internal/game"
	"parlour/internal/table"
)

var partners = game.Values{"with": "partners"}

func (t test) hasTeams(c *table.Conn, want string) {
	t.Helper()
	if got := state(c).NextTeams().String(); got != "Teams: "+want+"." {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheHostArrangesTheTeams(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", partners, "Ada", "Bo and Co", "Cy")
		ada := conns[0]
		t.hasTeams(ada, "Ada with Cy; Bo and Co with a computer")
		t.refuses(t.do(conns[1], "team Ada and Cy"), "Only the host")
		t.refuses(t.do(ada, "team Ada and Di"), `Nobody at this table is called "Di"`)
		t.refuses(t.do(ada, "team Ada and ada"), "two different people")
		t.must(t.do(ada, "team bo and co and cy"))
		t.hears(conns[2], "The host has arranged the next game. Teams: Bo and Co with Cy; Ada with a computer.")
		t.must(t.do(ada, "team Ada, Bo and Co"))
		t.hasTeams(ada, "Ada with Bo and Co; Cy with a computer")
		t.must(t.do(ada, "team Ada"))
		t.hasTeams(ada, "Ada with a computer; Bo and Co with Cy")
		t.must(t.do(ada, "team Cy"))
		t.hasTeams(ada, "Cy with a computer; Ada with Bo and Co")
		t.join(ada, "Di")
		t.hasTeams(ada, "Ada with Cy; Bo and Co with Di")
		t.refuses(t.do(ada, "team Ada"), "No computer is playing")
		t.join(ada, "Ed")
		t.hasTeams(ada, "Cy with a computer; Ada with Di; Bo and Co with Ed")
		t.refuses(t.do(t.lobby("uno", nil, "Fay", "Gus")[0], "team Fay and Gus"), "has no partners")
	})
}

func TestTwoPeopleCanTakeOnTheComputersAndOutlastARestart(t *testing.T) {
	inHouse(t, func(t test) {
		conns := t.lobby("uno", partners, "Ada", "Bo")
		controls := state(conns[0]).ControlsOver("Bo")
		t.must(conns[0].Do(controls[slices.IndexFunc(controls, func(c table.Control) bool { return c.Label.String() == "Team up with Ada" })].Order))
		t.must(t.play(conns[0], "start"))

		t = t.restart()
		t.join(conns[0], "Ada")
		bo := t.join(conns[0], "Bo")
		t.hasTeams(bo, "Ada with Bo")
		if frame := look(bo).Frame; frame.Seat != 2 || frame.Seats[0].Name != "Ada" || frame.Seats[1].IsPerson() || frame.Seats[2].Name != "Bo" {
			t.Errorf("Bo has seat %d of %v", frame.Seat, frame.Seats)
		}
	})
}
