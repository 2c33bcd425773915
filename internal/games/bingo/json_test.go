package bingo

import (
	"testing"

	"parlour/internal/game"
)

const (
	lineOnPaper   = "0 roll;0 roll;0 roll;"
	lineOnScreens = "3 roll;3 roll;3 roll;"
)

func TestEventsInTheProtocol(t *testing.T) {
	for _, c := range []struct {
		rules       Rules
		moves, want string
	}{
		{party, "", `start {"count":3,"pattern":"line"}`},
		{party, "0 clue", `clue {"count":1,"clue":"Q&A"}`},
		{party, "0 roll", `call {"count":1,"ball":"a","clue":"Q&A"}`},
		{party, "0 check #2", `check {"count":2,"pattern":"line"}`},
		{party, lineOnPaper + "0 check 2", `check {"count":2,"ball":"c","pattern":"line"}`},
		{party, "0 pattern Two Lines", `pattern {"pattern":"two-lines"}`},
		{party, "0 end", `end {"count":0}`},
		{party, lineOnPaper + "0 check 2;0 end", `end {"count":3}`},
		{hall, "3 roll;0 claim", `claim {"seat":0,"pattern":"line","good":false,"missing":["b","c"]}`},
		{hall, "3 roll;1 claim", `claim {"seat":1,"pattern":"line","good":false}`},
		{hall, lineOnScreens + "0 claim", `claim {"seat":0,"pattern":"line","good":true}`},
		{hall, lineOnScreens + "1 claim;0 claim;3 end", `end {"count":3,"winners":[1,0]}`},
	} {
		_, event, _ := play(t, c.rules, c.moves)
		if facts, err := event.JSON(game.Viewer{}); event.Type()+" "+string(facts) != c.want {
			t.Errorf("%s: got %s %s, want %s (%v)", c.moves, event.Type(), facts, c.want, err)
		}
	}
}

func TestViewsInTheProtocol(t *testing.T) {
	const rows = `[["a","b","c"],["d","e","f"],["g","h","i"]]`
	const round = `"round":1,"rounds":1,"round_name":"Red"}`
	for _, c := range []struct {
		rules               Rules
		seat                int
		moves, view, result string
	}{
		{party, 0, "", `{"called":[],"pattern":"line","kind":"words","balls":11,"cards":3,"phones":0,"winning_cards":[],` + round, `{"called":[]}`},
		{party, 0, lineOnPaper + "0 check 2;0 check 1", `{"called":["a","b","c"],"pattern":"line","check":{"card":1,"wins":true,"missing":[],` +
			`"since":3,"ball":"c","shared":[2],"earlier":[],"rows":` + rows + `},"kind":"words","balls":11,"cards":3,"phones":0,"winning_cards":[2,1],` + round, `{"called":["a","b","c"]}`},
		{hall, game.Onlooker, "", `{"called":[],"pattern":"line","kind":"words","balls":11,"card":[],"missing":[],"winners":[],"marks":[],` + round, `{"winners":[]}`},
		{hall, 0, lineOnScreens + "1 claim", `{"called":["a","b","c"],"pattern":"line","kind":"words","balls":11,"card":` + rows +
			`,"missing":[],"winners":[1],"number":1,"marks":["a","b","c"],` + round, `{"winners":[1]}`},
	} {
		s, _, _ := play(t, c.rules, c.moves)
		if got, err := s.View(c.seat).JSON(game.Viewer{Seat: c.seat}); string(got) != c.view {
			t.Errorf("%s: got %s, want %s (%v)", c.moves, got, c.view, err)
		}
		if got, err := s.View(c.seat).Result(); string(got) != c.result {
			t.Errorf("%s: got %s, want %s (%v)", c.moves, got, c.result, err)
		}
	}
}
