package uno

import (
	"reflect"
	"testing"

	"parlour/internal/game"
)

func TestEachEventsJSON(t *testing.T) {
	r5, pair := Of(Red, 5), CardsOf(Wild, Of(Blue, Skip))
	for _, c := range []struct {
		event Event
		want  string
	}{
		{Event{Kind: Dealt, Count: 2, Cards: pair}, `{"seat":0,"cards":["bskip","wild"],"count":2}`},
		{Event{Kind: Opened, Card: r5, Colour: Red}, `{"seat":0,"card":"r5","colour":"r"}`},
		{Event{Kind: Played, Seat: 1, Card: r5, Jumped: true}, `{"seat":1,"card":"r5","jumped":true}`},
		{Event{Kind: Named, Colour: Green}, `{"seat":0,"colour":"g"}`},
		{Event{Kind: Swapped, Seat: 1, Cards: pair}, `{"seat":1,"target":0,"cards":["bskip","wild"]}`},
		{Event{Kind: Rotated, Target: 1}, `{"seat":0,"target":1}`},
		{Event{Kind: Caught, Seat: 1}, `{"seat":1,"target":0}`},
		{Event{Kind: Drew, Penalty: true}, `{"seat":0,"count":0,"penalty":true}`},
		{Event{Kind: Passed, Unplayable: true}, `{"seat":0}`},
		{Event{Kind: Skipped}, `{"seat":0}`},
		{Event{Kind: Reversed}, `{}`},
		{Event{Kind: Reshuffled, Count: 9}, `{"count":9}`},
		{Event{Kind: Offered, Target: 1, Card: Of(Blue, Skip), Colour: Red}, `{"seat":0,"target":1,"card":"bskip","colour":"r"}`},
		{Event{Kind: Gave, Seat: 1, Card: r5, Cards: CardsOf(Of(Blue, Skip))}, `{"seat":1,"target":0,"card":"r5","cards":["bskip"]}`},
		{Event{Kind: CannotGive, Seat: 1, Colour: Red}, `{"seat":1,"target":0,"colour":"r"}`},
		{Event{Kind: Accepted}, `{"seat":0}`},
		{Event{Kind: Challenged, Seat: 1}, `{"seat":1,"target":0,"bluff":false}`},
		{Event{Kind: Called}, `{"seat":0}`},
		{Event{Kind: Stalled}, `{}`},
		{Event{Kind: CardsLeft, Cards: pair, Count: 70}, `{"seat":0,"cards":["bskip","wild"],"count":70}`},
		{Event{Kind: Won, Shared: true}, `{"seat":0,"count":0,"shared":true}`},
		{Event{Kind: HandOver, Scores: []int{0, 70}}, `{"scores":[0,70]}`},
		{Event{Kind: WonMatch, Count: 510}, `{"seat":0,"count":510}`},
	} {
		if got, err := c.event.JSON(game.Viewer{}); err != nil || string(got) != c.want {
			t.Errorf("%s is %s (%v), want %s", c.event.Type(), got, err, c.want)
		}
	}
}

func TestAWinnersViewResultAndOutcome(t *testing.T) {
	state, _, _ := position{hands: "r1 | g2 | b3", top: "r5", short: true, moves: "r1"}.play(t)
	v, to := state.View(0), game.Viewer{Seats: []game.Seat{{Name: "Ann", Kind: "me"}, {Name: "Robin", Kind: "easy"}, {Name: "Wren", Kind: "easy"}}}
	const want = `{"hand":[],"top":"r1","colour":"r","owed":0,"offer":"","counts":[0,1,1],"draw_pile":0,"turn":0,"direction":1,` +
		`"scores":[5,0,0],"names":["Ann","Robin","Wren"],"called":[]}`
	if got, err := v.JSON(to); err != nil || string(got) != want {
		t.Errorf("the view is %s (%v)", got, err)
	}
	if got, err := v.Result(); err != nil || string(got) != `{"winners":[0],"scores":[5,0,0]}` {
		t.Errorf("the result is %s (%v)", got, err)
	}
	if got := v.Outcome(to); !reflect.DeepEqual(got, game.Outcome{Won: true, Tally: game.Tally{"games against easy": 1, "wins against easy": 1}}) {
		t.Errorf("the outcome is %v", got)
	}
}
