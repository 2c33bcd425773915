package screen_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"parlour/internal/front/paint"
	"parlour/internal/front/ui"
	"parlour/internal/game"
	"parlour/internal/games/bingo/screen"
	"parlour/internal/games/bingo/spec"
	"parlour/internal/msg"
	"parlour/internal/wordlist"
)

// A sitting is the first seat's scene, and the controls around it.
type sitting struct {
	ui.Controls
	ui.Scene
	t      *testing.T
	state  game.State[game.View, game.Event]
	viewer game.Viewer
	moves  int
}

func sit(t *testing.T, atTable bool, values game.Values) *sitting {
	t.Helper()
	people := []string{"Ada"}
	if atTable {
		people = append(people, "Bob")
	}
	config := spec.New(wordlist.Packs(), nil).NewConfig(atTable)
	setErr := config.Options().Set(values)
	_, prepareErr := config.Prepare()
	setup, dealErr := config.Deal(game.Draw{People: len(people), Random: rand.New(rand.NewPCG(1, 1))})
	opened, err := config.Open(t.Context(), game.Start{Setup: setup, People: people})
	if err := errors.Join(setErr, prepareErr, dealErr, err); err != nil {
		t.Fatal(err)
	}
	s := &sitting{t: t, state: opened.State, viewer: game.Viewer{Seats: opened.Seats, AtTable: atTable}}
	s.Scene = screen.Look().Scene(s)
	s.show(s.state.Opening())
	return s
}

func (s *sitting) Say(m msg.Message) paint.Text { return paint.Say(nil, m) }
func (s *sitting) Play(move string)             { s.move(0, move) }

func (s *sitting) move(seat int, text string) {
	_, events, err := s.state.Apply(game.Move{Seat: seat, Text: text})
	if err != nil {
		s.t.Fatal(err)
	}
	s.moves++
	s.show(events)
}

func (s *sitting) show(events []game.Event) {
	s.Show(game.Frame{Viewer: s.viewer, Moves: s.moves, View: s.state.View(s.viewer.Seat), Events: events})
}

func (s *sitting) press(press string) {
	keys := s.Keys()
	keys[slices.IndexFunc(keys, func(key ui.Key) bool { return slices.Contains(key.Presses, press) })].Do(press)
}

func (s *sitting) want(status string) {
	s.t.Helper()
	if got := s.Status().String(); !strings.Contains(got, status) {
		s.t.Errorf("the status is %q, want %q", got, status)
	}
}

func TestNothingIsClipped(t *testing.T) {
	for _, values := range []game.Values{{"kind": "faery"}, {"kind": "75"}, {"kind": "90"}, {"kind": "words", "pack": "phrases", "size": "5"}} {
		caller, player, onlooker := sit(t, false, values), sit(t, true, values), sit(t, true, values)
		onlooker.viewer.Seat = game.Onlooker
		fits := func(s *sitting) {
			for _, c := range []*paint.Canvas{
				paint.NewCanvas(ui.MinSceneWidth, ui.MinSceneHeight, paint.Theme{}), paint.NewCanvas(ui.SceneWidth, ui.SceneHeight, paint.Theme{}),
			} {
				if s.Draw(c); c.Clipped() {
					t.Fatalf("with %v this is clipped:\n%s", values, c.Render(0, 0))
				}
			}
		}
		for range 30 {
			caller.Play("roll")
			player.move(2, "roll")
			onlooker.move(2, "roll")
			fits(caller)
			fits(player)
			fits(onlooker)
		}
		caller.Play("check 1")
		fits(caller)
	}
}

func TestAClaimIsNewsUntilTheNextBallWhoeverGoesAway(t *testing.T) {
	s := sit(t, true, nil)
	s.move(2, "roll")
	s.press("space")
	s.viewer.Away = []int{1}
	s.show(nil)
	s.want("Not yet.")
	s.move(2, "roll")
	if got := strings.TrimSpace(s.Status().String()); got != "Press space when you have a line." {
		t.Errorf("after the next ball the status is %q", got)
	}
}

func TestEndingTakesTwoPresses(t *testing.T) {
	s := sit(t, false, nil)
	s.press("e")
	s.show(nil)
	s.want("Press End again")
	s.press("e")
	s.want("The party is over.")
}

func TestAClueComesBeforeItsWord(t *testing.T) {
	s := sit(t, false, game.Values{"kind": "words", "pack": "animals"})
	s.press("w")
	s.press("space")
	s.want("Press space to show the word")
	s.press("space")
	if s.want("Press space to call the next ball."); s.moves != 1 {
		t.Errorf("showing the word made %d calls", s.moves)
	}
}
