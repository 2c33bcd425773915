package faery

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"parlour/internal/game"
)

func TestEventsInTheProtocol(t *testing.T) {
	for _, c := range []struct {
		name  string
		event Event
		want  string
	}{
		{"", Event{Kind: Started, Count: Rolls}, `{"count":40}`},
		{"Ada & Bo", Event{Kind: Started, Count: Rolls}, `{"count":40,"name":"Ada & Bo"}`},
		{"Ada", Event{Kind: Freed, Count: 1}, `{"count":1,"ball":"B Faer"}`},
		{"Ada", Event{Kind: Missed, Ball: Ball{2, Qige}, Count: 2}, `{"count":2,"ball":"N Qige"}`},
		{"Ada", Event{Kind: Ended}, `{"count":0,"prize":0}`},
		{"Ada", Event{Kind: Ended, Count: 6}, `{"count":6,"prize":2}`},
	} {
		if got, err := c.event.JSON(game.Viewer{Seats: game.People(c.name)}); err != nil || string(got) != c.want {
			t.Errorf("%+v gave %s, %v; want %s", c.event, got, err, c.want)
		}
	}
}

func TestWhatAFinishedGameReports(t *testing.T) {
	g := mustDeal(t, `{"board": {"B": ["Faer","Faer","Yani"], "I": ["Bezo","Bezo","Bezo"], "N": ["Dasy","Dasy","Dasy"],
		"G": ["Lena","Lena","Lena"], "O": ["Qige","Qige","Ezen"]}, "balls": ["B Faer"]}`, rand.New(rand.NewPCG(1, 1)))
	g.roll()
	g.quit = true
	v := g.View(Player)
	check := func(want string) func([]byte, error) {
		return func(got []byte, err error) {
			if err != nil || string(got) != want {
				t.Errorf("got %s, %v; want %s", got, err, want)
			}
		}
	}
	check(`{"board":{"B":["----","Faer","Yani"],"I":["Bezo","Bezo","Bezo"],"N":["Dasy","Dasy","Dasy"],"G":["Lena","Lena","Lena"],` +
		`"O":["Qige","Qige","Ezen"]},"ball":"B Faer","balls_left":39,"cleared":1,"chances":[0,1,0,0]}`)(v.JSON(game.Viewer{}))
	check(`{"cleared":1,"prize":1}`)(v.Result())
	check(`{"cleared":1,"balls_left":39,"over":true}`)(v.Standing(game.Viewer{}))
	if got, want := v.Outcome(game.Viewer{}), (game.Outcome{Tally: game.Tally{"cleared 1": 1}}); !reflect.DeepEqual(got, want) {
		t.Errorf("the outcome is %v, want %v", got, want)
	}
}
