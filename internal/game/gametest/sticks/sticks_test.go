package sticks

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"parlour/internal/game"
	"parlour/internal/game/gametest"
	"parlour/internal/match"
	"parlour/internal/table"
	"parlour/internal/table/tabletest"
)

func TestConformance(t *testing.T) {
	gametest.Run(t, gametest.Subject[*heap, heap, took]{
		Games: 20, MostMoves: 30, Watched: true, Tries: []string{"1", " 3 ", "4", "+1"},
		New:      func(_ *testing.T, setup, _ *rand.Rand) *heap { return &heap{1 + setup.IntN(30), setup.IntN(2)} },
		Seats:    func(*heap) int { return 2 },
		Disguise: func(h *heap, _ int, _ *rand.Rand) *heap { return new(*h) },
		Uncovers: func(int, took) bool { return false },
		Check: func(h *heap) error {
			if h.Sticks < 0 {
				return errors.New("more sticks have been taken than there were")
			}
			return nil
		},
	})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func told(f game.Frame) string {
	var lines []string
	for _, event := range f.Events {
		lines = append(lines, Spec().Text.Tell(event, f).String())
	}
	return strings.Join(lines, " ")
}

func atHome(t *testing.T, setup string) (*match.Match, error) {
	t.Helper()
	dealer, err := match.NewDealer(game.Specs{Spec()}.AtHome()[0], nil)
	must(t, err)
	deal, err := dealer.Deal(game.Draw{Setup: []byte(setup), Random: rand.New(rand.NewPCG(1, 1))})
	must(t, err)
	return match.New(t.Context(), match.Env{}, deal, []string{"Ada"}, false)
}

func TestAtHomeTheComputerLeavesAMultipleOfFour(t *testing.T) {
	m, err := atHome(t, `{"sticks": 7}`)
	must(t, err)
	for _, move := range []string{"1", "3"} {
		must(t, m.Play(t.Context(), 0, move, match.Anytime))
		must(t, m.Step(t.Context()))
	}
	if got, want := told(m.Frame(0, 0)), "You take 1. Robin takes 2. You take 3. Robin takes 1."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
	progress, err := m.Progress()
	must(t, err)
	if summary, err := Spec().Text.Summary([]byte(progress.Standing), false); !progress.Over || progress.Outcome.Won || summary.String() != "with 0 sticks left" {
		t.Errorf("it ends as %+v, %q (%v)", progress, summary, err)
	}
}

func TestASetupIsChecked(t *testing.T) {
	for setup, want := range map[string]string{`{"sticks": 31}`: "from 1 to 30", `{"sticks": 5, "turn": 2}`: "0 or 1", `{"twigs": 5}`: "twigs"} {
		if _, err := atHome(t, setup); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%s gives %v, want %q", setup, err, want)
		}
	}
}

func TestAtATableTheComputerMovesForSomebodyWhoseTimeIsUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		house := tabletest.Open(t, t.TempDir(), game.Specs{Spec()})
		ada, err := tabletest.Visitor(house, "Ada").Open(house.Specs.AtTables()[0], game.Values{"sticks": "3"}, "Ada", table.Opening{})
		must(t, err)
		bo, err := tabletest.Visitor(house, "Bo").Join(ada.Look(true).State.Code, "Bo", false)
		must(t, err)
		must(t, ada.Play(t.Context(), 0, table.StartMove, match.Anytime))
		first := ada.Look(true).State.Awaited
		conns := []*table.Conn{ada, bo}
		if got := Spec().Text.Prompt(conns[first].Look(true).Frame).Text.String(); got != "How many do you take?" {
			t.Errorf("the prompt is %q", got)
		}
		must(t, conns[first].Play(t.Context(), first, "1", 0))
		<-time.After(time.Minute + time.Second)
		end := conns[first].Look(true)
		if got, want := told(end.Frame), "You take 1. "+end.Frame.Seats[1-first].Name+" takes 2."; got != want || end.State.Stage != table.Over {
			t.Errorf("the table is %s after %q, want %q", end.State.Stage, got, want)
		}
	})
}
