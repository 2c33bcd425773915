package screen

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/uno"
	"parlour/internal/msg"
)

// controls notes the moves that a scene makes.
type controls struct {
	ui.Controls
	played []string
}

func (*controls) Say(m msg.Message) paint.Text { return paint.Say(nil, m) }
func (c *controls) Play(move string)           { c.played = append(c.played, move) }

// opening is what seat 0 first sees at a table, holding a red 1, a red 2 and a Wild.
func opening(t *testing.T, first int, names ...string) game.Frame {
	t.Helper()
	rules, random := uno.Rules{Target: 100}, rand.New(rand.NewPCG(1, 1))
	setup := uno.Setup{Hands: [][]uno.Card{{uno.Of(uno.Red, 1), uno.Of(uno.Red, 2), uno.Wild}}, Top: uno.Of(uno.Red, 5), First: &first}
	setup, err := setup.Resolve(rules, len(names), random)
	if err != nil {
		t.Fatal(err)
	}
	state, err := uno.New(setup, rules, len(names), random)
	if err != nil {
		t.Fatal(err)
	}
	return game.Frame{Viewer: game.Viewer{Seats: game.People(names...), AtTable: true}, View: state.View(0), Events: game.Widen(state).Opening()}
}

func press(s ui.Scene, presses ...string) {
	for _, press := range presses {
		keys := s.Keys()
		keys[slices.IndexFunc(keys, func(k ui.Key) bool { return slices.Contains(k.Presses, press) })].Do(press)
	}
}

func picture(t *testing.T, s ui.Scene, width, height int) string {
	t.Helper()
	c := paint.NewCanvas(width, height, paint.Theme{})
	if s.Draw(c); c.Clipped() {
		t.Errorf("this is clipped:\n%s", c.Render(0, 0))
	}
	return c.Render(0, 0)
}

func TestSomebodyLeavingDisturbsNoChoice(t *testing.T) {
	c, f := &controls{}, opening(t, 0, "Ann", "Bob")
	s := Look().Scene(c)
	s.Show(f)
	press(s, "left", "enter")
	f.Events, f.Away = nil, []int{1}
	s.Show(f)
	if got := picture(t, s, 80, 21); !strings.Contains(got, "Bob (away)") || !strings.Contains(got, "You go first") {
		t.Errorf("the mark or the news is missing:\n%s", got)
	}
	if press(s, "g"); !slices.Equal(c.played, []string{"play wild g"}) {
		t.Errorf("the moves made are %q", c.played)
	}
}

func TestAnAwaySeatIsMarkedWhereverSeatsAreListed(t *testing.T) {
	for seats := uno.MinSeats; seats <= uno.MaxSeats; seats++ {
		var names []string
		var away []int
		for seat := range seats {
			names, away = append(names, fmt.Sprint("Bartholomew ", seat)), append(away, seat)
		}
		s, f := Look().Scene(&controls{}), opening(t, 1, names...)
		f.Away = away[1:]
		if s.Show(f); s.Status().String() != "Bartholomew 1 is away." {
			t.Errorf("the status is %q", s.Status())
		}
		if lines := fmt.Sprint(Look().Lines(f, ui.Layout{Width: 80})); strings.Count(lines, "(away)") != seats-1 {
			t.Errorf("the lines are %s", lines)
		}
		for range 2 { // the table, and then the score sheet
			for _, got := range []string{picture(t, s, ui.MinSceneWidth, ui.MinSceneHeight), picture(t, s, ui.SceneWidth, ui.SceneHeight)} {
				if strings.Count(got, "(") != seats-1 {
					t.Errorf("%d seats should be marked:\n%s", seats-1, got)
				}
			}
			press(s, "s")
		}
	}
}

func TestAKeyThatDoesNotWorkGoesToTheRules(t *testing.T) {
	c := &controls{}
	s := Look().Scene(c)
	s.Show(opening(t, 0, "Ann", "Bob"))
	if press(s, "p", "c", "k", "x"); !slices.Equal(c.played, []string{"pass", "challenge", "catch", "exchange r1"}) {
		t.Errorf("the moves tried are %q", c.played)
	}
}
